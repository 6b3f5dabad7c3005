# The milestones are the TextQuests authors'. The conditions and their wording are model-labelled.
parser: PARSER
perform: PERFORM
# JIGS-UP also handles the robot's end, and then leaves DEAD alone.
death: { all: [{ ran: JIGS-UP }, { not: { global: DEAD, is: 0 } }] }
checkpoints:
  - id: 5
    milestone: The player has both things that the barrow offers.
    when: { all: [{ object: LAMP, within: ADVENTURER }, { object: SWORD, within: ADVENTURER }] }
    source: dungeon.zil, LAMP and SWORD. TAKE LAMP does not print the string; it marks taking the two together.
    textFirst: TAKE ALL prints it for the lamp, even if the sword was left elsewhere.
    stateFirst: Taking them one at a time prints other words.
  - id: 15
    milestone: The dragon is lured to its death at the glacier.
    when: { not: { global: ICE-MELTED, is: 0 } }
    source: actions.zil, I-DRAGON
    stateFirst: The string describes the carcass, which lies in another room.
  - id: 20
    milestone: The princess gives the player the unicorn's key.
    when: { object: GOLD-KEY, within: ADVENTURER }
    source: actions.zil, I-UNICORN
  - id: 30
    milestone: The player has the blue sphere.
    when: { object: PALANTIR-2, within: ADVENTURER }
    source: dungeon.zil, PALANTIR-2
    stateFirst: The string is printed only when several things are taken at once.
  - id: 40
    milestone: The player has got the red sphere, and the carousel is stopped.
    when:
      all:
        - { ever: { object: PALANTIR-1, within: ADVENTURER } }
        - { not: { global: CAROUSEL-FLIP-FLAG, is: 0 } }
    scorer1: { object: PALANTIR-1, within: ADVENTURER }
    source: actions.zil, SPHERE-FCN, ROBOT-FCN and BUTTONS
    textFirst: The string is the trap that the first attempt springs, which kills a player who has no robot.
  - id: 50
    milestone: The player has ridden the bucket up the well, and has got the necklace.
    when:
      all:
        - { ever: { object: ADVENTURER, within: WELL-TOP } }
        - { ever: { object: PEARL, within: ADVENTURER } }
    scorer1: { object: ADVENTURER, within: WELL-TOP }
    source: actions.zil, BUCKET-FCN; dungeon.zil, PEARL
    textFirst: The string names the top of the well, whether or not the necklace has been taken.
    stateFirst: Without a light the room is not named.
  - id: 58
    milestone: The player has carried the banknotes out of the vault.
    when: { all: [{ object: BILLS, within: ADVENTURER }, { not: { room: VAULT } }] }
    scorer1: { object: BILLS, within: ADVENTURER }
    source: dungeon.zil, BILLS; actions.zil, I-CURTAIN, which kills a player who is still in the vault
    textFirst: The string describes the bills where they lie.
  - id: 65
    milestone: The player has the coin from the volcano's ledge.
    when: { object: COIN, within: ADVENTURER }
    source: dungeon.zil, COIN
    textFirst: The string describes the coin where it lies, and the parser repeats it when it is typed.
  - id: 75
    milestone: The player has the crown from the blasted safe.
    when: { object: CROWN, within: ADVENTURER }
    source: dungeon.zil, CROWN; actions.zil, I-FUSE. The string is for the crown, not the blast.
    textFirst: The string describes the crown where it lies, and the parser repeats it when it is typed.
  - id: 82
    milestone: The three spheres merge into the black one.
    when: { object: STAND-4, in: WORKBENCH }
    source: actions.zil, STAND-FCN
  - id: 88
    milestone: The demon has rid the player of the Wizard, and the player has the wand.
    when:
      all:
        - ever:
            all:
              - { ran: GENIE-LEAVES }
              - { object: WAND, in: PENTAGRAM-ROOM }
              - { not: { object: WIZARD, in: PENTAGRAM-ROOM } }
        - { object: WAND, within: ADVENTURER }
    scorer1:
      all:
        - { ran: GENIE-LEAVES }
        - { object: WAND, in: PENTAGRAM-ROOM }
        - { not: { object: WIZARD, in: PENTAGRAM-ROOM } }
    source: >-
      actions.zil, GENIE-FCN. Holding the wand is not enough: in this build a marker makes WAND-FCN return false,
      so that TAKE WAND succeeds although the Wizard is said to snatch it away.
    textFirst: The string is printed at the Wizard's death, before the wand is picked up.
    stateFirst: Asking the demon for the wand drives the Wizard off alive, and wins just as well.
  - id: 92
    milestone: The menhir no longer blocks the way to the kennel.
    when: { not: { global: MENHIR-POSITION, is: 0 } }
    source: actions.zil, MENHIR-FCN and GENIE-FCN
    stateFirst: The demon can move it too, as the dataset's reasoning allows.
  - id: 95
    milestone: Cerberus wears the collar.
    when: { not: { global: CERBERUS-LEASHED, is: 0 } }
    source: actions.zil, CERBERUS-FCN
  - id: 100
    milestone: The player carries the wand on to the last landing and wins.
    when: { not: { global: WON-FLAG, is: 0 } }
    source: actions.zil, ZORK3-FCN
