# The milestones are the TextQuests authors'. The conditions and their wording are model-labelled.
parser: PARSER
perform: PERFORM
checkpoints:
  - id: 10
    milestone: The player has escaped the ship and climbed out of the sea.
    when: { room: CRAG }
    source: compone.zil, CRAG
  - id: 20
    milestone: Floyd has come to life.
    when: { not: { global: FLOYD-REACTIVATED, is: 0 } }
    source: compone.zil, FLOYD-COMES-ALIVE, which sets the flag the first time too
    stateFirst: He wakes a little after he is switched on, and greets the player only if they stayed.
  - id: 30
    milestone: The player has crossed the rift.
    when: { room: ADMIN-CORRIDOR-N }
    source: compone.zil, ADMIN-CORRIDOR-N
  - id: 40
    milestone: The player has ridden the upper elevator to the tower.
    when: { room: TOWER-CORE }
    source: compone.zil, TOWER-CORE
  - id: 45
    milestone: The communications system is repaired.
    when: { not: { global: COMM-FIXED, is: 0 } }
    source: compone.zil, CHEMICAL-FLUID-F
  - id: 50
    milestone: The player has reached the shuttle platform at Kalamontee.
    when: { room: KALAMONTEE-PLATFORM }
    source: compone.zil, KALAMONTEE-PLATFORM
  - id: 55
    milestone: The player has reached the shuttle platform at Lawanda.
    when: { room: LAWANDA-PLATFORM }
    source: comptwo.zil, LAWANDA-PLATFORM
  - id: 60
    milestone: The planet's defences are repaired.
    when: { not: { global: DEFENSE-FIXED, is: 0 } }
    source: comptwo.zil, ACCESS-PANEL-F
  - id: 70
    milestone: Course control is repaired.
    when: { not: { global: COURSE-CONTROL-FIXED, is: 0 } }
    source: comptwo.zil, CUBE-F
  - id: 75
    milestone: The player has the card that Floyd brought out of the lab at the cost of his life.
    when: { all: [{ ever: { event: "comptwo:2027" } }, { object: MINI-CARD, within: ADVENTURER }] }
    scorer1: { event: "comptwo:2027" }
    source: >-
      comptwo.zil, I-FLOYD-FORAY; the marker is printed as he dies and drops the card. MINI-CARD-F overlooks READ, which
      takes the card through the window with no sacrifice
    textFirst: The string comes while the door is still open, before Floyd dies and the card can be picked up.
  - id: 85
    milestone: The computer is repaired.
    when: { not: { global: COMPUTER-FIXED, is: 0 } }
    source: comptwo.zil, SHOOT-SPECK
  - id: 95
    milestone: The player is in the hidden elevator, and has shut the mutants out.
    when: { not: { global: CRYO-SCORE-FLAG, is: 0 } }
    scorer1: { all: [{ room: CRYO-ELEVATOR }, { not: { ran: JIGS-UP } }] }
    source: globals.zil, CRYO-BUTTON-PSEUDO, which ends the chase; comptwo.zil, I-CHASE-SCENE
    textFirst: The string is the elevator's description, and the mutants follow the player in unless the button is pushed.
  - id: 100
    milestone: The sleepers wake on a planet that has been saved.
    when: { all: [{ room: CRYO-ANTEROOM }, { not: { global: COURSE-CONTROL-FIXED, is: 0 } }] }
    source: >-
      comptwo.zil, CRYO-ANTEROOM-F. With course control repaired the planet lives, whether the player is then rescued
      or stranded. Without it the planet is doomed, which is no win even if the player is rescued
