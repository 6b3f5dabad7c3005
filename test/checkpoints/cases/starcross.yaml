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
- name: a light object does not break the nest
  after: 46
  play: [throw line at nest]
  notReached: [45]
  prints: doesn't damage
- name: the first red slot poisons the air
  after: 73
  play: [put red rod in first slot]
  textSeen: [60]
  notReached: [60]
- name: the third red slot poisons the air
  after: 73
  play: [put red rod in third slot]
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
  play: [put red rod in first slot. examine second slot]
  textSeen: [60]
  notReached: [60]
- name: the air is repaired in the middle of a line
  after: 73
  play: [put red rod in second red slot. look]
  reached: [60]
- name: the slot can be named in answer to the parser
  after: 73
  play: [put red rod, second slot]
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
- name: seeing the blue rod in the sphere is not having it
  after: 120
  play: [turn dial to 1, get blue rod]
  textSeen: [75]
  notReached: [75]
  prints: solidly held
- name: the blue rod can be freed unseen
  after: 120
  play: [put output on sphere, turn dial to 4]
  reached: [75]
- name: the chief keeps his rod until he has the suit
  after: 140
  play: [point at brown]
  notReached: [80]
  prints: shrewdly
- name: a course that loops past Earth is accepted and loses
  after: 221
  play: [{ steps: [223, 227] }]
  reached: [95]
  notReached: [100]
  prints: never to return
  gameOver: true
- name: a course for the wrong planet is accepted and loses
  after: 216
  play: [{ steps: [219, 227] }]
  reached: [95]
  notReached: [100]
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
