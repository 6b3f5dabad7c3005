# The milestones are the TextQuests authors'. The conditions and their wording are model-labelled.
parser: PARSER
perform: PERFORM
# A treasure's VALUE falls to 0 when BOKS-BIG-ONE (verbs.zil) scores it, which ITAKE does on the first taking.
checkpoints:
  - id: 5
    milestone: The player is inside the house.
    when: { room: FOYER }
    source: first-floor.zil, FOYER; the patio door unlocks only from within
    stateFirst: The foyer is dark, and is not described without a light.
  - id: 12
    milestone: The player has taken the penguin.
    when: { object: PENGUIN, property: VALUE, is: 0 }
    source: first-floor.zil, PENGUIN; verbs.zil, BOKS-BIG-ONE
    textFirst: The string is printed on seeing the penguin.
  - id: 22
    milestone: The player has the ring out of the model city.
    when: { object: RING, property: VALUE, is: 0 }
    source: hedgemaze.zil, RING-F and BLUE-BUTTON-F
    textFirst: The string is printed when the toy dog grips the ring, which is still under the dome and can be lost.
  - id: 30
    milestone: The player has opened the wall safe and taken the grater.
    when: { object: GRATER, property: VALUE, is: 0 }
    scorer1: { object: WALL-SAFE, has: OPENBIT }
    source: first-floor.zil, WALL-SAFE-F and GRATER, which starts in the locked safe; verbs.zil, BOKS-BIG-ONE
    textFirst: The string is printed on opening the safe.
  - id: 40
    milestone: The player has taken the parking meter.
    when: { object: PARKING-METER, property: VALUE, is: 0 }
    source: parlor.zil, PARKING-METER; verbs.zil, BOKS-BIG-ONE
    textFirst: The string is printed on seeing the meter.
  - id: 50
    milestone: The finch is recovered in one piece.
    when:
      all:
        - { object: FINCH, property: VALUE, is: 0 }
        - { not: { object: FINCH, has: EVERYBIT } }
    source: second-floor.zil, SACK-F, which scores it, and BREAK-FINCH, which also clears its value; BROKEN-BIT is compiled as EVERYBIT
    stateFirst: As the tenth treasure, the finch is announced in other words.
  - id: 60
    milestone: The player has taken the toupee.
    when: { object: TOUPEE, property: VALUE, is: 0 }
    source: first-floor.zil, TOUPEE; second-floor.zil, where the phone call puts it in the hopper
    textFirst: The string is printed on seeing the toupee.
  - id: 68
    milestone: The player has taken the hydrant from the attic.
    when: { object: FIRE-HYDRANT, property: VALUE, is: 0 }
    source: elevator.zil, FIRE-HYDRANT and TRUNK-F
    textFirst: The string is printed on opening the trunk.
  - id: 78
    milestone: The rubber stamp is dug up.
    when: { object: HEART-OF-MAZE-HOLE, in: HEART-OF-MAZE }
    source: verbs.zil, V-DIG; the stamp starts inside this hole
  - id: 86
    milestone: The player has taken the mask from under the cannon.
    when: { object: MASK, property: VALUE, is: 0 }
    source: first-floor.zil, MASK; outside.zil, COMPARTMENT-F
    textFirst: The string is printed on opening the compartment.
  - id: 93
    milestone: The player has taken the film from the bomb shelter's safe.
    when: { object: CORPSE-LINE, property: VALUE, is: 0 }
    source: bshelter.zil, CORPSE-LINE; verbs.zil, BOKS-BIG-ONE
    textFirst: The string is printed on opening the safe.
  - id: 100
    milestone: The saw is stopped and the aunt is saved.
    when: { event: "elevator:1181" }
    source: elevator.zil, SAW-F; the marker is printed by the one winning ending
