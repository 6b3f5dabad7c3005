- name: staying aboard is a death
  after: 8
  play: [wait, wait, wait, wait, wait, wait]
  notReached: [10]
  died: true
- name: jumping the rift does not cross it
  after: 64
  play: [jump into rift]
  notReached: [30]
  died: true
- name: a ladder that is not extended falls into the rift
  after: 65
  play: [put ladder across rift, n]
  prints: plunges
  notReached: [30]
- name: searching the robot does not wake it
  after: 214
  play: [search robot, wait]
  prints: card
  notReached: [20]
- name: Floyd wakes even if the player has walked on
  after: 216
  play: [nw, n]
  reached: [20]
- name: the first dose of coolant is only half the repair
  after: 143
  play: [empty flask into funnel]
  prints: except one
  notReached: [45]
- name: the fried board does not repair the defences
  after: 282
  play: [put fried board in panel]
  prints: clicks
  notReached: [60]
- name: the good bedistor does not fit while the fused one is in
  after: 288
  play: [put good bedistor in cube]
  prints: in the way
  notReached: [70]
- name: leaving the lab door open behind Floyd is a death
  after: 307
  play: [open door, examine floyd]
  textSeen: [75]
  notReached: [75]
  died: true
- name: the lab door may be left to close by itself
  after: 308
  play: [wait, get card]
  reached: [75]
- name: the card that Floyd drops has still to be picked up
  after: 308
  play: [close door, w]
  prints: dropping the mini card
  notReached: [75]
- name: the card can be fetched later
  after: 309
  play: [w, e, get card]
  reached: [75]
- name: getting the card by reading it through the window is no sacrifice
  after: 304
  play: [read mini card]
  prints: Taking the miniaturization
  notReached: [75]
- name: Floyd shut in the lab brings no card
  after: 307
  play: [wait]
  prints: wild scream
  notReached: [75]
- name: the wrong laser setting destroys the relay
  after: 331
  play: [turn dial to 2, shoot speck with laser]
  prints: plastic shards
  notReached: [85]
- name: the mutants catch a player who stops short of the elevator
  after: 366
  play: [wait]
  notReached: [95]
  died: true
- name: the mutants follow the player into the open elevator
  after: 366
  play: [s, wait]
  prints: storming straight
  textSeen: [95]
  notReached: [95]
  died: true
- name: the elevator's button shuts the mutants out
  after: 366
  play: [s, push button]
  reached: [95]
  died: false
- name: saving the planet but being stranded without communications is a win
  after: 194
  play: [empty flask, { steps: [196, 372] }]
  prints: given up and departed
  reached: [100]
  notReached: [45]
  died: false
- name: saving the planet but being stranded without defences is a win
  after: 282
  play: [drop shiny board, { steps: [284, 372] }]
  prints: meteor defenses
  reached: [100]
  notReached: [60]
  died: false
- name: being rescued from a doomed planet is a loss
  after: 289
  play: [drop good bedistor, { steps: [291, 372] }]
  prints: doomed world
  notReached: [70, 100]
  gameOver: true
- name: being stranded on a doomed planet is a loss
  after: 282
  play: [drop shiny board, { steps: [284, 289] }, drop good bedistor, { steps: [291, 372] }]
  prints: all in vain
  notReached: [60, 70, 100]
  gameOver: true
