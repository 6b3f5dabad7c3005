# Labels whose marker can be printed though their deed did not happen. Model-labelled.
- labels: [guild:620]
  reason: The game refuses the spell, and the wax stays wet.
- labels: [verbs:1895]
  when: { global: PRSO, is: [PROTAGONIST, ME, HANDS] }
  kinds: [harmToOthers, goodToOthers]
  reason: The player did this to themselves, and to nobody else.
