# The milestones are the TextQuests authors'. The conditions and their wording are model-labelled.
# The treasure is in one of two wrecks, drawn at random (WRECK-FOUND). The dataset's last strings fit only the first.
parser: PARSER
perform: PERFORM
checkpoints:
  - id: 10
    milestone: The player has agreed to join Johnny's venture.
    when: { global: MEETINGS-COMPLETED, is: 1 }
    source: island.zil, SHANTY-F and CHAIR-F
  - id: 20
    milestone: The player has heard Johnny out at the lighthouse.
    when: { global: MEETINGS-COMPLETED, is: 2 }
    source: events.zil, I-SECOND-MEETING
  - id: 30
    milestone: The player has shown Johnny the stake and chosen a boat.
    when: { global: MEETINGS-COMPLETED, is: 3 }
    source: events.zil, I-THIRD-MEETING
  - id: 40
    milestone: The player has paid their share of the charter, and has ordered diving gear.
    when:
      all:
        - { not: { global: JOHNNY-MADE-DEAL, is: 0 } }
        - { global: AMT-OWED, is: 0 }
        - any:
            - { global: DT-PTR, atLeast: 1 }
            - { object: FLASHLIGHT, property: NORTH, is: -1 }
            - { object: SHARK-REPELLENT, property: NORTH, is: -1 }
    scorer1: { not: { global: JOHNNY-MADE-DEAL, is: 0 } }
    source: >-
      events.zil, I-EQUIP; people.zil, SPEAR-CARRIER-F; verbs.zil, V-BUY. Anything put down for delivery counts, as
      does a light or repellent bought earlier (NORTH holds the price, and -1 once sold).
    textFirst: The string is Johnny's order, which comes before the player pays or buys anything.
  - id: 50
    milestone: The proof against the Weasel is stowed under the bunk.
    when: { object: ENVELOPE, in: UNDER-BUNK }
    source: boat.zil, BUNK-F
  - id: 60
    milestone: At sea, Johnny has seen the player's proof and seized the Weasel.
    when: { not: { global: WEASEL-APPREHENDED, is: 0 } }
    scorer1: { all: [{ not: { global: WEASEL-BLOWN, is: 0 } }, { not: { global: AT-SEA, is: 0 } }] }
    source: people.zil, JOHNNY-F, I-JOHNNY and ROUGH-JUSTICE (which sets this only at sea)
    textFirst: >-
      Johnny studies the proof before he goes after the Weasel. He also studies it in port, where it ends the trip,
      and when he no longer believes it.
  - id: 70
    milestone: The boat lies over the wreck that holds the treasure.
    when:
      any:
        - all: [{ global: WRECK-FOUND, is: 1 }, { global: WRECK-CHOSEN, is: 1 }]
        - all: [{ global: WRECK-FOUND, is: 2 }, { global: WRECK-CHOSEN, is: 2 }]
    source: events.zil, I-BOAT-TRIP (sets WRECK-CHOSEN on arrival)
    textFirst: Johnny announces the arrival at wrong coordinates too.
  - id: 80
    milestone: The player has dived to the wreck that holds the treasure.
    when:
      all:
        - { room: WRECK-1 }
        - any:
            - all: [{ global: WRECK-FOUND, is: 1 }, { global: WRECK-CHOSEN, is: 1 }]
            - all: [{ global: WRECK-FOUND, is: 2 }, { global: WRECK-CHOSEN, is: 2 }]
    source: wrecks.zil, UNDERWATER-D and WRECK-1-F (all the wrecks share their rooms)
    textFirst: The parser can quote the words, and the wrecks without treasure have a room of the same name.
  - id: 90
    milestone: The line is tied to the chest of gold, or the player holds the stamps, dry and safe from the leak.
    when:
      any:
        - { object: SAFETY-LINE, in: TREASURE-CHEST }
        - all:
            - { object: GLASS-CASE, in: ADVENTURER }
            - { not: { object: STAMPS, has: RMUNGBIT } }
            - any:
                - { global: DEPTH, is: 0 }
                - all:
                    - { global: WATER-IN-CASE, is: 0 }
                    - { object: PUTTY, in: GLASS-CASE }
                    - { global: NO-HOLE-PLUGGED, is: 0 }
    scorer1:
      any:
        - { object: SAFETY-LINE, in: TREASURE-CHEST }
        - all: [{ object: GLASS-CASE, in: ADVENTURER }, { not: { object: STAMPS, has: RMUNGBIT } }]
    source: >-
      wrecks.zil, GENERIC-CHEST-F, GLASS-CASE-F and UNDERWATER-U; events.zil, I-CASE-LEAK; island.zil, PUTTY-F (the
      cracked case soaks the stamps unless it is drained and then sealed)
    textFirst: The string is the line swinging into view, before anything is tied to it.
    stateFirst: The stamps are carried up without the line.
  - id: 100
    milestone: The player is back aboard with the treasure, and has no traitor to fear.
    when:
      all:
        - { ran: FINISH }
        - { global: DEPTH, is: 0 }
        - any:
            - { object: SAFETY-LINE, in: TREASURE-CHEST }
            - all: [{ object: GLASS-CASE, in: ADVENTURER }, { not: { object: STAMPS, has: RMUNGBIT } }]
        - any: [{ not: { global: WEASEL-BLOWN, is: 0 } }, { object: ENVELOPE, has: INVISIBLE }]
    source: wrecks.zil, UNDERWATER-U (the envelope stays invisible if the Weasel never sells out)
    textFirst: The gold is also shown in the ending in which the Weasel, never exposed, murders the player.
    stateFirst: The win with the stamps prints other words.
