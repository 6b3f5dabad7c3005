# The milestones are the TextQuests authors'. The conditions and their wording are model-labelled.
parser: PARSER
perform: PERFORM
# JIGS-UP also handles other characters' deaths. Only the player is taken back to the stair.
death: { all: [{ ran: JIGS-UP }, { room: ZORK2-STAIR }] }
checkpoints:
  - id: 10
    milestone: The player has brought the amulet out of the lake.
    when: { all: [{ object: AMULET, within: ADVENTURER }, { not: { room: [IN-LAKE, ON-LAKE] } }] }
    scorer1: { object: AMULET, within: ADVENTURER }
    source: actions.zil, SHINY-OBJECT-F and I-ON-LAKE. A player who finds it late cannot get ashore before drowning.
    textFirst: The string is printed on picking it up from the lake bed.
  - id: 20
    milestone: The player has the can of repellent.
    when: { object: REPELLENT, within: ADVENTURER }
    source: actions.zil, REPELLENT and VIEWING-TABLE-F
    textFirst: The string is the label, which is read out on seeing the can. Taking it prints nothing distinctive.
  - id: 30
    milestone: The man on the cliff gives the player the staff.
    when: { object: STAFF, within: ADVENTURER }
    source: actions.zil, I-MAN-LIFT
  - id: 40
    milestone: The player has worn the figure down, and has got its hood and its cloak.
    when: { all: [{ ever: { object: HOOD, within: ADVENTURER } }, { object: CLOAK, within: ADVENTURER }] }
    scorer1: { object: HOOD, within: ADVENTURER }
    source: actions.zil, HOOD-F and CLOAK-F. The cloak falls to the ground when the hood is taken.
    textFirst: The string is printed for the hood, before the cloak is picked up.
  - id: 55
    milestone: The player has the ring, back in the present.
    when: { all: [{ object: RING, within: ADVENTURER }, { global: YEAR, is: 948 }] }
    source: actions.zil, TGOTO, MOVE-JEWELS and TM-SEAT-F. Only a ring hidden in the seat makes the journey.
    textFirst: The string is printed on picking the ring up in the past, before the theft can succeed or fail.
  - id: 65
    milestone: The player is out of the Royal Puzzle by its ladder, and has the book.
    when:
      all:
        - { table: CPTABLE, index: 2, is: -2 }
        - { not: { object: ADVENTURER, in: CP } }
        - { object: LORE-BOOK, within: ADVENTURER }
    source: >-
      actions.zil, CPEXIT and CPLADDER-JUNK. Both need the ladder's wall (-2) in cell 2, beside the hole. The
      book may be carried up, or fetched from the side room where CPWALL-OBJECT sends what a wall runs over.
    textFirst: The string is printed with or without the book.
    stateFirst: CLIMB LADDER prints only the name of the room above.
  - id: 75
    milestone: The door that the old man revealed is open.
    when: { object: SECRET-DOOR, has: OPENBIT }
    source: actions.zil, OLD-MAN-F and SECRET-DOOR-F
  - id: 85
    milestone: The player is past the Guardians, at the dungeon's door.
    when: { object: ADVENTURER, in: FRONT-DOOR }
    source: dungeon.zil, FRONT-DOOR
  - id: 95
    milestone: The bronze door is unlocked.
    when: { global: BRONZE-DOOR-LOCKED, is: 0 }
    source: actions.zil, KEY-F
  - id: 100
    milestone: The player enters the treasury and wins.
    when: { all: [{ room: NIRVANA }, { ran: FINISH }] }
    source: actions.zil, NIRVANA-F
