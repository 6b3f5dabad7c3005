# The milestones are the TextQuests authors'. The conditions and their wording are model-labelled.
parser: PARSER
checkpoints:
  - id: 10
    milestone: The player has stepped out of the truck onto the station.
    when: { room: DOCKING-BAY-2 }
    source: station.zil, DOCKING-BAY-2
  - id: 20
    milestone: The hatch to the village is open.
    when: { object: IRIS-HATCH, has: OPENBIT }
    source: globals.zil, FORM-SLOT-F
  - id: 30
    milestone: The player is inside the armory.
    when: { room: ARMORY }
    source: station.zil, ARMORY
  - id: 40
    milestone: The chapel's star is open, showing its diode.
    when: { object: STAR, has: OPENBIT }
    source: station.zil, STAR-F
  - id: 50
    milestone: The ostrich has knocked the timer out of the dispenser.
    when: { object: TIMER, in: PX }
    source: station.zil, OSTRICH-INTO-DISPENSER
  - id: 60
    milestone: The player has survived Plato's attack.
    when: { all: [{ global: PLATO-ATTACK-COUNTER, atLeast: 5 }, { global: STUNNED, is: 0 }] }
    source: station.zil, I-PLATO-ATTACK, whose fifth turn either frees or kills the player
  - id: 70
    milestone: The explosive has opened the commander's safe.
    when: { object: SAFE, has: OPENBIT }
    source: interrupts.zil, I-TIMER
    stateFirst: The string is in the safe's description, which is seen only on coming back.
  - id: 80
    milestone: The player has come down the air shaft to the lowest level.
    when: { room: COMPUTER-CONTROL }
    source: station.zil, GRATING-F
  - id: 85
    milestone: The jammer has stopped the exercise machine.
    when: { object: FORKLIFT, in: COMPUTER-CONTROL }
    source: station.zil, I-EXERCISE-MACHINE, where the forklift arrives as the machine freezes
  - id: 90
    milestone: The player has reached the pyramid's factory.
    when: { room: FACTORY }
    source: station.zil, FACTORY
  - id: 95
    milestone: The player has shot Floyd in the factory.
    when: { not: { global: FLOYD-SHOT, is: 0 } }
    source: ship.zil, FLOYD-F
  - id: 100
    milestone: The foil has destroyed the pyramid.
    when: { event: "station:3949" }
    source: station.zil, PYRAMID-F
