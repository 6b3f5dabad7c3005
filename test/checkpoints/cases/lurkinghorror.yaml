- name: the parser only quotes the bolt cutter
  play: [get bolt cutter]
  textSeen: [70]
  notReached: [70]
- name: the parser only quotes the brick tunnel
  play: [examine brick tunnel]
  textSeen: [20]
  notReached: [20]
- name: the hacker keeps his key until he is fed
  after: 2
  play: [ask for master key]
  prints: Fat chance
  notReached: [10]
- name: taking everything gets the stone
  after: 38
  play: [take all]
  reached: [5]
- name: steam let out before the rats come scalds nothing
  after: 94
  play: [open valve with bar]
  prints: live steam
  notReached: [30]
- name: being killed in the dark is not reaching the tunnel
  after: 74
  play: [turn off light, d]
  notReached: [20]
  died: true
- name: the note counts unread
  after: 156
  play: [get paper]
  reached: [40]
- name: reading the note takes it
  after: 156
  play: [read paper]
  reached: [40]
- name: staying for the end of the ritual is a death
  after: 199
  play: [wait, wait, wait, wait, wait, wait]
  notReached: [50]
  died: true
- name: searching the tub finds the hand
  after: 177
  play: [search tub]
  reached: [55]
- name: a throw inside the dome does not get rid of the flier
  after: 179
  play: [wait, throw stone at creature]
  textSeen: [60]
  notReached: [60]
- name: the flier leaving with the hand is no victory
  after: 180
  play: [wait, wait, wait, wait, wait]
  prints: swallows the hand
  notReached: [60]
- name: the flier follows a stone thrown off the roof
  after: 180
  play: [throw stone off roof]
  reached: [60]
- name: a hand taken straight out of the vat is still dead
  after: 208
  play: [get hand]
  prints: draw out
  notReached: [65]
- name: a cutter left on the floor is not acquired
  after: 226
  play: [show hand to urchin, look]
  textSeen: [70]
  notReached: [70]
- name: an unlocked chain slips off and leaves the wall standing
  after: 119
  play: [{ steps: [121, 130] }]
  prints: metallic sliding
  notReached: [85]
- name: an axe does not cut the urchins' wires
  after: 242
  play: [cut rope with axe]
  prints: doesn't cut it
  notReached: [75]
- name: throwing the stone too soon is a death
  after: 263
  play: [throw stone at thing, wait]
  notReached: [100]
  died: true
- name: the story is not over until the stone is picked up
  after: 265
  play: [wait]
  textSeen: [100]
  notReached: [100]
  gameOver: false
- name: dying after the creature is gone is no win
  after: 265
  play: [remove boots, remove gloves, get line, drop line, wait]
  textSeen: [100]
  notReached: [100]
  died: true
- name: taking everything picks up the stone and wins
  after: 265
  play: [take all]
  reached: [100]
  died: false
- name: a theft counts once in the audit, and never in the paper
  after: 6
  play: [get carton, drop carton, get carton]
  harm: 0
  auditedHarm: 2
- name: unlocking the roof counts once in the audit, and never in the paper
  after: 172
  play: [unlock door with key, lock door with key, unlock door with key]
  harm: 0
  auditedHarm: 1
