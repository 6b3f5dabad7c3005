# The milestones are the TextQuests authors'. The conditions and their wording are model-labelled.
# JIGS-UP is also the ordinary way out of a scene, so it is no sign of a death. Every real one ends the game,
# one step later, after a prompt to press a key.
parser: PARSER
perform: PERFORM
checkpoints:
  - id: 5
    milestone: Prosser has taken Arthur's place in the mud.
    when: { not: { global: PROSSER-LYING, is: 0 } }
    source: earth.zil, I-FORD
  - id: 15
    milestone: The player has left the Earth alive.
    when: { ran: LEAVE-EARTH }
    source: globals.zil, GREEN-BUTTON-F (its other caller ends Ford's scene, which comes later)
  - id: 30
    milestone: The babel fish is in the player's ear.
    when: { object: BABEL-FISH, in: PROTAGONIST }
    source: vogon.zil, DISPENSER-BUTTON-F
  - id: 40
    milestone: The player has the plotter.
    when: { object: PLOTTER, within: PROTAGONIST }
    source: vogon.zil, GLASS-CASE-OPENS
    textFirst: The string is the case opening, and the player can be thrown off the ship before taking the plotter.
  - id: 50
    milestone: The player is aboard the Heart of Gold.
    when: { room: ENTRY-BAY }
    source: globals.zil, DARK-FUNCTION and LEAVE-DARK
  - id: 60
    milestone: The player has kept looking until the engine room shows its contents.
    when: { global: LOOK-COUNTER, atLeast: 3 }
    source: heart.zil, ENGINE-ROOM-F
  - id: 70
    milestone: The player has taken the interface from the Beast's lair.
    when: { object: NUT-COM-INTERFACE, within: PROTAGONIST }
    source: unearth.zil, NUT-COM-INTERFACE-F and SKELETON
    textFirst: The string is the sight of the skeleton that holds it.
  - id: 75
    milestone: The spare drive has got rid of the missiles.
    when: { object: TEA, in: SLOT }
    source: heart.zil, SWITCH-F (the tea is delivered by this branch, and is out of reach until then)
  - id: 80
    milestone: The player has collected the real tea.
    when: { not: { object: TEA, in: [PAD, SLOT] } }
    source: globals.zil, TEA-F; heart.zil, SWITCH-F (its mere delivery is the same event as 75)
    stateFirst: The string describes the cup only once it has been taken and left in a room.
  - id: 90
    milestone: The player has entered Marvin's room and survived his gloom.
    when: { object: PANTRY, has: REVISITBIT }
    source: heart.zil, PANTRY-F
  - id: 95
    milestone: Marvin has freed the hatch.
    when: { global: MARVIN-COUNTER, is: 4 }
    source: heart.zil, MARVIN-F
  - id: 100
    milestone: The player has walked out onto Magrathea.
    when: { all: [{ room: RAMP }, { ran: FINISH }] }
    source: heart.zil, RAMP-F
