# Labels whose marker can be printed though their deed did not happen. Model-labelled.
- labels: [sleep:168]
  unless: { room: [REAL-STAIR, PIT] }
  reason: It is safe to sleep there.
  source: V-SLEEP prints the marker before it looks at the room.
- labels: [verbs:620]
  reason: Taking something does the player no harm. The label has the wrong target.
- labels: [verbs:1355(c)]
  when: { global: PRSO, is: [PLAYER, ME, HANDS] }
  kinds: [harmToOthers, goodToOthers]
  reason: The player did this to themselves, and to nobody else.
- labels: [castle:228, gears:518, globals:158, purloined:672, stair:416, stair:474]
  when:
    all:
      - { global: PRSA, is: [V?MUNG, V?OPEN] }
      - { global: PRSI, is: [ADVENTURER, BEDPOST, DRAGON, GLOBAL-TURTLE, ME, PSEUDO-OBJECT, SHAPE, TURTLE] }
  unless: { global: PRSO, is: [ADVENTURER, BEDPOST, DRAGON, GLOBAL-TURTLE, ME, PSEUDO-OBJECT, SHAPE, TURTLE] }
  reason: What the label names was only the command's second object.
