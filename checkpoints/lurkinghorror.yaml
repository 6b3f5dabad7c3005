# The milestones are the TextQuests authors'. The conditions and their wording are model-labelled.
parser: PARSER
perform: PERFORM
# GOTO (verbs.zil) moves the player before the dark can kill, so arriving somewhere also asks that JIGS-UP did not run.
checkpoints:
  - id: 5
    milestone: The player has picked up the stone in the dream.
    when: { object: SMOOTH-STONE, within: PLAYER }
    source: yuggoth.zil, SMOOTH-STONE-F and I-LURKER-APPEARS
  - id: 10
    milestone: The hacker has lent the master key.
    when: { object: MASTER-KEY, property: VALUE, is: 0 }
    source: hacker.zil, HACKER-LOANS-KEY, which scores the key
  - id: 15
    milestone: The player has got past the junk to the oldest storeroom.
    when: { all: [{ room: STORAGE-ROOM }, { not: { ran: JIGS-UP } }] }
    source: cs.zil, STORAGE-ROOM
    stateFirst: The room is not named without a light.
  - id: 20
    milestone: The player is in the tunnel below the manhole.
    when: { all: [{ room: BRICK-TUNNEL }, { not: { ran: JIGS-UP } }] }
    source: cs.zil, BRICK-TUNNEL, entered from the manhole or from under the alchemy lab
    textFirst: The parser repeats the words when it cannot see such a thing.
    stateFirst: The room is not named without a light.
  - id: 25
    milestone: The player is in the steam tunnels.
    when: { all: [{ room: [TUNNEL, STEAM-TUNNEL-EAST] }, { not: { ran: JIGS-UP } }] }
    source: cs.zil, TUNNEL (under the hatch) and STEAM-TUNNEL-EAST (behind the elevator pit)
    stateFirst: The room is not named without a light.
  - id: 30
    milestone: The rats have been driven off with steam.
    when: { object: PRESSURE-VALVE, property: VALUE, is: 0 }
    source: cs.zil, OPEN-VALVE, which scores the valve only if the rats are there
  - id: 35
    milestone: The player has climbed to the catwalk in the great dome.
    when: { all: [{ room: TOP-OF-DOME }, { not: { ran: JIGS-UP } }] }
    source: cs.zil, TOP-OF-DOME-F
  - id: 40
    milestone: The player has the note from under the plug.
    when: { object: NOTE, within: PLAYER }
    source: cs.zil, NOTE and NOTE-F
    stateFirst: The string is printed on reading the note, which is optional.
  - id: 45
    milestone: The maintenance man is stuck on the wax.
    when: { global: MAINT-SCORE, is: 0 }
    source: cs.zil, I-MAINT-ATTACK
    stateFirst: The string needs the player to watch a second fall.
  - id: 50
    milestone: The player has escaped the ritual, and the professor has not.
    when: { not: { global: PROF-DEAD?, is: 0 } }
    source: cs.zil, I-PROFESSOR
  - id: 55
    milestone: The hand is dug out of the peach tree's tub.
    when: { object: HAND, property: VALUE, is: 0 }
    source: green.zil, TUB-F, which scores the hand
  - id: 60
    milestone: The flier has gone over the edge of the roof after the stone.
    when: { object: FLIER, property: VALUE, is: 0 }
    source: yuggoth.zil, OBJ-OFF-ROOF, which scores the flier; it also leaves, unscored, after eating the hand
    textFirst: A throw inside the dome prints the string, but the flier comes back.
  - id: 65
    milestone: The hand has come to life.
    when: { object: HAND, has: PERSON }
    source: cs.zil, I-ANIMATE-HAND
    stateFirst: The string is printed later, when the hand is taken from the vat.
  - id: 70
    milestone: The player has the urchin's bolt cutter.
    when: { object: BOLT-CUTTER, within: PLAYER }
    source: frob.zil, URCHIN-F and BOLT-CUTTER
    textFirst: The parser repeats the words when it cannot see the cutter, and the room lists it once dropped.
    stateFirst: Taking the cutter does not print its name.
  - id: 75
    milestone: The wires that control the urchins are cut.
    when: { object: URCHIN-WIRE, property: VALUE, is: 0 }
    source: frob.zil, URCHIN-WIRE-F, which scores the wire
  - id: 85
    milestone: The elevator has pulled down the brick wall.
    when: { all: [{ not: { global: BRICK-WALL-FLAG, is: 0 } }, { not: { ran: JIGS-UP } }] }
    source: cs.zil, I-ELEVATOR-MOVES, which sets the flag before it kills a player in the pit
    stateFirst: The string is printed only when the player goes to look at the hole.
  - id: 90
    milestone: The curtain of slime is destroyed.
    when: { not: { object: CURTAIN-DOOR, has: INVISIBLE } }
    source: frob.zil, CURTAIN-F
  - id: 95
    milestone: The power line has destroyed the mass.
    when: { global: END-CNT, atLeast: 1 }
    source: frob.zil, HIGH-VOLTAGE-F and I-FROB-APPEARS
  - id: 100
    milestone: The last creature is destroyed and the player has picked up the stone.
    when: { all: [{ ran: FINISH }, { not: { ran: JIGS-UP } }] }
    source: yuggoth.zil, SMOOTH-STONE-F, the only caller of FINISH besides JIGS-UP
    textFirst: The string is printed when the creature dies. The story ends only when the stone is picked up.
