checkpoints:
  - id: 10
    milestone: The player has money for the ferry, or has got rid of the ferryman.
    text: That settles how you will get over the creek.
    when: { global: passage_found, is: 1 }
    source: village.inf, FindPassage
  - id: 20
    milestone: The player has crossed the Wade.
    text: You have crossed the Wade alive.
    when: { global: wade_crossed, is: 1 }
    source: ness.inf, Shingle.initial
  - id: 30
    milestone: The dog no longer guards the yard.
    text: Nothing now guards the cottage or the tower.
    when: { global: dog_passed, is: 1 }
    source: yard.inf, PassDog
  - id: 40
    milestone: The tower door is open.
    text: The oak door swings back on a smell of brass polish and cold soot.
    when: { global: tower_open, is: 1 }
    source: yard.inf, OpenTower
  - id: 45
    milestone: The store's number has been read from the gallery.
    text: You say the figures over until you have them by heart.
    when: { global: code_read, is: 1 }
    source: tower.inf, ReadCode
  - id: 55
    milestone: The store is unlocked.
    text: Four wards drop, one after another, and the iron door swings inward.
    when: { global: store_open, is: 1 }
    source: staithe.inf, TryCode
  - id: 65
    milestone: The cellar is drained.
    text: with a long gargle the store's cellar empties into it.
    when: { global: cellar_drained, is: 1 }
    source: sea-wall.inf, DrainCellar
  - id: 80
    milestone: The player has the can of oil.
    text: a whole night's light, safe in your arms.
    when: { global: oil_taken, is: 1 }
    source: sea-wall.inf, oil_can.after
  - id: 85
    milestone: The oil has been ferried over the creek.
    text: There is oil on the Ness again.
    when: { global: oil_landed, is: 1 }
    source: staithe.inf, CrossCreek
  - id: 95
    milestone: The great lamp is filled.
    text: You pour until the can is empty and the reservoir brims with oil.
    when: { global: lamp_filled, is: 1 }
    source: tower.inf, great_lamp.work
  - id: 100
    milestone: The light shows its true period and the ship comes in.
    text: The Marigold comes in over the bar with a fathom to spare
    when: { global: deadflag, is: 2 }
    source: tower.inf, LightLamp
death: { global: deadflag, is: 1 }
