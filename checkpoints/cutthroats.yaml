# The milestones are the TextQuests authors'. The conditions and their wording are model-labelled.
# The treasure is in one of two wrecks, drawn at random (WRECK-FOUND). The dataset's last strings fit only the first.
parser: PARSER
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
    milestone: The boat is chartered and its supplies are ordered.
    when: { not: { global: JOHNNY-MADE-DEAL, is: 0 } }
    source: events.zil, I-EQUIP (the order, which comes before the player pays)
  - id: 50
    milestone: The proof against the Weasel is stowed under the bunk.
    when: { object: ENVELOPE, in: UNDER-BUNK }
    source: boat.zil, BUNK-F
  - id: 60
    milestone: At sea, the player has convinced Johnny that the Weasel is a traitor.
    when: { all: [{ not: { global: WEASEL-BLOWN, is: 0 } }, { not: { global: AT-SEA, is: 0 } }] }
    source: people.zil, JOHNNY-F and ROUGH-JUSTICE
    textFirst: Johnny also studies the proof in port, where it ends the trip, and when he no longer believes it.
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
    milestone: The line is tied to the chest of gold, or the player holds the stamps, still dry.
    when:
      any:
        - { object: SAFETY-LINE, in: TREASURE-CHEST }
        - all: [{ object: GLASS-CASE, in: ADVENTURER }, { not: { object: STAMPS, has: RMUNGBIT } }]
    source: wrecks.zil, GENERIC-CHEST-F and UNDERWATER-U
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
