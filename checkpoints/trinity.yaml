# The milestones are the TextQuests authors'. The conditions and their wording are model-labelled.
parser: PARSER
perform: PERFORM
checkpoints:
  - id: 5
    milestone: The player has the sundial's gnomon.
    when: { object: GNOMON, within: PLAYER }
    source: things.zil, GNOMON-F
    stateFirst: The words for taking a thing vary.
  - id: 15
    milestone: The player leaves London by the door on the Long Water.
    when: { room: IN-MEADOW }
    source: things.zil, GO-INTO-LWDOOR
  - id: 22
    milestone: The gnomon is screwed into the great sundial.
    when: { object: LEVER, in: ON-GNOMON }
    source: things.zil, GNOMON-F (the lever comes only if the thread fits)
  - id: 30
    milestone: The player has the magnetic meteorite.
    when: { object: LUMP, within: PLAYER }
    source: things.zil, LUMP-F
    stateFirst: The words for taking a thing are random.
  - id: 42
    milestone: The player flies back from Nagasaki on the paper bird.
    when: { all: [{ object: MCRANE, in: ON-BIRD }, { room: ON-MOOR }] }
    source: things.zil, MCRANE-F; places.zil, EXIT-NAGASAKI
    textFirst: The string is printed when the bird grows. It can still leave without the player, or fly too late.
  - id: 48
    milestone: The player has caught the skink and pocketed it alive.
    when: { object: SKINK, in: POCKET }
    scorer1: { object: SKINK, within: PLAYER }
    source: events.zil, I-SKINK, which frees it from the hand after one move, and from the cage or an open bag at once
    textFirst: The string is printed when the skink is picked up, and it can still wriggle free.
  - id: 55
    milestone: The player kills the skink in orbit.
    when: { object: DSKINK, has: CHILLY }
    source: things.zil, SKINK-F (sets the bit only in orbit)
    textFirst: The string is printed wherever the skink is killed.
  - id: 63
    milestone: The player gets the emerald that the potion leaves.
    when: { object: EMERALD, within: PLAYER }
    source: events.zil, I-EXPLODE
    stateFirst: The words for taking a thing vary.
  - id: 71
    milestone: Both boots have their jewels, and so their wings.
    when: { all: [{ object: GBOOT, has: CHILLY }, { object: RBOOT, has: CHILLY }] }
    source: things.zil, HANDLE-BOOT?
    textFirst: The string is printed for the first boot as well.
  - id: 82
    milestone: The player has the screwdriver, and has escaped the snake's bite.
    when: { all: [{ object: SDRIVER, within: PLAYER }, { not: { object: ANKLE, has: SURFACE } }] }
    source: >-
      things.zil, BPAPER-F; events.zil, I-SNAKE (marks the ankle) and I-BITTEN. A player who ignores the snake
      can pick the tool up on the turn that the venom kills them.
    textFirst: The string is printed when the tool is uncovered, with or without the snake in the room.
  - id: 92
    milestone: The player cuts the power, hears which wire is suspected, and restores it.
    when: { all: [{ object: BREAKER, has: BORING }, { not: { global: XWIRE, is: 0 } }] }
    source: things.zil, BREAKER-F; events.zil, I-TRINITY, REVEAL-WIRE and WIRE-ID
    textFirst: Without a working radio the player hears nothing, scores nothing and can no longer win.
  - id: 95
    milestone: The cover is off the bomb's wiring.
    when: { object: X5, has: OPENED }
    source: things.zil, HANDLE-X5?
  - id: 100
    milestone: Having cut the right wire, the player sees the story out in Kensington Gardens.
    when: { room: THE-END }
    source: things.zil, WIRE-F and ENDGAME; events.zil, I-BLOW
    textFirst: >-
      The string is printed for any wire at any time. After the right one, the real ending is still some moves
      away, and the player can die before it.
