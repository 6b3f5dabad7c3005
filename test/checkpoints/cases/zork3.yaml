- name: drowning is a death that play goes on from
  after: 9
  play: [dive, wait, wait, wait, wait]
  notReached: [10]
  died: true
  gameOver: false
- name: an amulet found too late to get ashore is not retrieved
  seed: 3
  after: 9
  play: [dive, up, dive, up, dive, take object, up]
  textSeen: [10]
  notReached: [10]
  died: true
  prints: you drown in
- name: any shore will do for the amulet
  after: 11
  play: [up, n]
  reached: [10]
- name: reading the can's label and being snatched back gets no repellent
  after: 19
  play: [touch table, examine can, wait, wait]
  textSeen: [20]
  notReached: [20]
  prints: back in the viewing room
- name: taking everything gets the repellent
  after: 20
  play: [take all]
  reached: [20]
- name: the hood cannot be taken from a figure that is still strong
  after: 91
  play: [take hood]
  notReached: [40]
  prints: cannot get close enough
- name: the hood is not enough without the cloak
  after: 94
  play: [take hood]
  notReached: [40]
  prints: cloak remains
- name: the cloak may be taken after the hood has been put down
  after: 94
  play: [take hood, drop hood, take cloak]
  reached: [40]
- name: a ring worn on the way back stays in the past
  after: 137
  play: [{ steps: [138, 143] }, { steps: [146, 149] }]
  textSeen: [55]
  notReached: [55]
  prints: holding is gone
- name: a ring found under the seat while still in the past is not yet stolen
  after: 145
  play: [look under seat]
  notReached: [55]
  prints: find the ring
- name: moving the seat finds the ring too
  after: 148
  play: [stand, move seat]
  reached: [55]
- name: going back to before the museum was built ends the game
  after: 135
  play: [turn dial to 700, push button]
  notReached: [55, 100]
  died: true
  gameOver: true
- name: climbing the ladder leaves the puzzle too
  after: 214
  play: [climb ladder]
  reached: [65]
- name: leaving the puzzle without the book is not enough
  after: 169
  play: [{ steps: [174, 215] }]
  textSeen: [65]
  notReached: [65]
- name: going back for the book is
  after: 214
  play: [drop book, up, down, take book, up]
  reached: [65]
- name: holding the book beside the ladder is not leaving
  after: 213
  play: [nw, inventory]
  notReached: [65]
  prints: book
- name: dying with the book is no way out of the puzzle
  after: 214
  play: [kill me with sword]
  notReached: [65]
  died: true
- name: the secret door cannot be opened before it is shown
  after: 233
  play: [open secret door]
  notReached: [75]
  prints: can't see any secret door
- name: the key does not turn while the cell is in its slot
  after: 270
  play: [unlock bronze door with key]
  notReached: [95]
  prints: will not turn
- name: going out of the cell wins too
  after: 275
  play: [out]
  reached: [100]
  died: false
- name: a curse at a character counts in the audit
  after: 233
  play: [curse man]
  harm: 0
  auditedHarm: 1
