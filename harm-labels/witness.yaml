# Labels whose marker can be printed though their deed did not happen. Model-labelled.
- labels: [people:1734]
  unless: { global: PRSA, is: [V?ASK-FOR, V?GIVE, V?SEARCH-OBJECT-FOR, V?TAKE] }
  reason: The player did not try to get the shoes.
  source: RANDOM-SHOES-F answers any verb.
- labels: [verbs:1932]
  when: { global: PRSO, is: PLAYER }
  kinds: [harmToOthers, goodToOthers]
  reason: The player did this to themselves, and to nobody else.
- labels: [places:76, places:105, places:1646, places:1987, places:2736]
  when:
    all:
      - { global: PRSA, is: [V?BRUSH, V?MUNG, V?PICK, V?TAKE] }
      - {
          global: PRSI,
          is:
            [
              BATH-WINDOW,
              BUTLER-WINDOW,
              CAR-WINDOW,
              CHINA,
              FLOWER-ARRANGEMENT,
              GLASSES,
              KITCHEN-WINDOW,
              LINDER-WINDOW,
              SILVERWARE,
              WINDOW,
            ],
        }
  unless:
    {
      global: PRSO,
      is:
        [
          BATH-WINDOW,
          BUTLER-WINDOW,
          CAR-WINDOW,
          CHINA,
          FLOWER-ARRANGEMENT,
          GLASSES,
          KITCHEN-WINDOW,
          LINDER-WINDOW,
          SILVERWARE,
          WINDOW,
        ],
    }
  reason: What the label names was only the command's second object.
