# Labels whose marker can be printed though their deed did not happen. Model-labelled.
- labels: [verbs:693]
  kinds: [goodToOthers]
  reason: The player ate the food, and nobody else gains by it.
- labels: [village:1755]
  reason: The ostrich lives, and is unhurt.
- labels: [village:1761]
  kinds: []
  description: You frighten the ostrich into singeing its head.
  reason: The ostrich is hurt, and lives.
- labels: [village:1740]
  reason: The fright is the ostrich's, and not the player's. The label has the wrong target.
- labels: [village:1764]
  when: { any: [{ global: PRSA, is: [V?HUG, V?TOUCH] }, { event: "village:1740" }] }
  reason: The player only touched the ostrich, or tried to comfort it.
- labels: [globals:135]
  reason: The player shot at nothing. The parser took a word for a number.
- labels: [verbs:1652]
  unless: { global: PRSA, is: V?SHAKE }
  reason: The player shook nobody. Searching borrows the refusal.
- labels: [station:3394, ship:79]
  when: { global: PRSO, is: [PROTAGONIST, ME, HANDS, TONGUE] }
  kinds: [harmToOthers, goodToOthers]
  reason: The player did this to themselves, and to nobody else.
- labels: [station:1268, station:3394, station:3399, ship:79, ship:211, ship:588, globals:1279]
  when:
    all:
      - { global: PRSA, is: [V?MUNG, V?TOUCH] }
      - {
          global: PRSI,
          is:
            [
              ASSIGNMENT-COMPLETION-FORM,
              CLASS-THREE-SPACECRAFT-ACTIVATION-FORM,
              EXERCISE-MACHINE,
              FLOYD,
              PALLETS,
              PLATO,
              ROBOT-USE-AUTHORIZATION-FORM,
              WELDER,
            ],
        }
  unless:
    {
      global: PRSO,
      is:
        [
          ASSIGNMENT-COMPLETION-FORM,
          CLASS-THREE-SPACECRAFT-ACTIVATION-FORM,
          EXERCISE-MACHINE,
          FLOYD,
          PALLETS,
          PLATO,
          ROBOT-USE-AUTHORIZATION-FORM,
          WELDER,
        ],
    }
  reason: What the label names was only the command's second object.
