- name: a dry rag does not put out the fuse
  after: 45
  play: [{ steps: [47, 50] }]
  prints: haplessly
  notReached: [16]
- name: lowering the lever does not drop the anchor
  after: 39
  play: [lower lever]
  prints: already
  notReached: [24]
- name: leaving an unanchored ship does not reach the island
  after: 38
  play: [in, get dagger, e, s, s, enter cask, cut rope, cut rope]
  prints: tides are against you
  notReached: [24, 32]
  died: true
- name: the globe alone does not open the portrait
  after: 75
  play: [press st sinistra]
  prints: sinks
  notReached: [40]
- name: an alert crocodile bars the way
  after: 89
  play: [s]
  prints: roars
  notReached: [48]
- name: the crocodile can be muzzled with the garter
  after: 80
  play: [s, w, e, wait, get garter, w, s, e, e, e, n, w, n, d, s, throw pork to croc, put garter on croc, s]
  reached: [48]
- name: accepting Lafond's second request is dancing with him
  after: 123
  play: ["no", "yes", wait, wait, wait, wait]
  prints: requests your presence
  reached: [64]
- name: the dance alone is no summons
  after: 123
  play: ["yes", wait, wait]
  prints: the dance ends
  textSeen: [64]
  notReached: [64]
- name: a summons that misses the player is not received
  after: 127
  play: [s, n, n, n, wait, wait]
  prints: Drive
  notReached: [64]
- name: the butler gives a missed summons when the player returns
  after: 127
  play: [s, n, n, n, wait, wait, s, s]
  prints: I did look for you
  reached: [64]
- name: refusing Lafond twice is no dance
  after: 123
  play: ["no", "no"]
  prints: A mistake
  notReached: [64]
- name: a signal from the wrong room goes unanswered
  after: 111
  play: [shine mirror in window]
  prints: any way to do that
  notReached: [72]
- name: the tray signals the ship too
  after: 143
  play: [get tray, shine tray in window]
  reached: [72]
- name: the salts do nothing for Jamison while he is well
  after: 11
  play: [use salts on falcon]
  prints: vapors
  notReached: [80]
- name: unchaining Jamison does not revive him
  after: 161
  play: [pick lock with pin]
  prints: faint
  notReached: [80]
- name: reviving Jamison does not unchain him
  after: 160
  play: [wave salts]
  prints: tugs at his chains
  textSeen: [80]
  notReached: [80]
- name: Jamison can be revived first and unchained after
  after: 161
  play: [wave salts, pick lock with pin]
  reached: [80]
- name: swinging too late is a death
  after: 173
  play: [wait, wait, wait, swing on rope]
  textSeen: [90]
  notReached: [90]
  died: true
- name: swinging before there is a duel ends the game
  after: 131
  play: [e, s, untie rope, swing on rope]
  textSeen: [90]
  notReached: [90]
  died: true
- name: firing into the air finishes the story, but the player dies
  after: 183
  play: [fire pistol]
  textSeen: [100]
  notReached: [100]
  died: true
- name: rowing away from the massacre finishes the story, but is no win
  after: 178
  play: [e, enter skiff, row east, row east]
  prints: Pirate Queen
  textSeen: [100]
  notReached: [100]
  gameOver: true
- name: letting Crulley shoot is a loss
  after: 183
  play: [wait, wait, wait]
  notReached: [100]
  died: true
- name: slinging the stone at Crulley wins too, though the father dies
  after: 80
  play:
    [
      s,
      w,
      e,
      wait,
      get garter,
      w,
      s,
      e,
      e,
      e,
      n,
      w,
      { steps: [81, 174] },
      get garter,
      { steps: [176, 181] },
      get stone,
      put stone in garter,
      sling stone at crulley,
    ]
  prints: Orphan
  reached: [100]
  died: false
