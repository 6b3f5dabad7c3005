# The milestones are the TextQuests authors'. The conditions and their wording are model-labelled.
# JIGS-UP also ends a won first chapter, so it is no sign of a death. Every loss ends the game.
parser: PARSER
perform: PERFORM
hints: V-HINT
checkpoints:
  - id: 12
    milestone: The agent's blood is cleaned off the compartment floor.
    when: { reward: "bystander:1669" }
    source: bystander.zil, COMP-BLOOD-STAIN-F
  - id: 25
    milestone: The document is on an unspoilt film, which is swapped for the old roll or has otherwise escaped the search.
    when:
      all:
        - { reward: "bystander:1368" }
        - { global: FILM-RUINED, is: 0 }
        - { object: COLOR-ROLL, within: ROOMS }
        - any: [{ object: EXPOSED-ROLL, in: CAMERA }, { not: { global: AT-STATION, is: 0 } }]
    scorer1: { reward: "bystander:1368" }
    source: bystander.zil, TAKE-A-PICTURE, CAMERA-F, CAMERA-SEARCH and I-BAD-BORDER (which removes any film that it seizes)
    textFirst: The string is the taking of the picture, before the film is changed.
  - id: 35
    milestone: The player has come through the border search without being arrested.
    when: { not: { global: AT-STATION, is: 0 } }
    source: bystander.zil, I-BAD-BORDER (set after the last place is searched) and CAMERA-SEARCH
    textFirst: The camera is searched before the player is, so an arrest can follow the string.
    stateFirst: The string needs a roll of film in the camera.
  - id: 45
    milestone: The contact has an unspoilt picture of the document, which wins the first chapter.
    when: { reward: "bystander:2844" }
    source: bystander.zil, SCENE-1-FINISH
    textFirst: The contact accepts any small thing, or a useless film, in the same words, and the chapter is lost.
  - id: 55
    milestone: The wounded arm is bound.
    when: { object: RIPPED-CLOTHES, in: WOUNDED-LEFT-ARM }
    source: good.zil, ARM-F
    textFirst: Binding the sound arm prints the string too.
  - id: 65
    milestone: The player has put on the parka and has got the work shoes.
    when:
      all:
        - { ever: { object: PARKA, has: WORNBIT } }
        - { ever: { object: WORK-SHOES, within: PROTAGONIST } }
    scorer1: { object: PARKA, has: WORNBIT }
    source: verbs.zil, V-WEAR; good.zil, I-200-SECONDS and SLOWDOWN; border.zil, SHOES-F (the boots are too slick to serve)
    textFirst: The string is the parka alone.
  - id: 75
    milestone: The player is through the first fence and still free.
    when: { all: [{ room: [INF-1, INF-2, INF-3] }, { not: { ran: JIGS-UP } }] }
    source: border.zil, INF-F and FENCE-F
    textFirst: The guards, who act on a clock, can seize the player on the move that prints the string.
  - id: 85
    milestone: The pen is ticking on one of the tower's northern legs.
    when:
      all:
        - { global: FUSE-ARMED, atLeast: 1 }
        - { object: EXPLODING-PEN, in: [NW-POST, NE-POST] }
        - { not: { ran: JIGS-UP } }
    source: border.zil, PEN-CAP-F and POST-F, in either order; I-FUSE (only these two legs tip the tower over the border)
    textFirst: The string is printed wherever the pen is armed, even in the player's hand at the start of the chapter.
  - id: 90
    milestone: The player has ridden the falling tower over the border, which wins the second chapter.
    when: { reward: "border:1064" }
    source: border.zil, I-FUSE
  - id: 93
    milestone: Riznik has told the player the password, and the player is still free.
    when: { all: [{ not: { global: ANTIQUE-FLAG, is: 0 } }, { not: { ran: JIGS-UP } }] }
    source: bad.zil, COUNTER-ENTER and SNIPER-INIT
    textFirst: A player with Topaz on their heels is arrested on the same move.
    stateFirst: The password is drawn at random, and the string is only one of them.
  - id: 96
    milestone: The sniper has let the player into his room.
    when: { room: SNIPER-ROOM }
    source: bad.zil, CHECK-PASSWORD
  - id: 98
    milestone: Topaz has shot the sniper without seeing the player.
    when: { object: SNIPER-CORPSE, in: SNIPER-ROOM }
    source: bad.zil, I-TOPAZ
    textFirst: The string also opens the scene in which Topaz kills a player who has not hidden.
  - id: 100
    milestone: The player has knocked Topaz out and got away, which wins the last chapter.
    when: { reward: "bad:3276" }
    source: bad.zil, TOPAZ-F
