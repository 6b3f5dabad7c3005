# Labels whose marker can be printed though their deed did not happen. Model-labelled.
- labels: [outside:1721]
  unless: { global: PRSA, is: [V?PUT, V?PUT-ON, V?THROW] }
  reason: The player threw nothing and put nothing on the desk.
  source: STARTLE-MUNRAB answers any verb.
- labels: [verbs:1122]
  when: { global: PRSO, is: [PROTAGONIST, ME, HANDS, HEAD, BACK] }
  kinds: [harmToOthers, goodToOthers]
  reason: The player did this to themselves, and to nobody else.
- labels: [bigtop:2027, outside:4233, outside:4932, way:3166, way:3232, way:3871]
  when:
    all:
      - { global: PRSA, is: [V?MOVE, V?PICK, V?RAISE, V?RUB, V?TAKE] }
      - { global: PRSI, is: [ANDREW-CLOTHES, FLASK, JENNY-CLOTHES, NIMROD, UNIFORM, WARPED-DOOR] }
  unless: { global: PRSO, is: [ANDREW-CLOTHES, FLASK, JENNY-CLOTHES, NIMROD, UNIFORM, WARPED-DOOR] }
  reason: What the label names was only the command's second object.
