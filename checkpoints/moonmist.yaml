# The milestones are the TextQuests authors'. The conditions and their wording are model-labelled.
parser: PARSER
perform: PERFORM
# The player's favourite colour picks one of four plots (colors.zil, DO-VARIATION). The conditions hold in all four.
checkpoints:
  - id: 10
    milestone: The player has met all of the guests.
    when:
      all:
        - { object: FRIEND, has: TOUCHBIT }
        - { object: DEB, has: TOUCHBIT }
        - { object: OFFICER, has: TOUCHBIT }
        - { object: DOCTOR, has: TOUCHBIT }
        - { object: DEALER, has: TOUCHBIT }
        - { object: PAINTER, has: TOUCHBIT }
    source: people.zil, GUEST-TABLE; verbs.zil, V-SCORE, which makes the same test
    textFirst: The string introduces Iris and Ian, and the doctor is still to come.
    stateFirst: The string needs Tamara to be in the room.
  - id: 25
    milestone: The player has heard Lionel's tape and taken the first clue, in either order.
    when:
      all:
        - { reward: "goal:1278" }
        - { ever: { object: CLUE-1, within: PLAYER } }
    scorer1: { object: CLUE-1, within: PLAYER }
    source: >-
      goal.zil, I-LIONEL-SPEAKS, whose passage about the two clues prints the marker only to a player in the dining
      room; colors.zil, CLUE-1; castle.zil, PUNCHBOWL-F; verbs.zil, V-ASK-FOR
    textFirst: The clue can be taken before the tape has explained it, or without hearing the tape at all.
    stateFirst: TAKE ALL, looking under the punchbowl and asking whoever took the clue all print other words.
  - id: 35
    milestone: The second clue has been read.
    when:
      any:
        - all:
            - { ran: CLUE-2-F }
            - { global: PRSA, is: [V?READ, V?EXAMINE] }
            - { object: CLUE-2, within: PLAYER }
        - { global: CLUE-LOC, is: [CHAPEL, GAME-ROOM, SITTING-ROOM, DRAWING-ROOM] }
        - { all: [{ global: VARIATION, is: FRIEND-C }, { global: CLUE-LOC, is: DECK }] }
        - { all: [{ global: VARIATION, is: PAINTER-C }, { global: CLUE-LOC, is: BASEMENT }] }
    source: >-
      colors.zil, CLUE-2-F. Any reading sets CLUE-LOC to the room that the clue points at, but the villain's search
      (goal.zil) can clear it on the same turn, so the plain command is tested too
    stateFirst: The string is the green plot's verse.
  - id: 45
    milestone: The player has picked up what the ghost lost on the floor.
    when:
      any:
        - { object: JEWEL, within: PLAYER }
        - all:
            - { global: FOUND-IT-PERM, is: LENS }
            - { any: [{ object: LENS, within: PLAYER }, { object: LENS-1, within: PLAYER }] }
        - { all: [{ global: FOUND-IT-PERM, is: LENS-2 }, { object: LENS-2, within: PLAYER }] }
    source: >-
      global.zil, FLOOR-F and I-FOUND-IT; things.zil, LENS-BOX-F. It is a jewel (red, yellow) or a lens (green, blue).
      The lost lens is LENS, later LENS-1, unless its twin in the box was seen first: then it is LENS-2
    textFirst: Taking the lens that was never lost, from the villain's box, prints the string.
    stateFirst: The jewel and a numbered lens have other names.
  - id: 55
    milestone: The maid's note has been read.
    when: { reward: "things:378" }
    source: things.zil, LETTER-MAID-F
  - id: 65
    milestone: The player is in the secret passages.
    when:
      room:
        - SECRET-LANDING-JACK
        - SECRET-LANDING-TAM
        - SECRET-LANDING-LIB
        - SECRET-VIVIEN-PASSAGE
        - SECRET-IAN-PASSAGE
        - PASSAGE-1
        - DINING-PASSAGE
        - SITTING-PASSAGE
        - YOUR-CLOSET
        - IRIS-CLOSET
        - HYDE-CLOSET
        - DRAWING-CLOSET
        - WENDISH-CORNER
        - GALLERY-CORNER
        - MIDPOINT
    source: tower.zil, every room with SECRETBIT but CRYPT, which joins no passage
    stateFirst: Some entrances, such as the sitting room's window seat, print other words.
  - id: 75
    milestone: The ghost is identified.
    when: { not: { table: FOUND-COSTUME, index: 0, is: 0 } }
    source: verbs.zil, CONGRATS, which sets the player's entry when the costume is found, the ghost unmasked or (red) the ghost speaks
    stateFirst: The string is printed only when a search turns up the costume.
  - id: 90
    milestone: The treasure is found.
    when: { not: { global: TREASURE-FOUND, is: 0 } }
    source: verbs.zil, DISCOVER and CONGRATS
    stateFirst: The string names the green plot's treasure, which can also be found by showing the inkwell to someone.
  - id: 100
    milestone: The villain is arrested, with the ghost identified and the treasure found.
    when: { reward: "verbs:347" }
    source: verbs.zil, V-SCORE, which FINISH calls once WRAP-UP's question is answered; the three deeds come in any order
