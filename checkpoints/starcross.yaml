# The milestones are the TextQuests authors'. The conditions and their wording are model-labelled.
parser: PARSER
perform: PERFORM
death: { ran: JIGS-UP }
checkpoints:
  - id: 10
    milestone: The course for the newly detected mass is confirmed.
    when:
      all:
        - { not: { global: COUNTDOWN, is: 0 } }
        - any:
            - all: [{ global: MASS, is: UM08 }, { global: DESTINATION, is: UM08 }]
            - all: [{ global: MASS, is: UM12 }, { global: DESTINATION, is: UM12 }]
            - all: [{ global: MASS, is: UM24 }, { global: DESTINATION, is: UM24 }]
            - all: [{ global: MASS, is: UM28 }, { global: DESTINATION, is: UM28 }]
            - all: [{ global: MASS, is: UM31 }, { global: DESTINATION, is: UM31 }]
            - all: [{ global: MASS, is: UM52 }, { global: DESTINATION, is: UM52 }]
            - all: [{ global: MASS, is: UM70 }, { global: DESTINATION, is: UM70 }]
            - all: [{ global: MASS, is: UM91 }, { global: DESTINATION, is: UM91 }]
    source: actions.zil, COURSE-SET and COMPUTER-FCN; I-ALARM draws the mass from eight
    textFirst: The string is in the request for confirmation, and the course can still be cancelled.
  - id: 20
    milestone: The ship is moored to the artifact with the player alive.
    when: { any: [{ event: "actions:796" }, { room: RED-DOCK }] }
    source: actions.zil, TENTACLE-APPEARS, which sets DOCKED? even when it kills; a revived player counts on reaching the dock
    stateFirst: A player who is killed by the docking and revived never sees the string.
  - id: 30
    milestone: The player has solved the sculpture's puzzle and taken the black rod, which opens the airlock.
    when: { not: { global: DOOR-SOLVED?, is: 0 } }
    scorer1: { object: BLACK-KEY, in: RELIEF }
    source: actions.zil, BUMP-FCN and BLACK-KEY-FCN
    textFirst: The string is printed when the rod appears, before it is taken.
  - id: 35
    milestone: The player is through the red airlock and inside the artifact.
    when: { room: RED-THREE }
    source: dungeon.zil, RED-THREE
  - id: 45
    milestone: The player has broken the rat-ants' nest open and taken the red rod.
    when:
      {
        all: [{ ever: { object: SMASHED-NEST, in: NEST-CAGE } }, { object: RED-KEY, property: VALUE, is: 0 }],
      }
    scorer1: { object: SMASHED-NEST, in: NEST-CAGE }
    source: >-
      actions.zil, NEST-FCN and I-NEST, which builds a rod that is left lying into a new nest; verbs.zil, SCORE-OBJ,
      which clears a rod's value when it is taken
    textFirst: The string is printed when the nest breaks, before the rod is taken.
  - id: 55
    milestone: The player has given the spider the tape library and picked up its yellow rod.
    when: { all: [{ object: TAPE-PLAYER, in: SPIDER }, { object: YELLOW-KEY, property: VALUE, is: 0 }] }
    scorer1: { object: TAPE-PLAYER, in: SPIDER }
    source: actions.zil, SPIDER-FCN, which leaves the rod on the floor
    textFirst: The string is printed when the spider throws the rod down, before it is taken.
  - id: 60
    milestone: The air plant is making oxygen again, and the lights are repaired.
    when:
      all:
        - ever:
            all:
              - { ran: RED-SLOT-F }
              - { ran: RIGHT-KEY }
              - { global: P-ADJECTIVE, is: 13990 } # W?SECOND, the address of "second" in the dictionary
        - { not: { global: ALWAYS-LIT, is: 0 } }
    scorer1:
      all:
        - { ran: RED-SLOT-F }
        - { ran: RIGHT-KEY }
        - { global: P-ADJECTIVE, is: 13990 } # W?SECOND, the address of "second" in the dictionary
    source: >-
      emerg.zil, YELLOW-SLOT-F and RED-SLOT-F, which chooses the gas by this adjective and records it only in the
      clock's queue
    textFirst: The string is for the air alone. The first and third slots hum in the same way, and poison it.
  - id: 65
    milestone: The artifact's computer is repaired and has produced the gold rod.
    when: { not: { global: GOT-KEY?, is: 0 } }
    source: emerg.zil, SWITCH-FCN
  - id: 70
    milestone: The player has taken the ray gun, and the silver rod out of its barrel.
    when:
      all:
        - { ever: { object: ZAP-GUN, within: ADVENTURER } }
        - ever:
            {
              all: [{ object: SILVER-KEY, within: ADVENTURER }, { not: { object: SILVER-KEY, in: ZAP-GUN } }],
            }
    scorer1: { object: SILVER-KEY, property: VALUE, is: 0 }
    source: actions.zil, ZAP-GUN-FCN, which pays the rod's points for a mere look, and destroys it if the gun is fired
    textFirst: The string is printed on looking into the barrel, with the rod still in it.
  - id: 75
    milestone: The player has the blue rod from the sphere.
    when: { object: BLUE-KEY, within: ADVENTURER }
    scorer1: { object: BLUE-KEY, property: VALUE, is: 0 }
    source: actions.zil, JUNK-INSIDE (by the disks, which may send it to another room) and FF-FCN (by the gun)
    textFirst: The string describes the rod while the sphere still holds it, and the parser repeats the words.
    stateFirst: The rod can be freed without ever shrinking the sphere enough to show it.
  - id: 80
    milestone: The player has got the chief's brown rod and followed him to the ladder of the green airlock.
    when: { all: [{ object: BROWN-KEY, property: VALUE, is: 0 }, { room: GREEN-THREE }] }
    scorer1: { object: BROWN-KEY, property: VALUE, is: 0 }
    source: actions.zil, BROWN-KEY-FCN, I-CHIEF and CHIEF-FCN; he leads the way only after parting with the rod
    textFirst: The string is printed when he hands over the rod, and he can still be lost in the warren.
  - id: 85
    milestone: The green rod has turned up in the trash bin.
    when: { object: GREEN-KEY, has: TOUCHBIT }
    source: actions.zil, TRASH-BIN-FCN
  - id: 90
    milestone: The white rod has switched on the drive's controls.
    when: { object: WHITE-KEY, in: WHITE-SLOT }
    source: actions.zil, WHITE-KEY-FCN
  - id: 95
    milestone: The artifact has accepted a course that brings it safely to Earth.
    when: { not: { global: WON-FLAG, is: 0 } }
    scorer1: { global: CONTROL-SCORE, is: 0 }
    source: actions.zil, EXECUTE-BUTTON-FCN and WIN-GAME; any complete course ends the game, so this comes with the win
    textFirst: The displays flash in the same way for a course that loses.
  - id: 100
    milestone: The artifact is on course for an orbit of Earth.
    when: { not: { global: WON-FLAG, is: 0 } }
    source: actions.zil, WIN-GAME
