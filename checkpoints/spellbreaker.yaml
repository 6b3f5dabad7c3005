# The milestones are the TextQuests authors'. The conditions and their wording are model-labelled.
parser: PARSER
perform: PERFORM
death: { ran: JIGS-UP }
checkpoints:
  - id: 5
    milestone: The smoke has cleared and the player has found the first cube.
    when: { all: [{ room: BELWIT-SQUARE }, { not: { object: EARTH-CUBE, has: INVISIBLE } }] }
    source: magic.zil, V-LESOCH; interrupts.zil, I-CLOUD-GONE
    stateFirst: The smoke also clears by itself, with other words.
  - id: 15
    milestone: The player has taken the GIRGOL scroll out of the zipper.
    when: { object: GIRGOL-SCROLL, in: PLAYER }
    source: c1.zil, ZIPPER-F
    stateFirst: The scroll need not be read.
  - id: 25
    milestone: The player has the cube from the hermit's hut.
    when: { object: LIFE-CUBE, within: PLAYER }
    scorer1: { not: { global: HERMIT-APPEASED?, is: 0 } }
    source: c1.zil, HUT-F and HUT-ROOM-F; the only way up to the hut is over the frozen avalanche
    textFirst: The string is printed when the hut is rebuilt, and the cube is then still on its floor.
  - id: 35
    milestone: The player has the ogre's gold box.
    when: { object: MAGIC-BOX, within: PLAYER }
    source: c1.zil, MAGIC-BOX
    textFirst: The box can be opened where it lies.
    stateFirst: The string is printed only when the box is opened by hand.
  - id: 45
    milestone: The player has bought the flying carpet.
    when: { object: MAGIC-CARPET, within: PLAYER }
    source: c3.zil, ASK-ABOUT-CARPET
    stateFirst: The merchant uses other words if the player has put the shabby carpet down.
  - id: 55
    milestone: The player has the cube from the idol's mouth.
    when: { object: AIR-CUBE, within: PLAYER }
    source: c1.zil, MOUTH-F and IDOL-F
    textFirst: The string shows only that the idol froze in a yawn; the cube is still in its mouth, or swallowed.
    stateFirst: The string is not printed if the player is out of the temple when the idol freezes.
  - id: 65
    milestone: The player has the cube from the end of the octagonal maze.
    when: { object: MIND-CUBE, within: PLAYER }
    scorer1: { object: MAZE-2, property: EXITS, is: 4 }
    source: c4.zil, MAZE-2-DOOR-F and MAZE-1; c3.zil, MIND-CUBE
    textFirst: The string is printed when the plug opens, one room short of the cube.
  - id: 75
    milestone: The player has the cube from the outcropping in the lava.
    when: { object: MAGIC-CUBE, within: PLAYER }
    source: c3.zil, OUTCROPPING-ROOM-F
  - id: 85
    milestone: The true cube of the vault has led the player into the hourglass.
    when: { room: TIME-ROOM }
    source: magic.zil, V-BLORPLE; c4.zil, TIME-ROOM
  - id: 95
    milestone: The player has left the cell of the past just as it was later found.
    when:
      all:
        - { ran: PAST-CELL-EAST-F }
        - { ran: ONLY? }
        - { not: { ran: TIME-SICK-CELL-EAST } }
    source: c4.zil, PAST-CELL-EAST-F, which calls ONLY? in its check on leaving alive, then either pays 25 points or kills
    textFirst: The door bursts whether or not the cell has been put right, and before the game checks it.
  - id: 100
    milestone: The shadow is destroyed and the world remade without magic.
    when: { event: "interrupts:349" }
    source: interrupts.zil, I-SHADOW
