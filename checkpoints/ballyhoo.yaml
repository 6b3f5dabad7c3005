# The milestones are the TextQuests authors'. The conditions and their wording are model-labelled.
parser: PARSER
perform: PERFORM
checkpoints:
  - id: 5
    milestone: The player has walked the wire to the far platform.
    when: { room: PLATFORM-2 }
    source: bigtop.zil, PLATFORM-RETURN
  - id: 10
    milestone: The player has got past Harry into the performers' camp.
    when: { room: EAST-CAMP }
    source: outside.zil, TURNSTILE-EXIT
  - id: 15
    milestone: The piece of newspaper in the clowns' ashtray is uncovered.
    when: { not: { object: SCRAP, in: LOCAL-GLOBALS } }
    source: outside.zil, ASH-F
    stateFirst: Tipping out the ashes uncovers it in other words.
  - id: 20
    milestone: The player has slipped from the camp into the prop tent through its side.
    when: { object: CANVAS, has: RMUNGBIT }
    source: outside.zil, CANVAS-F and TELL-PASS-CANVAS
    stateFirst: The passage on which the player notices the mousetrap, usually the first, prints other words.
  - id: 25
    milestone: The ticket is dug out of the rubbish below the seats.
    when: { not: { object: TICKET, in: LOCAL-GLOBALS } }
    source: bigtop.zil, GARBAGE-F
  - id: 30
    milestone: The player has seen the hypnotic flashback through to its end.
    when: { not: { global: WON-STANDS, is: 0 } }
    source: bigtop.zil, STANDS-ROOM-F
  - id: 35
    milestone: The player has Tina's radio.
    when: { object: RADIO, within: PROTAGONIST }
    source: way.zil, WIN-FAT and RADIO-F; verbs.zil, V-TAKE
    textFirst: The string is the radio's name, which is printed whenever it is seen or mentioned.
  - id: 40
    milestone: The player has hooked the key off the cage wall.
    when: { object: KEY, within: PROTAGONIST }
    source: way.zil, TAKE-WITH-POLE?
  - id: 45
    milestone: The mouse is caught alive in the bucket.
    when: { object: MOUSE, in: BUCKET }
    source: outside.zil, MOUSE-F
  - id: 50
    milestone: The player has found the cigarette case in the lions' den.
    when: { object: CASE, has: TOUCHBIT }
    source: bigtop.zil, STAND-F
  - id: 55
    milestone: Jenny has realised that Andrew is one of the kidnappers.
    when: { object: JENNY, in: LOCAL-GLOBALS }
    source: way.zil, SPILL-BEANS? (nothing else takes her off the map)
  - id: 60
    milestone: The gorilla is calmed by the taped music.
    when: { object: APE, has: RMUNGBIT }
    source: way.zil, APE-F and APE-ROOM-F
    stateFirst: Handing him the headphones, before he grabs them, prints other words.
  - id: 65
    milestone: The elephant has bolted from his tent.
    when: { object: BULL, in: LOCAL-GLOBALS }
    source: way.zil, I-BULL
    stateFirst: The stampede is described only to a player who is beside the tent or in the gorilla's cage.
  - id: 70
    milestone: The player is inside Munrab's office.
    when: { room: OFFICE }
    source: outside.zil, IN-PANEL and OFFICE-F
  - id: 75
    milestone: The player is inside the hidden gambling den.
    when: { room: BLUE-ROOM }
    source: way.zil, FRONT-F and BLUE-DOOR-ENTER
  - id: 80
    milestone: The player has beaten the attacker with the prod, from the roof of the tent.
    when: { not: { global: WON-ON-TENT, is: 0 } }
    source: way.zil, PROD-F
  - id: 85
    milestone: The evidence has frightened Chuckles away from the trailer.
    when: { not: { global: WON-JOEY, is: 0 } }
    source: outside.zil, JOEY-SCARED?
  - id: 90
    milestone: The player has lifted Chelsea out of her hiding place.
    when: { object: GIRL, in: PROTAGONIST }
    source: outside.zil, GIRL-F and I-TAMER
    textFirst: The string is the first sight of her. She sinks back unless the player takes her.
  - id: 95
    milestone: The roustabout has brought the net.
    when: { object: NET, in: MUNRAB }
    source: way.zil, JIM-F; outside.zil, I-END-GAME
    stateFirst: His return is described only to a player who is standing in the ring.
  - id: 100
    milestone: Chelsea is safe, and the player has dropped into the net after her.
    when: { all: [{ room: LEFT-HANGING }, { global: END-GAME-C, is: 4 }] }
    source: bigtop.zil, ACROSS-ROPE (restarts the count); outside.zil, I-END-GAME
    textFirst: The string is the girl's fall, up to three moves before the ending.
