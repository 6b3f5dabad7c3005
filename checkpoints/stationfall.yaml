# The milestones are the TextQuests authors'. The conditions and their wording are model-labelled.
parser: PARSER
perform: PERFORM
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
    milestone: The player has the zapgun from the armory.
    when: { object: ZAPGUN, within: PROTAGONIST }
    scorer1: { room: ARMORY }
    source: station.zil, ARMORY and ZAPGUN
    textFirst: The string is printed on entering the armory, before the gun is taken.
  - id: 40
    milestone: The player has opened the chapel's star and has its diode.
    when:
      all:
        - { object: DIODE-M, within: PROTAGONIST }
        - { any: [{ object: STAR, has: OPENBIT }, { not: { object: DIODE-M, in: STAR } }] }
    scorer1: { object: STAR, has: OPENBIT }
    source: station.zil, STAR-F and DIODE-M; the game pays the same for taking the diode and leaving the star hanging
    textFirst: The star can be opened where it hangs, and the diode left in it.
  - id: 50
    milestone: The ostrich has knocked the timer out of the dispenser.
    when: { object: TIMER, in: PX }
    source: station.zil, OSTRICH-INTO-DISPENSER
  - id: 60
    milestone: The player has survived Plato's attack.
    when: { all: [{ global: PLATO-ATTACK-COUNTER, atLeast: 5 }, { global: STUNNED, is: 0 }] }
    source: station.zil, I-PLATO-ATTACK, whose fifth turn either frees or kills the player
  - id: 70
    milestone: The player has blown the commander's safe and has its key.
    when: { all: [{ object: SAFE, has: OPENBIT }, { object: KEY, within: PROTAGONIST }] }
    scorer1: { object: SAFE, has: OPENBIT }
    source: interrupts.zil, I-TIMER; station.zil, KEY
    textFirst: The string is in the blown safe's description, which is seen before the key is taken.
  - id: 80
    milestone: The player has come down the air shaft to the lowest level.
    when: { room: COMPUTER-CONTROL }
    source: station.zil, GRATING-F
  - id: 85
    milestone: With the jammer, the player has made the exercise machine and the forklift destroy each other.
    when:
      all:
        - { room: COMPUTER-CONTROL }
        - { ever: { object: FORKLIFT, in: COMPUTER-CONTROL } }
        - { not: { object: FORKLIFT, in: COMPUTER-CONTROL } }
    scorer1: { object: FORKLIFT, in: COMPUTER-CONTROL }
    source: station.zil, I-EXERCISE-MACHINE, which brings the forklift, and JAMMER-F, which removes them both
    textFirst: The string is printed when the exercise machine freezes. The forklift then arrives, and can kill the player.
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
