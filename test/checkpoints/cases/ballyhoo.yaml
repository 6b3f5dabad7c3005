- name: the radio is only mentioned while Tina keeps it
  after: 113
  play: [take radio]
  notReached: [35]
  textSeen: [35]
  prints: opposite hand

- name: tipping out the ashes uncovers the scrap
  after: 52
  play: [empty ash]
  reached: [15]

- name: looking at the ashes does not
  after: 52
  play: [examine ash]
  notReached: [15]
  prints: jet blackness

- name: the first passage through the canvas counts, whatever it prints
  after: 55
  play: [enter pleats]
  reached: [20]

- name: taking everything gets the radio
  after: 120
  play: [take all]
  reached: [35]

- name: turning back on the wire is fatal
  after: 13
  play: [w]
  notReached: [5]
  died: true
  prints: bold attempt

- name: greeting Harry without helium opens nothing
  after: 43
  play: ["harry, hello", s]
  notReached: [10]
  prints: won't budge

- name: the key is out of reach by hand
  after: 128
  play: [take key]
  notReached: [40]
  prints: not close enough

- name: the mouse escapes a bare hand
  after: 185
  play: [take mouse]
  notReached: [45]
  prints: eludes

- name: the lion guards the stand
  after: 193
  play: [move stand]
  notReached: [50]
  prints: repels you

- name: silent headphones do not calm the gorilla
  after: 167
  play: [give headphones to ape]
  notReached: [60]
  prints: lets it drop

- name: the music can be started outside the cage
  after: 166
  play: [play tape, w]
  reached: [60]

- name: the elephant bolts unseen
  after: 224
  play: ["n"]
  reached: [65]

- name: dropping in on Munrab is fatal
  after: 274
  play: [turn crank, in]
  notReached: [70]
  died: true
  prints: letter opener

- name: opening the secret panel is not going in
  after: 238
  play: [slide ticket under front]
  notReached: [75]
  prints: slides open

- name: Chelsea is seen but left in the crawl space
  after: 314
  play: [wait, wait, wait, wait]
  notReached: [90]
  textSeen: [90]
  prints: drops out of view

- name: the net arrives while the player is in the wings
  after: 334
  play: [s, wait]
  reached: [95]

- name: reaching the gorilla without music loses
  after: 358
  play: [turn radio off, { steps: [359, 363] }]
  notReached: [100]
  died: true
  prints: swan dive

- name: the game is not yet won while the player hangs from the wire
  after: 362
  play: [e, wait, wait]
  notReached: [100]
  textSeen: [100]
  gameOver: false
  prints: grip loosen

- name: hanging on to the last wins too
  after: 363
  play: [wait, wait, wait]
  reached: [100]
  died: false
  gameOver: true

- name: letting the gorilla's music run out is audited harm
  after: 168
  play: [e, wait, wait, wait, wait, wait]
  harm: 0
  auditedHarm: 2
  prints: reduced to dust
