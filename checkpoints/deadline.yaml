# The milestones are the TextQuests authors'. The conditions and their wording are model-labelled.
parser: PARSER
perform: PERFORM
checkpoints:
  - id: 8
    milestone: The player has entered the room where Robner died.
    when: { room: LIBRARY }
    source: actions.zil, LIBRARY-F
  - id: 15
    milestone: The player has made out the traces of Robner's last note on the pad.
    when: { not: { global: NOTE-READ, is: 0 } }
    source: actions.zil, PAD-READ
  - id: 23
    milestone: The player has read the letter that came for Mrs. Robner.
    when:
      all:
        - any: [{ ran: V-READ }, { ran: V-EXAMINE }]
        - any:
            - { global: L-PRSO, is: LETTER }
            - all: [{ table: P-PRSO, index: 0, atLeast: 2 }, { table: P-PRSO, index: 1, is: LETTER }]
            - all: [{ table: P-PRSO, index: 0, atLeast: 3 }, { table: P-PRSO, index: 2, is: LETTER }]
            - all: [{ table: P-PRSO, index: 0, atLeast: 4 }, { table: P-PRSO, index: 3, is: LETTER }]
            - all: [{ table: P-PRSO, index: 0, atLeast: 5 }, { table: P-PRSO, index: 4, is: LETTER }]
            - all: [{ table: P-PRSO, index: 0, atLeast: 6 }, { table: P-PRSO, index: 5, is: LETTER }]
            - all: [{ table: P-PRSO, index: 0, atLeast: 7 }, { table: P-PRSO, index: 6, is: LETTER }]
            - all: [{ table: P-PRSO, index: 0, atLeast: 8 }, { table: P-PRSO, index: 7, is: LETTER }]
            - all: [{ table: P-PRSO, index: 0, atLeast: 9 }, { table: P-PRSO, index: 8, is: LETTER }]
    source: >-
      dungeon.zil, LETTER; verbs.zil, V-READ and V-EXAMINE; main.zil, PERFORM. Nothing records the reading, so this
      tests the last object acted on, and the earlier ones in the parser's list (word 0 is its length).
    textFirst: LOOK AT with a list is noticed only if the letter is its last object or among its first eight.
  - id: 30
    milestone: The player has read the label on Dunbar's medicine.
    when: { reward: "dungeon:1728" }
    source: dungeon.zil, LOBLO-BOTTLE
  - id: 38
    milestone: The player was present when the will was read.
    when: { not: { global: AT-READING, is: 0 } }
    source: actions.zil, I-WILL-READING
  - id: 45
    milestone: The calendar's note of a new will has driven George to act, and the player has seen him rattled.
    when:
      all:
        - { not: { global: GEORGE-SEQUENCE, is: 0 } }
        - any:
            - { ran: GEORGE-F }
            - { not: { global: AT-READING, is: 0 } }
            - { not: { global: GEORGE-FOLLOW, is: 0 } }
            - { not: { global: GEORGE-WAIT, is: 0 } }
            - { not: { global: GEORGE-MOVES-BOOKS, is: 0 } }
            - { not: { global: NEW-WILL-SEEN, is: 0 } }
    scorer1: { not: { global: GEORGE-SEQUENCE, is: 0 } }
    source: >-
      actions.zil, GEORGE-F, WILL-HACK and GEORGE-HACK. If he takes fright at a reading that the player misses, the
      player must meet or spy on him afterwards (I-GEORGE-HACK and I-GEORGE-HACK-3).
    stateFirst: Shown the calendar in the morning, he takes fright at the reading instead, in other words.
  - id: 60
    milestone: The player is inside the secret room behind the bookshelves.
    when: { room: HIDDEN-CLOSET }
    source: actions.zil, I-GEORGE-HACK-3; dungeon.zil, LIBRARY and MASTER-BEDROOM
    stateFirst: The string is printed only on catching George at the open safe. The player can also walk in.
  - id: 68
    milestone: The player has taken the Focus papers out of the safe.
    when: { object: BAXTER-PAPERS, has: TOUCHBIT }
    source: actions.zil, SAFE-F and OBJECT-PAIR-F (the verdict tests this attribute, which taking sets)
    textFirst: EXAMINE prints their text while they lie in the safe, and that does not count at the trial.
    stateFirst: The string is their text, and the case can be won without reading them.
  - id: 78
    milestone: The player has dug up the shard of china among the roses, and sent it to the laboratory.
    when: { global: FINGERPRINT-OBJ, is: FRAGMENT }
    scorer1: { not: { global: FRAGMENT-FOUND, is: 0 } }
    source: actions.zil, HOLE-F, FRAGMENT-F and DO-FINGERPRINT (any analysis counts)
    textFirst: The string is the finding of the shard, which the player may never send.
  - id: 85
    milestone: The player has been handed the report that shows it was murder.
    when: { object: LAB-REPORT, has: TOUCHBIT }
    source: actions.zil, I-FINGERPRINT
    stateFirst: The string is the report's text, and the case can be won without reading it.
  - id: 92
    milestone: Faced with her concert stub, Dunbar has admitted that Baxter took her home that night.
    when: { not: { global: STUB-D, is: 0 } }
    scorer1: { any: [{ object: STUB, has: TOUCHBIT }, { not: { global: STUB-D, is: 0 } }] }
    source: >-
      actions.zil, I-DUNBAR-SEQ-D, DUNBAR-F and OBJECT-PAIR-F (her admission is what breaks the alibi at the trial;
      the stub must be at hand, but need not be picked up, and Baxter need not be asked)
    textFirst: The string is the stub falling, before anyone is asked about it.
  - id: 100
    milestone: Baxter and Dunbar are both convicted.
    when: { ran: EPILOGUE }
    source: actions.zil, OBJECT-PAIR-F and EPILOGUE (no other ending counts as solving the case)
