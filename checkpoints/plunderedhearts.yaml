# The milestones are the TextQuests authors'. The conditions and their wording are model-labelled.
parser: PARSER
perform: PERFORM
checkpoints:
  - id: 8
    milestone: The player has climbed from the cabin to the deck.
    when: { room: POOP }
    source: ship.zil, POOP
  - id: 16
    milestone: The fuse in the hold is put out.
    when: { event: "ship:1032" }
    source: ship.zil, GATE-F; the marker is printed only for a rag soaked in water
  - id: 24
    milestone: The anchor is dropped.
    when: { not: { object: ANCHOR, in: BOWSPRIT } }
    source: ship.zil, LEVER-F, the only routine that moves the anchor
  - id: 32
    milestone: The player has floated to the island's shore.
    when: { room: SHALLOWS }
    source: ship.zil, SHALLOWS
  - id: 40
    milestone: The portrait in the library has opened.
    when: { object: PORTRAIT, has: MUNGBIT }
    source: island.zil, GLOBE-F, which sets the bit on the first opening
  - id: 48
    milestone: The player has got past the crocodile.
    when: { room: DUNGEON }
    source: island.zil, CROC-EXIT; the crocodile may be drugged or muzzled
  - id: 56
    milestone: The player has reached her father in his cell.
    when: { event: "island:3469" }
    source: island.zil, CELL-4-F
  - id: 64
    milestone: The player has danced with Lafond and been summoned to his room.
    when:
      all:
        - { ever: { global: PARTNER, is: LAFOND } }
        - any: [{ not: { object: BUTLER, in: FOYER } }, { room: LAFS-ROOM }]
    scorer1: { global: PARTNER, is: LAFOND }
    source: >-
      extras.zil, I-LDANCE and I-SUMMONS, which waits until her father is found; island.zil, FOYER-F. The butler leaves
      the foyer once he has given the message. Going to the room before he finds her counts too
    textFirst: The string comes as the dance begins, and the summons some turns after it ends.
    stateFirst: He names himself in other words if his first request is not accepted.
  - id: 72
    milestone: The ship has answered the player's signal.
    when:
      all:
        - { ran: SIGNAL-SHIP }
        - { room: LAFS-ROOM }
        - { not: { object: SHIP, has: MUNGBIT } }
    source: ship.zil, SIGNAL-SHIP; it works from this room only, and not if the ship has blown up
  - id: 80
    milestone: Jamison is revived and out of his chains.
    when: { ran: NICK-RUNS-OFF }
    scorer1: { all: [{ ran: REVIVE-HERO }, { room: DUNGEON }] }
    source: clothes.zil, REVIVE-HERO; island.zil, MANACLES-F. Whichever comes second calls NICK-RUNS-OFF
    textFirst: He can be revived while he is still chained.
  - id: 90
    milestone: The player has swung into Lafond and ended the duel.
    when: { event: "island:2525" }
    source: island.zil, ROPE-F; the marker is printed only by the swing that succeeds
    textFirst: The string also opens the three mistimed swings, which end the game.
  - id: 100
    milestone: Crulley is stopped, and the lovers sail away together.
    when: { ran: FINALE }
    source: >-
      extras.zil, FINALE, which follows the pistol shot (PISTOL-F) or the slung stone (ship.zil, STONE-F). The two other
      titled endings are losses: the player is shot dead, or rows off and leaves her friends to be massacred
    textFirst: FINISH prints the string for any ending with 25 points, the two losses included.
    stateFirst: FINISH leaves the string out of a win with fewer than 25 points.
