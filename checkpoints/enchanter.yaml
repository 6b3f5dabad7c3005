# The milestones are the TextQuests authors'. The conditions and their wording are model-labelled.
# Each X-POINT global holds an award, and drops to 0 when that is paid.
parser: PARSER
perform: PERFORM
# JIGS-UP kills the turtle too, but wipes the memorised spells only when it is the player who dies.
death: { all: [{ ran: JIGS-UP }, { ran: FORGET-ALL }] }
checkpoints:
  - id: 5
    milestone: The old woman has given the player the rezrov scroll.
    when: { object: OPEN-SCROLL, in: PLAYER }
    source: outside.zil, HOVEL-KLUDGE
    stateFirst: The string needs the scroll to be read, and it can be copied or cast unread.
  - id: 10
    milestone: The player is inside the castle.
    when: { room: INSIDE-GATE }
    source: castle.zil, IRON-GATE-F and INSIDE-GATE-F
  - id: 15
    milestone: The player has made a lasting light with frotz.
    when: { any: [{ global: LIGHT-POINT, is: 0 }, { not: { global: ALWAYS-LIT, is: 0 } }] }
    source: magic.zil, V-FROTZ; globals.zil, CRETIN
    stateFirst: Casting it on oneself prints other words.
  - id: 25
    milestone: The torn scroll from the egg is mended.
    when: { global: REPAIR-POINT, is: 0 }
    source: egg.zil, DAMAGED-SCROLL-F
    stateFirst: The string needs the scroll to be read, and it can be copied or cast unread.
  - id: 35
    milestone: The player has lived through the sacrifice.
    when: { global: TEMPLE-POINT, is: 0 }
    source: temple.zil, I-TAKE-TO-ALTAR
  - id: 40
    milestone: The rope is gone and the box with the melbor scroll has been opened.
    when:
      all:
        - { global: BOX-POINT, is: 0 }
        - any:
            [{ object: JEWELLED-BOX, has: OPENBIT }, { not: { object: PROTECTION-SCROLL, in: JEWELLED-BOX } }]
    source: knot.zil, ROPE-DISSOLVES and JEWELLED-BOX-F; purloined.zil, ADVENTURER-ACTOR (he empties the box)
    stateFirst: Opening it with rezrov, or having the adventurer do it, prints other words.
  - id: 45
    milestone: The vaxum scroll's hiding place in the bedpost is open.
    when: { global: CHARM-POINT, is: 0 }
    source: castle.zil, BEDPOST-F and BEDPOST-BUTTON-F
    stateFirst: The string needs the scroll to be read, and it can be copied or cast unread.
  - id: 55
    milestone: The summoned adventurer is charmed.
    when: { not: { global: ADVENTURER-CHARMED, is: 0 } }
    source: purloined.zil, ADVENTURER-F
  - id: 60
    milestone: The adventurer has walked through the guarded door.
    when: { global: DOOR-POINT, is: 0 }
    source: purloined.zil, NO-ILLUSIONS (kulcad also clears the door, but earns nothing and is then lost for the stair)
    textFirst: The string is from a dream that hints at the puzzle (sleep.zil, V-SLEEP).
    stateFirst: Solving the puzzle never prints the string.
  - id: 70
    milestone: The turtle has brought the kulcad scroll back across the machinery.
    when: { global: TURTLE-POINT, is: 0 }
    source: gears.zil, I-TURTLE and RECROSS-ENGINE-ROOM (a player who carries it across is killed, and it is destroyed)
  - id: 80
    milestone: The player is back at the maze's entrance with the guncho scroll, and the Terror is shut in.
    when: { global: TERROR-POINT, is: 0 }
    source: terror.zil, TMAZE-F
  - id: 85
    milestone: The endless stair is dispelled.
    when: { not: { global: STAIR-SOLVED?, is: 0 } }
    source: stair.zil, STAIR-DISPEL
  - id: 90
    milestone: The player has flown across the pit into Krill's chamber.
    when: { room: WARLOCK-TOWER }
    source: stair.zil, REAL-STAIR-EXIT-F
  - id: 95
    milestone: Krill's dragon and his monster are both beaten.
    when: { not: { global: KRILL-KILL, is: 0 } }
    scorer1: { ran: SECOND-ACT }
    source: stair.zil, DRAGON-F, SHAPE-F and THIRD-ACT (the monster comes only once the dragon is gone)
    textFirst: The string is the dragon's end, and the monster can still kill the player.
  - id: 100
    milestone: Krill is banished.
    when: { event: "stair:538" }
    source: stair.zil, KRILL-F
