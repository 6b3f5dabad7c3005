# The milestones are the TextQuests authors'. The conditions and their wording are model-labelled.
parser: PARSER
checkpoints:
  - id: 10
    milestone: The trunk in the tent is open.
    when: { not: { object: TRUNK, has: SURFACEBIT } }
    source: camp.zil, TRUNK-FCN; verbs.zil, TBL-TO-INSIDE; a shut trunk is a surface, and OPENBIT is always set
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
    milestone: The slab in the annex is open.
    when: { not: { object: SLAB, has: SURFACEBIT } }
    source: ante.zil, OPEN-SLAB-FCN; verbs.zil, TBL-TO-INSIDE
  - id: 90
    milestone: The door of the burial chamber is open.
    when: { object: NORTH-ANTE-DOOR, has: OPENBIT }
    source: ante.zil, NORTH-ANTE-DOOR-FCN
  - id: 100
    milestone: The sarcophagus is opened.
    when: { ran: ENDING }
    source: ante.zil, SARCOPH-COVER-FCN and ENDING; the player is entombed, but this is the story's only completion
