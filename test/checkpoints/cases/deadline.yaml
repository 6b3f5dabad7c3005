- name: the pad can be held to the light
  after: 13
  play: [hold pad up to light]
  reached: [15]

- name: reading the pad shows nothing
  after: 13
  play: [read pad]
  notReached: [15]
  prints: anything written

- name: examining the letter reads it
  after: 44
  play: [examine letter]
  reached: [23]

- name: the letter can be called "it"
  after: 44
  play: [take letter, read it]
  reached: [23]

- name: the letter can be second in a list
  after: 44
  play: [look at envelope and letter]
  reached: [23]

- name: looking at everything reads the letter
  after: 44
  play: [look at all]
  reached: [23]

- name: the letter can be third in a longer list
  after: 44
  play: [look at table and lamp and letter and envelope]
  reached: [23]

- name: AGAIN after a refused command about the letter reads only the envelope
  after: 44
  play: [read envelope, read letter and envelope, again]
  notReached: [23]
  prints: multiple direct objects

- name: the letter can be read in the middle of a line
  after: 44
  play: [read letter. s]
  reached: [23]

- name: holding the letter and reading the envelope
  after: 44
  play: [take letter, read envelope]
  notReached: [23]
  prints: POST OFFICE

- name: taking the medicine is not reading its label
  after: 25
  play: [get loblo]
  notReached: [30]
  prints: Taken

- name: the will is read without the player
  after: 60
  play: ["wait until 12:45", "y", "y", "y", "y", "y", "y"]
  notReached: [38]
  prints: wish you had been

- name: the calendar does not rattle George before the reading
  after: 61
  play: [show george the calendar]
  notReached: [45]
  prints: recovers quickly

- name: but it does once the reading comes
  after: 61
  play: [show george the calendar, { steps: [62, 62] }]
  reached: [38, 45]

- name: George takes fright at a reading that the player misses
  after: 61
  play: [show george the calendar, e, s, s, "wait until 12:45", "y", "y", "y", "y"]
  notReached: [38, 45]
  prints: wish you had been

- name: meeting him afterwards makes up for it
  after: 61
  play: [show george the calendar, e, s, s, "wait until 12:45", "y", "y", "y", "y", "n", "n", e]
  reached: [45]
  notReached: [38]

- name: the player can walk into the closet, with the safe still shut
  after: 85
  play: [press button, e, look in safe, take papers]
  reached: [60]
  notReached: [68]
  prints: safe is closed

- name: papers examined in the safe and left there do not convict
  after: 91
  play: [examine papers, { steps: [94, 144] }]
  notReached: [68, 100]
  textSeen: [68]
  died: true
  prints: grand jury

- name: reading the papers takes them
  after: 91
  play: [read papers]
  reached: [68]

- name: the case is won without reading the papers or the report
  after: 91
  play: [get papers, { steps: [94, 127] }, { steps: [129, 144] }]
  reached: [68, 85, 100]
  died: false

- name: the shard is dug up but not sent
  after: 116
  play: [dig in soil, wait]
  notReached: [78]
  textSeen: [78]
  prints: piece of porcelain

- name: a general analysis of the shard brings no report
  after: 117
  play: [analyze fragment, { steps: [119, 128] }]
  reached: [78]
  notReached: [85]
  prints: can't see any lab report

- name: the stub falls and is ignored
  after: 135
  play: [{ steps: [136, 137] }, arrest baxter and dunbar]
  notReached: [92, 100]
  textSeen: [92]
  died: true
  prints: declined to convict

- name: picking up the stub breaks no alibi
  after: 137
  play: [get stub, arrest baxter and dunbar]
  notReached: [92, 100]
  died: true
  prints: His alibi

- name: nor does asking only Baxter about it
  after: 137
  play: [get stub, "n", "n", w, ask baxter about stub, arrest baxter and dunbar]
  notReached: [92, 100]
  died: true
  prints: His alibi

- name: showing Dunbar the stub does
  after: 138
  play: [show stub to dunbar]
  reached: [92]

- name: asking Dunbar about the stub on the ground is enough to win
  after: 137
  play: [ask dunbar about stub, "n", "n", w, arrest dunbar and baxter]
  reached: [92, 100]
  died: false

- name: arresting Baxter alone loses
  after: 143
  play: [arrest baxter]
  notReached: [100]
  died: true
  prints: acquitted
