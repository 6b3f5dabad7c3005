- name: Ford gets round to Prosser without being asked
  after: 15
  play: [wait, wait, wait]
  reached: [5]

- name: the bulldozer kills a player who stays standing
  after: 11
  play: [wait, wait, wait, wait, wait, wait, wait, wait]
  notReached: [5]
  died: true
  prints: flying brick

- name: the green button works after the red one
  after: 37
  play: [press red button, press green button]
  reached: [15]

- name: a cleaning robot takes the fish
  after: 53
  play: [push dispenser button]
  notReached: [30]
  prints: flying junk

- name: a wrong word blows up the case
  after: 72
  play: ['type "bleem"']
  notReached: [40]
  prints: explosion

- name: the plotter is left in the open case
  after: 73
  play: [wait, wait, wait, wait, wait, wait, wait, wait, wait, { steps: [83, 86] }]
  reached: [50]
  notReached: [40]
  textSeen: [40]

- name: one more look at the engine room is not enough
  after: 111
  play: [s, look]
  notReached: [60]
  prints: I mean it

- name: the interface is seen and left behind
  after: 158
  play: [sw, { steps: [161, 167] }]
  notReached: [70]
  textSeen: [70]
  prints: skeleton

- name: taking everything gets the interface
  after: 159
  play: [take all]
  reached: [70]

- name: the missiles strike
  after: 197
  play: [wait, wait, wait, wait, wait]
  notReached: [75]
  died: true
  prints: missiles struck

- name: the substitute is not tea
  after: 98
  play: [push pad, get cup]
  notReached: [80]
  prints: Substitute

- name: seeing the tea in the slot is not collecting it
  after: 202
  play: [look in slot]
  notReached: [80]
  prints: tea

- name: the tea counts before it is ever described
  after: 202
  play: [take cup]
  reached: [80]

- name: entering the pantry without drinking the tea is fatal
  after: 360
  play: [w, look]
  notReached: [90]
  died: true
  prints: lethal dose

- name: the hatch stays shut if Marvin gets no tool
  after: 375
  play: [wait, w, d]
  notReached: [95, 100]
  prints: hatch is closed

- name: the ship can be left with OUT
  after: 377
  play: [out]
  reached: [100]
  died: false
