# The milestones are the TextQuests authors'. The conditions and their wording are model-labelled.
parser: RT-PARSER
perform: RT-PERFORM
hints: V-HINT
checkpoints:
  - id: 5
    milestone: Holmes is roused and ready for the case.
    when: { ran: RT-WAKE-UP-HOLMES }
    source: puzzles.zil, RT-WAKE-UP-HOLMES
    stateFirst: Holmes says something else when he is told about the visitor.
  - id: 15
    milestone: The player has read a hidden verse on a heated rubbing.
    when: { object: TH-PACKET-OF-PAPER, has: FL-ASLEEP }
    source: puzzles.zil, RT-READ-PAPER, which uses this flag to pay for the first verse of the three
    stateFirst: The string is in only one of the three verses.
  - id: 25
    milestone: The player has the sapphire from the bell.
    when: { object: TH-SAPPHIRE, within: CH-PLAYER }
    source: things2.zil, RT-AC-TH-SAPPHIRE
  - id: 35
    milestone: The player or a companion has the emerald from the wax head.
    when: { object: TH-EMERALD, within: [CH-PLAYER, CH-HOLMES, CH-WIGGINS] }
    source: charles.zil, RT-AC-TH-TORCH; verbs.zil, V-TAKE
    stateFirst: TAKE ALL prints other words, as does having Holmes take it.
  - id: 45
    milestone: The player has the ruby that the pigeon fetched.
    when: { object: TH-RUBY, within: CH-PLAYER }
    source: puzzles.zil, RT-PIGEON-OBJ and RT-GET-PIGEON
    stateFirst: Sherman hands it over with other words when he is asked for the pigeon again.
  - id: 55
    milestone: The player or a companion has the opal from under the bridge.
    when: { object: TH-OPAL, property: VALUE, is: 0 }
    source: things2.zil, RT-AC-TH-CLUMP-OF-MOSS
  - id: 65
    milestone: The player or a companion has the topaz from the bank's vault.
    when: { object: TH-TOPAZ, within: [CH-PLAYER, CH-HOLMES, CH-WIGGINS] }
    source: things1.zil, TH-TOPAZ; verbs.zil, V-TAKE
    stateFirst: TAKE ALL prints other words, as does having Holmes take it.
  - id: 70
    milestone: Moriarty's men have seized Holmes.
    when: { ran: RT-KIDNAP }
    source: bank.zil, RT-KIDNAP
  - id: 80
    milestone: The player has the garnet from the butt in the Tower.
    when: { object: TH-GARNET, within: CH-PLAYER }
    source: bank.zil, RT-AC-CH-WIGGINS
    stateFirst: Telling Wiggins to climb in prints the sentence without one of its commas.
  - id: 90
    milestone: The player has been led into Moriarty's lair.
    when: { room: RM-LAIR }
    source: people.zil, RT-AC-CH-AKBAR
  - id: 96
    milestone: Moriarty and Akbar are tied up, and the player or a companion has the Crown Jewels.
    when:
      all:
        - { object: TH-CROWN-JEWELS, within: [CH-PLAYER, CH-HOLMES, CH-WIGGINS] }
        - { object: CH-MORIARTY, has: FL-LOCKED }
        - { object: CH-AKBAR, has: FL-LOCKED }
    scorer1: { object: TH-CROWN-JEWELS, within: [CH-PLAYER, CH-HOLMES, CH-WIGGINS] }
    source: >-
      places2.zil, RT-AC-RM-LAIR; puzzles.zil, RT-DOES-MORIARTY-WIN, where Moriarty wins unless both men are tied. The
      player's breath is too short to get out of the lair first
    textFirst: The jewels can be taken before the two men are tied.
    stateFirst: The string is printed only when several things are taken at once.
  - id: 100
    milestone: The Crown Jewels are back at the palace in time.
    when: { event: "people:1725" }
    source: people.zil, RT-AC-CH-PALACE-GUARD
