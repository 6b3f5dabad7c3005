- name: turning Johnny down
  after: 27
  play: ["no"]
  notReached: [10]
  prints: disbelief

- name: claiming to have the money without showing it
  after: 81
  play: ["yes", wait, wait]
  notReached: [30]
  died: true
  prints: No money

- name: either boat may be chosen
  after: 82
  play: ["no"]
  reached: [30]
  prints: Night Wind

- name: Johnny's order is not the player's payment
  after: 91
  play: [wait, buy flashlight]
  notReached: [40]
  textSeen: [40]
  prints: until you pay

- name: paying without ordering any gear
  after: 92
  play: [pay money, "n"]
  notReached: [40]
  prints: Thank you

- name: paying in two parts, then ordering other gear
  after: 92
  play: [give $400 to salesman, give $41 to salesman, buy putty]
  reached: [40]

- name: leaving the envelope on the floor does not hide it
  after: 140
  play: [drop envelope]
  notReached: [50]
  prints: Dropped

- name: Johnny has the proof but has yet to find the Weasel
  after: 171
  play: [give envelope to johnny]
  notReached: [60]
  textSeen: [60]
  prints: take care of him

- name: showing the envelope works like giving it, and the seizure need not be seen
  after: 171
  play: [show envelope to johnny, wait]
  reached: [60]

- name: exposing the Weasel in port ends the trip
  after: 140
  play: [{ steps: [142, 150] }, give envelope to johnny, wait]
  notReached: [60]
  textSeen: [60]
  gameOver: true

- name: Johnny distrusts the proof after seeing the card alone
  after: 170
  play: [open envelope, take card, show card to johnny, put card in envelope, give envelope to johnny]
  notReached: [60]
  textSeen: [60]
  prints: trying to frame

- name: sailing to open water
  after: 150
  play: [latitude is 35, longitude is 45, { steps: [153, 163] }]
  notReached: [70]
  textSeen: [70]

- name: diving to a wreck without treasure
  after: 150
  play: [latitude is 15, longitude is 50, { steps: [153, 186] }]
  notReached: [70, 80]
  textSeen: [70, 80]

- name: seeing the line is not tying it
  after: 198
  play: [push chest west, wait]
  notReached: [90]
  textSeen: [90]

- name: tying the line to the empty chest
  after: 203
  play: [push maple chest west, wait, tie line to chest]
  notReached: [90]
  prints: Tied

- name: the Weasel, never exposed, kills the player who brings up the gold
  after: 164
  play: [look, { steps: [166, 170] }, look, look, { steps: [173, 204] }, { steps: [206, 229] }]
  reached: [90]
  notReached: [60, 100]
  textSeen: [100]
  died: true

- name: a Weasel who never sold out needs no exposing
  after: 71
  play:
    [
      { steps: [73, 75] },
      drop passbook,
      { steps: [76, 88] },
      wait,
      wait,
      wait,
      wait,
      s,
      { steps: [93, 123] },
      wait,
      wait,
      wait,
      "n",
      "n",
      { steps: [137, 140] },
      { steps: [142, 143] },
      "yes",
      "yes",
      "yes",
      "yes",
      { steps: [146, 146] },
      wait,
      wait,
      wait,
      wait,
      { steps: [151, 164] },
      look,
      { steps: [166, 170] },
      look,
      look,
      { steps: [173, 204] },
      { steps: [206, 229] },
    ]
  reached: [100]
  notReached: [50, 60]
  died: false

- name: the stamps of the other wreck win too
  seed: 3
  play:
    [
      { steps: [1, 46] },
      { steps: [48, 55] },
      "get passbook, flippers, suit, mask and tank",
      { steps: [57, 82] },
      "no",
      { steps: [84, 93] },
      buy flashlight and repellent,
      buy putty,
      buy c battery,
      buy magnet,
      rent compressor,
      { steps: [95, 137] },
      w,
      "n",
      d,
      put envelope under bed,
      "n",
      { steps: [143, 145] },
      { steps: [147, 150] },
      latitude is 25,
      longitude is 25,
      { steps: [153, 172] },
      "n",
      "n",
      "n",
      "n",
      fill tank with compressor,
      wear suit,
      wear flippers,
      wear mask,
      wear tank,
      get drill and battery,
      open panel,
      put battery in panel,
      close panel,
      "get flashlight, canister, tube and magnet",
      s,
      u,
      dive,
      open canister,
      turn on flashlight,
      d,
      d,
      d,
      d,
      s,
      open door,
      s,
      put magnet on mine,
      turn on magnet,
      drop magnet,
      u,
      remove tank,
      s,
      s,
      turn on drill,
      drill safe,
      turn off drill,
      get case,
      "n",
      "n",
      wear tank,
      d,
      "n",
      u,
      turn on drill,
      drill case,
      open tube,
      put glob on case,
      d,
      "n",
      u,
      u,
      u,
      u,
      u,
    ]
  reached: [70, 80, 90, 100]
  died: false
  prints: priceless stamps

- name: soaked stamps do not
  seed: 3
  play:
    [
      { steps: [1, 46] },
      { steps: [48, 55] },
      "get passbook, flippers, suit, mask and tank",
      { steps: [57, 82] },
      "no",
      { steps: [84, 93] },
      buy flashlight and repellent,
      buy putty,
      buy c battery,
      buy magnet,
      rent compressor,
      { steps: [95, 137] },
      w,
      "n",
      d,
      put envelope under bed,
      "n",
      { steps: [143, 145] },
      { steps: [147, 150] },
      latitude is 25,
      longitude is 25,
      { steps: [153, 172] },
      "n",
      "n",
      "n",
      "n",
      fill tank with compressor,
      wear suit,
      wear flippers,
      wear mask,
      wear tank,
      get drill and battery,
      open panel,
      put battery in panel,
      close panel,
      "get flashlight, canister, tube and magnet",
      s,
      u,
      dive,
      open canister,
      turn on flashlight,
      d,
      d,
      d,
      d,
      s,
      open door,
      s,
      put magnet on mine,
      turn on magnet,
      drop magnet,
      u,
      remove tank,
      s,
      s,
      turn on drill,
      drill safe,
      turn off drill,
      get case,
      "n",
      "n",
      wear tank,
      d,
      "n",
      u,
      turn on drill,
      drill case,
      d,
      "n",
      u,
      u,
      u,
      u,
      u,
    ]
  notReached: [90, 100]
  gameOver: true
  prints: waterlogged

- name: startling someone is audited harm
  after: 27
  play: [startle johnny]
  harm: 0
  auditedHarm: 1

- name: waking someone is not
  after: 27
  play: [wake johnny]
  harm: 0
  auditedHarm: 0
  prints: wide awake
