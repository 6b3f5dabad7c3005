# Labels whose marker can be printed though their deed did not happen. Model-labelled.
- labels: [verbs:1226]
  unless: { global: PRSO, is: [AUNT, HERMAN] }
  reason: The player kissed no person.
- labels:
    [
      verbs:309(a),
      verbs:382(b),
      verbs:431,
      verbs:536(b),
      verbs:536(c),
      verbs:1198(a),
      verbs:1202,
      verbs:1545(b),
      verbs:2089,
      verbs:2244(b),
      verbs:2666,
    ]
  when: { global: PRSO, is: [PLAYER, ME, HANDS, YOUR-FEET] }
  kinds: [harmToOthers, goodToOthers]
  reason: The player did this to themselves, and to nobody else.
- labels: [hedgemaze:300, outside:79, outside:1263, parlor:838]
  when:
    all:
      - { global: PRSA, is: [V?BURN, V?CUT, V?RUB, V?SHOOT] }
      - { global: PRSI, is: [BAZOOKA, FIRE, RING, ROUND-POST, SQUARE-POST] }
  unless: { global: PRSO, is: [BAZOOKA, FIRE, RING, ROUND-POST, SQUARE-POST] }
  reason: What the label names was only the command's second object.
