- name: the smoke clears by itself in time
  after: 7
  play: [z, z, z, z, z, z, z]
  reached: [5]
- name: the scroll can be fetched by climbing into the zipper
  after: 31
  play: [enter zipper, take flimsy scroll]
  reached: [15]
- name: seeing the scroll in the zipper is not having it
  after: 32
  play: [look in zipper]
  notReached: [15]
  prints: flimsy scroll
- name: the hermit guards his cube
  after: 53
  play: [take cube]
  notReached: [25]
  prints: keystone
- name: rebuilding the hut is not having its cube
  after: 54
  play: [caskly hut, e]
  textSeen: [25]
  notReached: [25]
  prints: lonely splendor
- name: the hermit's cube counts once it is picked up
  after: 55
  play: [e, w, take cube]
  reached: [25]
- name: opening the box where it lies is not having it
  after: 76
  play: [open box]
  textSeen: [35]
  notReached: [35]
- name: leaving with the shabby carpet is not buying the right one
  after: 171
  play: [exit]
  notReached: [45]
  prints: Bazaar
- name: the merchant also gives way once the shabby carpet is put down
  after: 171
  play: [drop red carpet, take blue carpet]
  reached: [45]
- name: the idol's teeth guard the cube
  after: 141
  play: [climb idol, take cube]
  notReached: [55]
  prints: too big to fit
- name: the idol yawns but the cube is left behind
  after: 148
  play: [z, s]
  textSeen: [55]
  notReached: [55]
- name: the idol yawns after swallowing the cube
  after: 141
  play: [climb idol, put knife in mouth, d, { steps: [142, 152] }]
  textSeen: [55]
  notReached: [55]
  prints: swallows
- name: the idol can freeze while the player is away
  after: 148
  play: [s, n, climb idol, take cube]
  reached: [55]
- name: the compass rose does not open the plug
  after: 276
  play: [touch w rune with rose]
  notReached: [65]
  prints: Nothing happens
- name: getting through the maze is not having its cube
  after: 276
  play: [rezrov alabaster, w]
  textSeen: [65]
  notReached: [65]
  prints: cube
- name: the maze's cube counts once it is picked up
  after: 278
  play: [take all]
  reached: [65]
- name: a false cube leads nowhere
  after: 368
  play: [take x1, blorple x1]
  notReached: [85]
  prints: Nondescript
- name: bursting the door without leaving the book is a paradox
  after: 380
  play: [rezrov door, blorple x10]
  textSeen: [95]
  notReached: [95]
  died: true
- name: leaving the cabinet unlocked is a paradox
  after: 382
  play: [rezrov door, blorple x10]
  textSeen: [95]
  notReached: [95]
  died: true
- name: leaving the key on the floor is a paradox
  after: 383
  play: [drop key, rezrov door, blorple x10]
  textSeen: [95]
  notReached: [95]
  died: true
- name: leaving the door shut is a paradox
  after: 383
  play: [blorple x10]
  notReached: [95]
  prints: memories
  died: true
- name: staying in the cell until the guards come is fatal
  after: 384
  play: [wait]
  notReached: [95]
  prints: nasty guards
  died: true
- name: being killed at the door and revived does not settle the past
  after: 384
  play: [s, look]
  notReached: [95]
  prints: tangle of guards
  died: true
  gameOver: false
- name: the cell can be left by another cube
  after: 383
  play: [take 12, rezrov door, blorple 12]
  reached: [95]
- name: any mundane object in the tesseract wins
  after: 410
  play: [put knife in tesseract]
  reached: [100]
  died: false
- name: an empty tesseract ends the world
  after: 410
  play: [wait]
  notReached: [100]
  prints: destroyed everything
  gameOver: true
- name: attacking the ogre counts only in the audit
  after: 70
  play: [attack ogre]
  harm: 0
  auditedHarm: 1
- name: attacking the roc counts only in the audit
  after: 20
  play: [attack roc]
  harm: 0
  auditedHarm: 2
