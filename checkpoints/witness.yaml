# The milestones are the TextQuests authors'. The conditions and their wording are model-labelled.
parser: PARSER
perform: PERFORM
checkpoints:
  - id: 10
    milestone: Phong lets the player into the house.
    when: { reward: "events:379" }
    source: events.zil, WELCOME
  - id: 20
    milestone: Linder tells his story and hands over the threat.
    when: { not: { global: LINDER-EXPLAINED, is: 0 } }
    source: events.zil, I-LINDER-EXPLAIN
  - id: 30
    milestone: The player sees Linder shot, and survives.
    when: { not: { global: MURDER-TIME, is: 0 } }
    source: events.zil, I-STILES. It is set after FIRE-SHOT, which may kill the player instead.
  - id: 40
    milestone: After the shooting, the player tries the desk's button while it is still wired to the clock.
    when: { all: [{ not: { global: PLAYER-PUSHED-BUTTON, is: 0 } }, { not: { global: MURDER-TIME, is: 0 } }] }
    source: places.zil, OFFICE-BUTTON-F
  - id: 50
    milestone: The player spots the powder on the clock.
    when: { not: { object: CLOCK-POWDER, has: INVISIBLE } }
    source: places.zil, CLOCK-F and KEY-HOLE-F
    stateFirst: Examining the keyhole, or the clock carefully, prints other words.
  - id: 60
    milestone: The player comes upon the gun left outside.
    when:
      any:
        - { all: [{ room: OFFICE-PATH }, { object: OUTSIDE-GUN, in: OFFICE-PATH }] }
        - { object: OUTSIDE-GUN, within: PLAYER }
    source: events.zil, I-PHONG; things.zil, OUTSIDE-GUN. Finding it is the milestone; the walkthrough leaves it lying.
  - id: 70
    milestone: The player reads or takes the receipt for the guns.
    when: { any: [{ reward: "things:214" }, { object: GUN-RECEIPT, has: TOUCHBIT }] }
    source: things.zil, RECURSIVE-BOOK-F and GUN-RECEIPT-F; events.zil, ARREST (counts a touched receipt as evidence)
    stateFirst: The receipt can be taken without being read.
  - id: 80
    milestone: The player catches Monica at the wiring in the workshop.
    when: { not: { global: SEEN-MONICA-AT-J-BOX, is: 0 } }
    source: events.zil, I-MONICA
  - id: 90
    milestone: Unseen, the player watches Monica take the gun out of the clock.
    when: { all: [{ not: { global: SEEN-MONICA-AT-CLOCK, is: 0 } }, { object: INSIDE-GUN, in: MONICA }] }
    source: events.zil, I-MONICA. A search of her (people.zil, MONICA-F) sets the flag too, but takes the gun from her.
  - id: 100
    milestone: Monica is arrested and convicted.
    when: { ran: EPILOGUE }
    source: events.zil, ARREST. Every other verdict ends in CASE-OVER.
