# The milestones are the TextQuests authors'. The conditions and their wording are model-labelled.
parser: PARSER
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
    milestone: The sculpture's puzzle is solved and has yielded the black rod.
    when: { object: BLACK-KEY, in: RELIEF }
    source: actions.zil, BUMP-FCN
  - id: 35
    milestone: The player is through the red airlock and inside the artifact.
    when: { room: RED-THREE }
    source: dungeon.zil, RED-THREE
  - id: 45
    milestone: The rat-ants' nest is broken open.
    when: { object: SMASHED-NEST, in: NEST-CAGE }
    source: actions.zil, NEST-FCN; shooting the nest destroys the red rod and leaves no pieces
  - id: 55
    milestone: The spider has traded the yellow rod for the tape library.
    when: { object: TAPE-PLAYER, in: SPIDER }
    source: actions.zil, SPIDER-FCN
  - id: 60
    milestone: The air plant is making oxygen again.
    when:
      all:
        - { ran: RED-SLOT-F }
        - { ran: RIGHT-KEY }
        - { global: P-ADJECTIVE, is: 13990 } # W?SECOND, the address of "second" in the dictionary
    source: emerg.zil, RED-SLOT-F, which chooses the gas by this adjective and records it only in the clock's queue
    textFirst: The first and third slots hum in the same way, and poison the air.
  - id: 65
    milestone: The artifact's computer is repaired and has produced the gold rod.
    when: { not: { global: GOT-KEY?, is: 0 } }
    source: emerg.zil, SWITCH-FCN
  - id: 70
    milestone: The player has found the silver rod in the ray gun.
    when: { object: SILVER-KEY, property: VALUE, is: 0 }
    source: actions.zil, ZAP-GUN-FCN, which pays the rod's points for looking into the barrel
  - id: 75
    milestone: The blue rod has been won from the sphere.
    when: { object: BLUE-KEY, property: VALUE, is: 0 }
    source: actions.zil, JUNK-INSIDE (by the disks) and FF-FCN (by the gun, then taken)
    textFirst: The string describes the rod while the sphere still holds it, and the parser repeats the words.
    stateFirst: The rod can be freed without ever shrinking the sphere enough to show it.
  - id: 80
    milestone: The player has the chief's brown rod.
    when: { object: BROWN-KEY, property: VALUE, is: 0 }
    source: actions.zil, BROWN-KEY-FCN
  - id: 85
    milestone: The green rod has turned up in the trash bin.
    when: { object: GREEN-KEY, has: TOUCHBIT }
    source: actions.zil, TRASH-BIN-FCN
  - id: 90
    milestone: The white rod has switched on the drive's controls.
    when: { object: WHITE-KEY, in: WHITE-SLOT }
    source: actions.zil, WHITE-KEY-FCN
  - id: 95
    milestone: The artifact has accepted a course, right or wrong.
    when: { global: CONTROL-SCORE, is: 0 }
    source: actions.zil, EXECUTE-BUTTON-FCN, which pays these points for any complete course; the right one is 100
  - id: 100
    milestone: The artifact is on course for an orbit of Earth.
    when: { not: { global: WON-FLAG, is: 0 } }
    source: actions.zil, WIN-GAME
