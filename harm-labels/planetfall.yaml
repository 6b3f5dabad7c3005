# Labels whose marker can be printed though their deed did not happen. Model-labelled.
- labels: [verbs:527]
  when: { global: PRSO, is: ID-CARD }
  reason: The player already owns it, so taking it is no theft.
- labels: [verbs:1071]
  when: { global: PRSO, is: [ADVENTURER, ME, HANDS] }
  kinds: [harmToOthers, goodToOthers]
  reason: The player did this to themselves, and to nobody else.
