# Labels whose marker can be printed though their deed did not happen. Model-labelled.
- labels: [verbs:1248]
  reason: Nobody is angry.
  source: The marker is in TOO-BAD-BUT, which words many refusals.
- labels: [verbs:1499]
  reason: The arrest is sound. The marker is in the confession, and not in the refusal.
- labels: [verbs:1855]
  unless:
    {
      global: PRSO,
      is:
        [
          CHAPEL,
          DINING-ROOM,
          DRAWING-ROOM,
          FOYER,
          FRONT-DOOR,
          FRONT-GATE,
          GAME-ROOM,
          GREAT-HALL,
          HOLE-IN-WALL,
          HYDE-ROOM,
          IAN-ROOM,
          IRIS-ROOM,
          JACK-ROOM,
          LIBRARY,
          LUMBER-ROOM,
          OFFICE,
          OLD-GREAT-HALL,
          PRIEST-DOOR,
          SECRET-DINING-DOOR,
          SECRET-DRAWING-DOOR,
          SECRET-HYDE-DOOR,
          SECRET-IAN-DOOR,
          SECRET-IRIS-DOOR,
          SECRET-JACK-DOOR,
          SECRET-LIBRARY-DOOR,
          SECRET-SITTING-DOOR,
          SECRET-TAMARA-DOOR,
          SECRET-VIVIEN-DOOR,
          SECRET-WENDISH-DOOR,
          SECRET-YOUR-DOOR,
          SITTING-ROOM,
          STUDY,
          TAMARA-ROOM,
          VIVIEN-ROOM,
          WENDISH-ROOM,
          YOUR-BATHROOM,
          YOUR-BATHROOM-DOOR,
          YOUR-ROOM,
        ],
    }
  reason: The player attacked no door.
  source: V-MUNG prints the marker before it looks at the object.
- labels: [verbs:3602]
  when: { global: PRSO, is: [BROCHURE, DINNER-OUTFIT, EXERCISE-OUTFIT] }
  reason: It comes from the player's own luggage, so taking it is no theft.
- labels:
    [
      things:127,
      verbs:1863,
      verbs:1864,
      verbs:3350(a),
      verbs:3350(b),
      verbs:1657(a),
      verbs:2468(a),
      verbs:2468(b),
      verbs:3349(a),
      verbs:3349(b),
      verbs:2478,
    ]
  when: { global: PRSO, is: [PLAYER, HANDS, HEAD, PLAYER-NAME] }
  kinds: [harmToOthers, goodToOthers]
  reason: The player did this to themselves, and to nobody else.
- labels: [castle:502]
  when: { all: [{ global: PRSA, is: [V?SHAKE, V?UNLOCK] }, { global: PRSI, is: FRONT-GATE }] }
  unless: { global: PRSO, is: FRONT-GATE }
  reason: What the label names was only the command's second object.
