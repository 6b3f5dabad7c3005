# The milestones are the TextQuests authors'. The conditions and their wording are model-labelled.
parser: PARSER
perform: PERFORM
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
    milestone: The troll is dead, or the player has got past him.
    when: { any: [{ not: { object: TROLL, in: TROLL-ROOM } }, { room: [EW-PASSAGE, MAZE-1] }] }
    scorer1: { not: { global: TROLL-FLAG, is: 0 } }
    source: >-
      actions.zil, TROLL-FCN; dungeon.zil, TROLL-ROOM, whose guarded exits lead to these two rooms. TROLL-FLAG is
      not enough: a knockout sets it, and he can get up again.
    stateFirst: The string is only for a death in combat, not for a swallowed weapon or for passing him unconscious.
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
    milestone: The reservoir has drained through the dam's gates.
    when: { not: { global: LOW-TIDE, is: 0 } }
    scorer1: { not: { global: GATES-OPEN, is: 0 } }
    source: actions.zil, BOLT-F and I-REMPTY. The water takes eight moves to fall, and stays if the gates shut first.
    textFirst: The string is printed when the gates open.
  - id: 50
    milestone: The player gets to the thief's lair.
    when: { room: TREASURE-ROOM }
    source: dungeon.zil, CYCLOPS-ROOM and TREASURE-ROOM; zork1.zap, V-TREASURE, which avoids the cyclops
    textFirst: The room is described even if the thief kills the player on arrival.
    stateFirst: Without a light the room is not described.
  - id: 60
    milestone: The player has made the rainbow solid and has the pot of gold.
    when: { object: POT-OF-GOLD, within: ADVENTURER }
    scorer1: { not: { global: RAINBOW-FLAG, is: 0 } }
    source: actions.zil, SCEPTRE-FUNCTION. The pot is invisible until the rainbow has been made solid.
    textFirst: The string is printed when the pot appears.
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
