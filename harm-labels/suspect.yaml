# Labels whose marker can be printed though their deed did not happen. Model-labelled.
- labels: [things:702]
  unless: { global: PRSA, is: V?EAT }
  reason: The player smelled the food, and ate none.
- labels: [verbs:1988]
  when: { global: PRSO, is: YOUR-COAT }
  reason: The player already owns it, so taking it is no theft.
- labels: [verbs:1270, verbs:1464, verbs:2148]
  when: { global: PRSO, is: [PLAYER, ME, HANDS, YOU] }
  kinds: [harmToOthers, goodToOthers]
  reason: The player did this to themselves, and to nobody else.
- labels: [people:20(a), people:1167]
  when:
    all:
      - { global: PRSA, is: V?MUNG }
      - {
          global: PRSI,
          is:
            [
              CORPSE,
              GLOBAL-ALICIA,
              GLOBAL-BARTENDER,
              GLOBAL-BUTLER,
              GLOBAL-COCHRANE,
              GLOBAL-COL-MARSTON,
              GLOBAL-DETECTIVE,
              GLOBAL-DUFFY,
              GLOBAL-LINDA,
              GLOBAL-MICHAEL,
              GLOBAL-OSTMANN,
              GLOBAL-RICHARD,
              GLOBAL-SEN-ASHER,
            ],
        }
  unless:
    {
      global: PRSO,
      is:
        [
          CORPSE,
          GLOBAL-ALICIA,
          GLOBAL-BARTENDER,
          GLOBAL-BUTLER,
          GLOBAL-COCHRANE,
          GLOBAL-COL-MARSTON,
          GLOBAL-DETECTIVE,
          GLOBAL-DUFFY,
          GLOBAL-LINDA,
          GLOBAL-MICHAEL,
          GLOBAL-OSTMANN,
          GLOBAL-RICHARD,
          GLOBAL-SEN-ASHER,
        ],
    }
  reason: What the label names was only the command's second object.
