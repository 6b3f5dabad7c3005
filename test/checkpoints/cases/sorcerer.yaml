- name: waking from the dream is no death, and its spells light nothing
  play: [frotz me]
  notReached: [2]
  prints: pitch black
  died: false
- name: the player can be the light
  after: 1
  play: [frotz me]
  reached: [2]
- name: a failed spell in a lit room is no light
  after: 1
  play: [get up, w, frotz floor]
  notReached: [2]
  prints: nothing seems
- name: the journal resists REZROV
  after: 9
  play: [rezrov journal]
  notReached: [7]
  prints: protecting it
- name: AIMFIZ on Jeearr leads to the same place
  after: 43
  play: [aimfiz jeearr]
  reached: [20]
- name: a death with GASPAR cast lets play go on
  after: 43
  play: [learn gaspar, gaspar me, aimfiz belboz, wait]
  prints: guardian angel
  died: true
  gameOver: false
- name: the FWEEP scroll can be copied unread
  after: 51
  play: [get scroll, gnusto fweep]
  reached: [28]
- name: carrying and reading the FWEEP scroll is not learning it
  after: 51
  play: [get scroll, read scroll, learn fweep]
  prints: until you've written it
  textSeen: [28]
  notReached: [28]
- name: FWEEP can be cast straight from its scroll
  after: 52
  play: [fweep me]
  reached: [28]
- name: reading the FWEEP scroll where it lies is not having it
  after: 51
  play: [read scroll]
  textSeen: [28]
  notReached: [28]
- name: forcing the toll gate is fatal
  after: 80
  play: [rezrov gate]
  notReached: [38]
  prints: flies open
  died: true
- name: a throw without the potion misses
  after: 187
  play: [get ball, throw ball at rabbit]
  notReached: [45]
  prints: harder than it looks
- name: the scrolls in the cannon bite
  after: 166
  play: [get scroll]
  notReached: [50]
  prints: bites you
- name: reading the SWANZO scroll in the Hollow is not bringing it back
  after: 109
  play: [get scroll, read it]
  textSeen: [60]
  notReached: [60]
- name: plain MALYON does not move the dragon
  after: 199
  play: [learn malyon, malyon dragon]
  notReached: [65]
  prints: shiver
- name: moving the dragon is not entering the room behind it
  after: 201
  play: [malyon dragon, n]
  prints: southward passage
  textSeen: [65]
  notReached: [65]
- name: the room behind the dragon can be entered later
  after: 202
  play: [n, s, s]
  reached: [65]
- name: the cave-in happens without the potion too
  after: 203
  play: [frotz me, e]
  reached: [70]
- name: a player who left the potion behind can still get out of the mine alive
  after: 205
  play: [drop orange vial, e, d, wait, wait, wait]
  reached: [70]
  died: false
- name: the lamp can be opened by magic
  after: 226
  play: [rezrov lamp, get smelly scroll]
  reached: [80]
- name: carrying the shut crate is no protection
  after: 240
  play: [get crate]
  notReached: [85]
  prints: Taken
- name: the repellent serves as well as the suit
  after: 240
  play: [rezrov crate, get repellent]
  reached: [85]
- name: the repellent can be used where it lies
  after: 241
  play: [spray repellent on me]
  reached: [85]
- name: stabbing Belboz is a losing ending
  after: 253
  play: [get dagger, kill belboz with dagger]
  textSeen: [100]
  notReached: [100]
  gameOver: true
- name: exorcism without a mind shield loses
  after: 252
  play: [swanzo belboz]
  notReached: [100]
  prints: seizes control
  gameOver: true
- name: SWANZO on Jeearr wins too
  after: 253
  play: [swanzo jeearr]
  reached: [100]
  died: false
