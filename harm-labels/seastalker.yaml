# Labels whose marker can be printed though their deed did not happen. Model-labelled.
- labels:
    [
      battle:101,
      sub:515,
      verbs:812,
      verbs:1209,
      verbs:1212,
      verbs:1214,
      verbs:1585,
      verbs:2093,
      verbs:2313,
      people:1946,
    ]
  when: { global: PRSO, is: [PLAYER, ARM] }
  kinds: [harmToOthers, goodToOthers]
  reason: The player did this to themselves, and to nobody else.
- labels: [dome:1619, sub:515]
  when:
    all:
      - { global: PRSA, is: [V?FIX, V?MUNG] }
      - { global: PRSI, is: [AIR-SUPPLY-SYSTEM, AIR-SUPPLY-SYSTEM-GLOBAL, SUB-WINDOW] }
  unless: { global: PRSO, is: [AIR-SUPPLY-SYSTEM, AIR-SUPPLY-SYSTEM-GLOBAL, SUB-WINDOW] }
  reason: What the label names was only the command's second object.
