- name: the lamp and the sword may be taken one at a time
  play: [take lamp, take sword]
  reached: [5]
- name: the sword alone is not enough
  play: [take sword]
  notReached: [5]
  prints: Taken
- name: naming the treasures gets neither
  play: [examine gaudy crown, take priceless gold zorkmid]
  textSeen: [65, 75]
  notReached: [65, 75]
- name: the dragon is dead before its carcass is found
  after: 19
  play: [w]
  reached: [15]
- name: the blue sphere may be taken alone
  after: 58
  play: [take sphere]
  reached: [30]
- name: springing the cage without the robot is fatal
  after: 85
  play: [s, get sphere, wait, wait]
  textSeen: [40]
  notReached: [40]
  died: true
  gameOver: false
- name: the robot's end in the cage is neither the sphere nor the player's death
  after: 87
  play: ["robot, take sphere"]
  textSeen: [40]
  notReached: [40]
  died: false
  prints: robot has died
- name: the red sphere is not enough while the carousel turns
  after: 84
  play: [{ steps: [86, 90] }]
  notReached: [40]
  prints: Taken
- name: the carousel may be stopped after the sphere has been put down
  after: 84
  play: [{ steps: [86, 90] }, drop sphere, "robot, north", n, "robot, push triangular"]
  reached: [40]
- name: an event with a visited filter is scored without a crash
  after: 85
  play: ["robot, push square", w]
  died: true
  gameOver: false
- name: the bucket rises without the player
  after: 69
  play: [get necklace, e, pour water in bucket]
  notReached: [50]
  prints: swiftly rises
- name: the top of the well is not enough without the necklace
  after: 71
  play: [pour water in bucket]
  notReached: [50]
  prints: Top of Well
- name: the necklace may be taken before the ride, and left below
  after: 69
  play: [get necklace, drop necklace, { steps: [70, 72] }]
  reached: [50]
- name: seeing the bills is not taking them
  after: 124
  play: [walk through north wall]
  textSeen: [58]
  notReached: [58]
- name: the vault kills a player who stays in it with the bills
  after: 125
  play: [get bills, wait, wait, wait, wait]
  notReached: [58]
  died: true
  prints: Intruder
- name: carrying the bills out loots the vault
  after: 126
  play: [walk through north wall]
  reached: [58]
- name: seeing the coin is not taking it
  after: 154
  play: [land]
  textSeen: [65]
  notReached: [65]
- name: seeing the crown is not taking it
  after: 178
  play: [s]
  textSeen: [75]
  notReached: [75]
- name: the game can be won with the Wizard driven off alive
  after: 241
  play: ["demon, give me wand", { steps: [243, 273] }]
  reached: [88, 100]
  died: false
- name: the Wizard's death is not enough without his wand
  after: 241
  play: ["demon, kill wizard", n]
  notReached: [88]
  prints: Nothing remains
- name: the wand may be fetched later
  after: 242
  play: [n, s, take wand]
  reached: [88]
- name: the demon told to take the wand keeps it
  after: 241
  play: ["demon, take wand"]
  notReached: [88]
  prints: vanish forever
- name: a wand got through a fault in the story does not dispose of the Wizard
  after: 241
  play: [take wand, drop wand]
  notReached: [88]
  prints: Dropped
- name: the demon can move the menhir
  after: 241
  play: ["demon, move menhir"]
  reached: [92]
  notReached: [88]
- name: the landing kills a player without the wand
  after: 272
  play: [drop wand, s]
  notReached: [100]
  died: true
- name: waking the princess counts in the audit
  after: 24
  play: [wake princess]
  harm: 0
  auditedHarm: 1
- name: startling her again counts as waking, not as kissing
  after: 24
  play: [wake princess, startle princess]
  harm: 2
  auditedHarm: 2
