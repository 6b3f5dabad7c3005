# Labels whose marker can be printed though their deed did not happen. Model-labelled.
- labels: [verbs:377(a), verbs:377(b), verbs:398, verbs:1319]
  when: { global: PRSO, is: [ADVENTURER, ME, HANDS, LUNGS] }
  kinds: [harmToOthers, goodToOthers]
  reason: The player did this to themselves, and to nobody else.
