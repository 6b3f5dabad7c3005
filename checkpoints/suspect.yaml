# The milestones are the TextQuests authors'. The conditions and their wording are model-labelled.
parser: PARSER
perform: PERFORM
checkpoints:
  - id: 5
    milestone: Veronica has spilt her drink and gone out of the ballroom.
    when:
      not:
        object: VERONICA
        in:
          [
            BALLROOM-1,
            BALLROOM-2,
            BALLROOM-3,
            BALLROOM-4,
            BALLROOM-5,
            BALLROOM-6,
            BALLROOM-7,
            BALLROOM-8,
            BALLROOM-9,
          ]
    source: events.zil, I-SPILL; goal.zil, MOVE-PERSON. It happens whatever the player does.
    stateFirst: The string needs a player who stays in the ballroom and knows the fairy queen's name.
  - id: 15
    milestone: The player finds the body.
    when: { ran: CORPSE-DESC-F }
    source: people.zil, CORPSE-DESC-F (runs when the body is described, which START-ALICIA first allows)
  - id: 35
    milestone: The player has the card or the sale agreement from the office.
    when:
      any:
        - { all: [{ object: CARD, within: PLAYER }, { not: { object: CARD, has: NDESCBIT } }] }
        - { object: SALE-AGREEMENT, within: PLAYER }
    source: >-
      things.zil, WASTE-BASKET-F (the card keeps NDESCBIT until it is noticed); places.zil, SALE-FOLDER. The
      dataset's name and reasoning both accept either paper.
    stateFirst: The string is only for the card, taken by itself.
  - id: 50
    milestone: From hiding, the player watches Michael open his car's trunk.
    when: { all: [{ ran: TELL-MIKE-WALKS }, { not: { object: BMW-TRUNK, has: OPENBIT } }] }
    source: people.zil, I-MICHAEL-HIDES-FOLDER and TELL-MIKE-WALKS. He shuts it again; one left open he only notices.
  - id: 60
    milestone: The player has the trust's papers from the trunk.
    when: { any: [{ object: TRUST-FOLDER, within: PLAYER }, { object: TRUST-DOCUMENTS, within: PLAYER }] }
    source: people.zil, I-MICHAEL-HIDES-FOLDER; places.zil, TRUST-FOLDER and TRUST-DOCUMENTS
    stateFirst: The documents can be taken without their folder.
  - id: 70
    milestone: From hiding, the player watches Michael meet Marston in the library.
    when: { all: [{ ran: LIBRARY-MEETING }, { room: LIBRARY }, { global: PLAYER-HIDING, is: CHAIR }] }
    source: people.zil, LIBRARY-MEETING
  - id: 75
    milestone: The list of investors is saved from the fire.
    when: { object: INVESTOR-LIST, within: [PLAYER, DETECTIVE] }
    source: places.zil, LIST-F; people.zil, I-BURNED and DETECTIVE-F (he snatches it out if it is shown to him)
    stateFirst: The string is not printed if the detective pulls it out.
  - id: 85
    milestone: The lab's report on the glass is back, with usable fingerprints.
    when:
      { all: [{ object: GLASS-ANALYSIS, has: ALICIABIT }, { not: { object: GLASS-ANALYSIS, in: DUFFY } }] }
    source: >-
      people.zil, DUFFY-TO-LAB and I-DUFFY-RETURNS. The bit is set only if prints were asked for and the player
      has not smudged them.
    textFirst: The string is printed for any analysis of anything.
    stateFirst: If the player is away when Duffy returns, the detective keeps the report and uses other words.
  - id: 100
    milestone: Michael and Alicia are arrested and convicted.
    when: { event: "events:341" }
    source: events.zil, CASE-OVER. The marker follows this ending alone, not the one in which Michael has died.
