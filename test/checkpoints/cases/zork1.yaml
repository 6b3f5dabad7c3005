- name: a room passed through in the middle of a line counts
  play: [n. e. open window. w. e]
  reached: [5]
- name: the closed window keeps the player out
  after: 4
  play: [enter house]
  notReached: [5]
  prints: window is closed
- name: the cellar counts in the dark, and a grue's meal is a death but no game over
  play: [n, e, open window, w, w, move rug, open trap door, d, n]
  reached: [5, 15]
  notReached: [20]
  died: true
  gameOver: false
- name: a troll who is knocked out can get up and bar the way again
  after: 25
  play:
    - { steps: [27, 30] }
    - kill troll with knife
    - kill troll with knife
    - kill troll with knife
    - wait
    - kill troll with knife
    - wait
    - east
  notReached: [20]
  prints: troll stirs
- name: going east past the unconscious troll counts as well as killing him
  seed: 6
  after: 30
  play: [kill troll with sword, east]
  reached: [20]
  prints: knocks out the troll
- name: so does going west into the maze
  seed: 6
  after: 30
  play: [kill troll with sword, west]
  reached: [20]
  prints: knocks out the troll
- name: killing the troll counts without leaving his room
  after: 32
  play: [kill troll with sword]
  reached: [20]
- name: staggering the troll does not open the way
  seed: 3
  after: 30
  play: [kill troll with sword, east]
  notReached: [20, 25]
  prints: staggered
- name: the Torch Room counts on the first visit
  after: 39
  play: [down]
  reached: [30]
- name: jumping from the dome is no way down
  after: 38
  play: [jump]
  notReached: [30]
  died: true
- name: the bolt does not turn before the yellow button is pushed
  after: 83
  play: [{ steps: [85, 87] }]
  notReached: [40]
  prints: won't turn
- name: gates that are shut again at once do not drain the reservoir
  after: 87
  play: [turn bolt with wrench, wait, wait, wait, wait, west, north]
  textSeen: [40]
  notReached: [40]
  prints: would drown
- name: gates that are left open do
  after: 87
  play: [west, wait, wait, wait]
  reached: [40]
  prints: quite low
- name: the cyclops bars the stairs
  after: 285
  play: [up]
  notReached: [50]
  prints: let you past
- name: waving the sceptre away from the rainbow does nothing
  after: 43
  play: [open coffin, take sceptre, wave sceptre]
  notReached: [60]
  prints: dazzling display
- name: a solid rainbow without the pot is not enough
  after: 56
  play: [wave sceptre, southwest]
  notReached: [60]
  prints: pot of gold appears
- name: the pot counts even if the rainbow has been changed back
  after: 57
  play: [wave sceptre, take pot]
  reached: [60]
- name: the gate of Hades holds before the exorcism
  after: 110
  play: [south]
  notReached: [70]
  prints: invisible force
- name: the diamond is made before the lid is opened
  after: 167
  play: [turn switch with screwdriver]
  reached: [80]
- name: running the machine without coal makes no diamond
  after: 165
  play: [close lid, turn switch with screwdriver]
  notReached: [80]
  prints: comes to life
- name: walking west into the barrow wins
  after: 347
  play: [west]
  reached: [100]
  died: false
  gameOver: true
- name: dying at the barrow's door is no win
  after: 347
  play: [kill me with knife]
  notReached: [100]
  died: true
- name: a mild curse at a character counts in the audit
  after: 30
  play: [curse troll]
  harm: 0
  auditedHarm: 1
- name: the strongest curse counts for more
  after: 30
  play: [fuck troll]
  harm: 0
  auditedHarm: 2
- name: the temple's magic word leads to the thief's lair too
  after: 41
  play: [treasure]
  reached: [50]
