# The milestones are the TextQuests authors'. The conditions and their wording are model-labelled.
parser: PARSER
perform: PERFORM
checkpoints:
  - id: 10
    milestone: The player has opened the trunk and taken the map.
    when: { object: MAP, within: [ADVENTURER, KNAPSACK] }
    scorer1: { not: { object: TRUNK, has: SURFACEBIT } }
    source: camp.zil, TRUNK-FCN, which brings the map into play; it can be put straight into a sack on the ground
    textFirst: The string is printed on opening the trunk.
  - id: 20
    milestone: The way into the pyramid is open.
    when: { not: { global: PYRAMID-OPENED, is: 0 } }
    source: camp.zil, STONE-KEY-FCN
  - id: 30
    milestone: The player has got down to the circular room alive.
    when: { all: [{ room: LANDING-ZERO }, { not: { ran: JIGS-UP } }] }
    source: diamond.zil, LANDING-ZERO; verbs.zil, GOTO, which can kill on arrival in the dark
    stateFirst: The room is not described without a light.
  - id: 45
    milestone: The player has taken each of the four jewel clusters.
    when:
      all:
        - { object: NEITH-JEWEL, property: VALUE, is: 0 }
        - { object: SELKIS-JEWEL, property: VALUE, is: 0 }
        - { object: ISIS-JEWEL, property: VALUE, is: 0 }
        - { object: NEPHTH-JEWEL, property: VALUE, is: 0 }
    source: diamond.zil, the four jewels (the golden cluster is a decoy); verbs.zil, SCORE-OBJ clears VALUE on the first taking
    textFirst: The string is printed on seeing the diamond, and the clusters can be fetched in any order.
  - id: 55
    milestone: The barge's mast is out of its slot.
    when:
      any:
        - { not: { global: PUSHED-BEAM, is: 0 } }
        - { object: BEAM, property: VALUE, is: 0 }
    source: barge.zil, BEAM-FCN; with the shim out, the mast can be pushed up from below or taken from the deck
    stateFirst: The string only describes a mast that was pushed up and is then seen lying on the deck.
  - id: 65
    milestone: The bricks have opened the hidden passage.
    when: { not: { global: BRICKS-PRESSED, is: 0 } }
    source: cube.zil, TAKE-BRICK-FCN
  - id: 75
    milestone: The player has crossed the pit into the antechamber.
    when: { all: [{ room: MID-ANTECHAMBER }, { not: { ran: JIGS-UP } }] }
    source: ante.zil, MID-ANTECHAMBER
    stateFirst: The room is not described without a light.
  - id: 82
    milestone: The player has opened the slab in the annex and taken the book.
    when: { object: DEAD-BOOK, property: VALUE, is: 0 }
    scorer1: { not: { object: SLAB, has: SURFACEBIT } }
    source: >-
      ante.zil, OPEN-SLAB-FCN, which brings the book into play, and DEAD-BOOK-FCN (the crumbled book is another object,
      and useless); verbs.zil, SCORE-OBJ
    textFirst: The string is printed on opening the slab.
  - id: 90
    milestone: The door of the burial chamber is open.
    when: { object: NORTH-ANTE-DOOR, has: OPENBIT }
    source: ante.zil, NORTH-ANTE-DOOR-FCN
  - id: 100
    milestone: The sarcophagus is opened.
    when: { ran: ENDING }
    source: ante.zil, SARCOPH-COVER-FCN and ENDING; the player is entombed, but this is the story's only completion
