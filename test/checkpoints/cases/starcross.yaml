- name: a wrong course can be confirmed too
  after: 9
  play: ["computer, phi is 088", "computer, confirm"]
  notReached: [10]
  prints: will initiate
- name: the right course is cancelled
  after: 9
  play: ["computer, phi is 087", "computer, no", "computer, confirm"]
  textSeen: [10]
  notReached: [10]
  prints: No pending program
- name: being killed by the docking does not count
  after: 21
  play: [unfasten belt, wait]
  notReached: [20]
  prints: smashed against
  died: true
  gameOver: false
- name: a player revived after the docking counts on reaching the dock
  after: 21
  play: [unfasten belt, wait, wait, { steps: [25, 33] }]
  reached: [20]
- name: making the black rod appear is not having it
  after: 35
  play: [push tiny]
  textSeen: [30]
  notReached: [30]
  prints: extruded
- name: taking the black rod opens the airlock
  after: 36
  play: [take rod]
  reached: [30]
  prints: door opens
- name: a light object does not break the nest
  after: 46
  play: [throw line at nest]
  notReached: [45]
  prints: doesn't damage
- name: the rat-ants build a rod that is left lying into their new nest
  after: 46
  play: [throw library at nest, wait, wait, wait, wait, wait, wait, get red rod]
  textSeen: [45]
  notReached: [45]
  prints: snaps at you
- name: the red rod counts once it is taken from the pieces
  after: 47
  play: [get library, get red rod]
  reached: [45]
- name: leaving the spider's rod on the floor is not having it
  after: 61
  play: [give library, n]
  textSeen: [55]
  notReached: [55]
  prints: at your feet
- name: the spider's rod can be fetched later
  after: 62
  play: [n, s, get yellow rod]
  reached: [55]
- name: the air is not the lights
  after: 73
  play: [put red rod in second slot]
  textSeen: [60]
  notReached: [60]
  prints: subdued hum
- name: the lights can be repaired before the air
  after: 73
  play: [put yellow rod in yellow slot, put red rod in second slot]
  reached: [60]
- name: the first red slot poisons the air
  after: 73
  play: [put red rod in first slot, put yellow rod in yellow slot]
  textSeen: [60]
  notReached: [60]
- name: the third red slot poisons the air
  after: 73
  play: [put red rod in third slot, put yellow rod in yellow slot]
  textSeen: [60]
  notReached: [60]
- name: the right slot swallows the wrong rod
  after: 73
  play: [put yellow rod in second slot]
  notReached: [60]
  prints: slides into the slot
- name: the lights are not the air
  after: 73
  play: [put yellow rod in yellow slot]
  notReached: [60]
  prints: disappears into the slot
- name: naming the right slot in a later command of the line does not help
  after: 73
  play: [put red rod in first slot. examine second slot, put yellow rod in yellow slot]
  textSeen: [60]
  notReached: [60]
- name: the air is repaired in the middle of a line
  after: 73
  play: [put red rod in second red slot. look, put yellow rod in yellow slot]
  reached: [60]
- name: the slot can be named in answer to the parser
  after: 73
  play: [put red rod, second slot, put yellow rod in yellow slot]
  reached: [60]
- name: the computer faults without its card
  after: 84
  play: [turn computer on]
  notReached: [65]
  prints: Fault
- name: a misfire destroys the silver rod unseen
  after: 177
  play: [shoot gun, look in barrel]
  notReached: [70]
  prints: silvery rays
- name: a silver rod that is seen but left in the barrel is lost to a misfire
  after: 177
  play: [look in barrel, shoot gun]
  textSeen: [70]
  notReached: [70]
  prints: silvery rays
- name: the silver rod without the gun is only half
  after: 176
  play: [look in barrel, get silver rod]
  notReached: [70]
  prints: Taken
- name: the gun can be taken after its rod
  after: 176
  play: [look in barrel, get silver rod, drop silver rod, get gun]
  reached: [70]
- name: seeing the blue rod in the sphere is not having it
  after: 120
  play: [turn dial to 1, get blue rod]
  textSeen: [75]
  notReached: [75]
  prints: solidly held
- name: sending the blue rod to the other disk is not having it
  after: 123
  play: [turn dial to 4]
  notReached: [75]
  prints: transporter disk
- name: the blue rod can be freed unseen
  after: 120
  play: [put output on sphere, turn dial to 4, get rod]
  reached: [75]
- name: the chief keeps his rod until he has the suit
  after: 140
  play: [point at brown]
  notReached: [80]
  prints: shrewdly
- name: a player who takes the rod and loses the chief is not guided anywhere
  after: 141
  play: [point at brown, wait, wait, follow chief]
  textSeen: [80]
  notReached: [80]
  prints: hands it to you
- name: following the chief ends at the ladder to the green airlock
  after: 142
  play: [{ steps: [143, 152] }]
  reached: [80]
  prints: Center of the Warren
- name: the other orbit of Earth wins too
  after: 222
  play: [again, { steps: [223, 227] }]
  reached: [95, 100]
- name: a course that loops past Earth is accepted and loses
  after: 221
  play: [{ steps: [223, 227] }]
  textSeen: [95]
  notReached: [95, 100]
  prints: never to return
  gameOver: true
- name: a course for the wrong planet is accepted and loses
  after: 216
  play: [{ steps: [219, 227] }]
  textSeen: [95]
  notReached: [95, 100]
  gameOver: true
- name: a course with no speed is refused
  after: 223
  play: [{ steps: [226, 227] }]
  notReached: [95, 100]
  prints: flashes
- name: startling the chief counts only in the audit
  after: 140
  play: [startle chief]
  harm: 0
  auditedHarm: 1
