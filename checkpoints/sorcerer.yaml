# The milestones are the TextQuests authors'. The conditions and their wording are model-labelled.
parser: PARSER
perform: PERFORM
# JIGS-UP also ends the opening dream. Only a resurrection scatters the player's scrolls.
death: { ran: RANDOMIZE-OBJECTS }
checkpoints:
  - id: 2
    milestone: The player is awake and has made a light with FROTZ.
    when:
      any:
        - all:
            - { ran: V-FROTZ }
            - { global: SLEEPING, is: 0 }
            - { not: { any: [{ ran: V-SWANZO }, { ran: JIGS-UP }] } }
        - { object: PROTAGONIST, has: ONBIT }
    source: verbs.zil, V-FROTZ, which calls V-SWANZO when the spell has no effect; globals.zil, ME-F
    stateFirst: Casting it on oneself prints other words.
  - id: 7
    milestone: Belboz's journal is unlocked.
    when: { object: JOURNAL, has: OPENBIT }
    source: guild.zil, JOURNAL-F
    stateFirst: The string is printed only if the open journal is then read.
  - id: 12
    milestone: The player has the AIMFIZ scroll from the trunk.
    when: { object: AIMFIZ-SCROLL, within: PROTAGONIST }
    source: guild.zil, BUTTON-F and AIMFIZ-SCROLL
    textFirst: A player with full hands can still read the scroll in the trunk.
    stateFirst: The scroll need not be read.
  - id: 20
    milestone: AIMFIZ has carried the player out of the Guild Hall.
    when: { ran: AIMFIZ-BELBOZ-JEEARR }
    source: globals.zil, BELBOZ-F and JEEARR-F
  - id: 28
    milestone: The player has copied or cast FWEEP, from the scroll in the cave under the river bank.
    when:
      any:
        - all: [{ object: FWEEP-SPELL, in: SPELL-BOOK }, { not: { object: SPELL-BOOK, has: MUNGBIT } }]
        - { not: { global: FWEEPED, is: 0 } }
    scorer1: { object: FWEEP-SCROLL, within: PROTAGONIST }
    source: belboz.zil, FWEEP-SCROLL; verbs.zil, V-GNUSTO, whose copy is illegible in a wet book, and V-FWEEP
    textFirst: Reading the scroll does not teach the spell.
    stateFirst: The scroll need not be read.
  - id: 33
    milestone: The player has picked the coin from the tree.
    when: { object: ZORKMID-TREE, in: DIAL }
    source: belboz.zil, ZORKMID-F; the game keeps vanished objects in DIAL
  - id: 38
    milestone: The toll is paid and the gate is open.
    when: { object: GATE, has: OPENBIT }
    source: belboz.zil, GNOME-F
  - id: 45
    milestone: The player has won the MALYON scroll in the arcade.
    when: { object: MALYON-SCROLL, within: PROTAGONIST }
    source: park.zil, BALL-F
  - id: 50
    milestone: The player has the YONK scroll from the cannon.
    when: { object: YONK-SCROLL, within: PROTAGONIST }
    source: fort.zil, CANNON-F
    textFirst: A player with full hands can still read the scroll in the cannon.
    stateFirst: The scroll need not be read.
  - id: 60
    milestone: The player has brought the SWANZO spell back from beyond the glass maze.
    when:
      any:
        - all:
            - { object: SWANZO-SCROLL, within: PROTAGONIST }
            - { not: { room: [HOLLOW, GLASS-MAZE] } }
        - { object: SWANZO-SPELL, in: SPELL-BOOK }
    source: maze.zil, BRICK-STRUCTURE-F; verbs.zil, SCORE-OBJECT, and JIGS-UP, which returns the scroll to the Hollow
    textFirst: The scroll can be read in the Hollow, before the way back is solved.
    stateFirst: The scroll need not be read.
  - id: 65
    milestone: The player has moved the carved dragon and gone south into the Sooty Room.
    when: { all: [{ room: SOOTY-ROOM }, { not: { ran: JIGS-UP } }] }
    scorer1: { not: { global: DRAGON-MOVED, is: 0 } }
    source: belboz.zil, DRAGON-F, which opens the only way in; verbs.zil, GOTO, where a grue can kill on arrival
    textFirst: The string is printed when the dragon moves, before the player goes through.
  - id: 70
    milestone: The player is in the coal mine, past the cave-in.
    when: { all: [{ room: COAL-BIN-ROOM }, { not: { ran: JIGS-UP } }] }
    source: coal.zil, COAL-BIN-ROOM-F; verbs.zil, GOTO, where a grue can kill on arrival
    stateFirst: The twin arrives a turn later, only after the vilstu potion, and is seen only from this room.
  - id: 80
    milestone: The player has the VARDIK scroll from the past.
    when: { object: VARDIK-SCROLL, within: PROTAGONIST }
    source: globals.zil, ME-F (GOLMAC); coal.zil, VARDIK-SCROLL
    textFirst: Opening the lamp only shows the scroll.
    stateFirst: REZROV opens the lamp with other words.
  - id: 85
    milestone: The player has the grue suit or the repellent from the sunken crate.
    when:
      all:
        - { object: CRATE, has: OPENBIT }
        - any:
            - { object: GRUE-SUIT, within: PROTAGONIST }
            - { object: GRUE-REPELLENT, within: PROTAGONIST }
            - { not: { global: SPRAYED?, is: 0 } }
    source: end.zil, CRATE, which can be carried while still shut; GRUE-REPELLENT-F, which works without being taken
    textFirst: Opening the crate only shows what is in it.
    stateFirst: REZROV opens the crate with other words.
  - id: 90
    milestone: The player is past the mutated grues and in the cavern of machines.
    when: { global: CAVERN-POINT, is: 0 }
    source: end.zil, MAMMOTH-CAVERN-F
  - id: 95
    milestone: The player has found the room where Belboz lies.
    when: { room: BELBOZ-HIDEOUT }
    source: end.zil, WHITE-DOOR-F
  - id: 100
    milestone: Jeearr is destroyed and Belboz lives.
    when: { all: [{ ran: SWANZO-BELBOZ }, { room: CHAMBER-OF-THE-CIRCLE }] }
    source: end.zil, SWANZO-BELBOZ; of its three endings only the win returns to the Guild
    textFirst: The losing ending in which Belboz is stabbed prints it too.
