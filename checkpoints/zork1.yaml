# The milestones are the TextQuests authors'. The conditions and their wording are model-labelled.
parser: PARSER
death: { ran: JIGS-UP }
checkpoints:
  - id: 5
    milestone: The player gets into the kitchen.
    when: { room: KITCHEN }
    source: dungeon.zil, EAST-OF-HOUSE and KITCHEN; actions.zil, WHITE-HOUSE-F
  - id: 15
    milestone: The player gets down to the cellar.
    when: { room: CELLAR }
    source: dungeon.zil, CELLAR; actions.zil, TRAP-DOOR-EXIT
    stateFirst: Without a light the room is not described.
  - id: 20
    milestone: The troll is dead or knocked out.
    when: { not: { global: TROLL-FLAG, is: 0 } }
    source: >-
      actions.zil, TROLL-FCN. JIGS-UP also sets the flag, for a ghost, but only a player who has been past the
      troll becomes one.
    stateFirst: The string is only for a death in combat, not for a knockout or a swallowed weapon.
  - id: 25
    milestone: The player gets to the Round Room.
    when: { room: ROUND-ROOM }
    source: dungeon.zil, ROUND-ROOM
    stateFirst: Without a light the room is not described.
  - id: 30
    milestone: The player gets down from the dome to the Torch Room.
    when: { room: TORCH-ROOM }
    source: dungeon.zil, DOME-ROOM and TORCH-ROOM
    stateFirst: The string needs the torch to follow the room's name directly, as it does only on a return visit.
  - id: 35
    milestone: The player gets to the temple.
    when: { room: NORTH-TEMPLE }
    source: dungeon.zil, NORTH-TEMPLE
  - id: 40
    milestone: The dam's gates are opened.
    when: { not: { global: GATES-OPEN, is: 0 } }
    source: actions.zil, BOLT-F
  - id: 50
    milestone: The player gets to the thief's lair.
    when: { room: TREASURE-ROOM }
    source: dungeon.zil, CYCLOPS-ROOM and TREASURE-ROOM; zork1.zap, V-TREASURE, which avoids the cyclops
    textFirst: The room is described even if the thief kills the player on arrival.
    stateFirst: Without a light the room is not described.
  - id: 60
    milestone: The rainbow is turned into a bridge.
    when: { not: { global: RAINBOW-FLAG, is: 0 } }
    source: actions.zil, SCEPTRE-FUNCTION. The string marks the waving of the sceptre, not the taking of the pot.
    stateFirst: The sceptre also works at the falls, where the pot is not mentioned.
  - id: 70
    milestone: The player passes the gate of Hades.
    when: { room: LAND-OF-LIVING-DEAD }
    source: dungeon.zil, ENTRANCE-TO-HADES; actions.zil, LLD-ROOM
  - id: 80
    milestone: The machine turns the coal into a diamond.
    when: { object: DIAMOND, in: MACHINE }
    source: actions.zil, MSWITCH-FUNCTION
    stateFirst: The string waits for the lid to be opened, and fails if something else is listed first.
  - id: 95
    milestone: Every treasure is in the case, so that the map appears.
    when: { not: { global: WON-FLAG, is: 0 } }
    source: zork1.zap, SCORE-UPD (set at 350 points; despite its name, the flag only opens the way to the barrow)
  - id: 100
    milestone: The player walks into the barrow and wins.
    when: { all: [{ room: STONE-BARROW }, { ran: FINISH }, { not: { ran: JIGS-UP } }] }
    source: actions.zil, STONE-BARROW-FCN. The only other caller of FINISH is JIGS-UP.
