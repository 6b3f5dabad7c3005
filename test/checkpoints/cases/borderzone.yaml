- name: the blood cannot be cleaned without the towel
  after: 14
  play: [drop towel, clean blood]
  notReached: [12]
  prints: anything suitable

- name: the picture is left in the camera for the guards
  after: 18
  play: [{ steps: [19, 21] }, wait, wait, wait, wait, "no", { steps: [33, 39] }, wait]
  notReached: [25]
  textSeen: [25, 35]
  prints: exposing every frame

- name: the film is switched without being rewound
  after: 21
  play: [{ steps: [23, 26] }]
  notReached: [25]
  prints: not rewound

- name: the film is switched without the picture
  after: 18
  play: [{ steps: [22, 26] }]
  notReached: [25]
  prints: resting in the camera

- name: the film is switched after the picture
  after: 24
  play: [put old film in camera]
  reached: [25]

- name: the search is survived with an empty camera
  after: 24
  play: [close camera, { steps: [27, 39] }]
  reached: [25, 35]

- name: the document is found after the film is exposed
  after: 20
  play: [put document in bag, { steps: [22, 39] }]
  notReached: [35]
  textSeen: [35]
  died: true

- name: the film can be handed over instead of dropped
  after: 51
  play: [give film to boy]
  reached: [45]
  died: false
  gameOver: false

- name: giving the contact a ticket loses the chapter
  after: 51
  play: [give ticket to boy]
  notReached: [45]
  textSeen: [45]
  died: true

- name: binding the sound arm stops no bleeding
  after: 58
  play: [put scrap on right arm]
  notReached: [55]
  textSeen: [55]
  prints: right arm

- name: carrying the parka is not wearing it
  after: 73
  play: [get parka]
  notReached: [65]
  prints: Taken

- name: the parka without the work shoes
  after: 73
  play: [get parka and boots, { steps: [75, 77] }, wear boots, wear parka]
  notReached: [65]
  textSeen: [65]
  prints: knee-boots

- name: the work shoes can be taken after the parka is on
  after: 73
  play: [get parka, wear parka, get work shoes]
  reached: [65]

- name: squeezing through the unbent fence is a failure
  after: 101
  play: ["n"]
  notReached: [75]
  died: true
  prints: 240 volts

- name: arming the pen far from the tower
  after: 57
  play: [remove cap, press button, replace cap]
  notReached: [85]
  textSeen: [85]

- name: arming the pen on the ground below the tower
  after: 106
  play: [drop pen, replace cap]
  notReached: [85]
  textSeen: [85]

- name: planting the pen without setting it
  after: 105
  play: [attach pen to nw post, replace cap]
  notReached: [85]
  prints: never pushed

- name: a southern leg tips the tower the wrong way
  after: 106
  play: [attach pen to sw post, replace cap, { steps: [109, 114] }]
  notReached: [85, 90]
  textSeen: [85]
  died: true

- name: being caught in the act of arming it
  after: 51
  play: [push ticket, push ticket, give film to boy, { steps: [57, 108] }]
  notReached: [85]
  textSeen: [85]
  died: true
  prints: warning shot

- name: the pen can be armed first and planted second
  after: 106
  play: [replace cap, attach pen to nw post]
  reached: [85]

- name: the other northern leg works as well
  after: 106
  play: [attach pen to ne post, replace cap, { steps: [109, 114] }]
  reached: [85, 90]
  died: false

- name: the timer can be set for longer
  after: 106
  play: [press button, attach pen to nw post, replace cap]
  reached: [85]
  prints: 2 minutes

- name: leading Topaz to Riznik ends in arrest
  after: 128
  play: [e, "n", wave at topaz, s, w, s, s]
  notReached: [93]
  textSeen: [93]
  died: true

- name: a wrong password keeps the door shut
  after: 152
  play: ['say "brzni"']
  notReached: [96]
  prints: no reply

- name: Topaz kills a player who has not hidden
  after: 153
  play: [wait, wait, wait, wait]
  notReached: [98, 100]
  textSeen: [98]
  died: true

- name: shooting the sniper oneself is no win
  after: 153
  play: [shoot sniper]
  notReached: [98, 100]
  gameOver: true
  prints: Epilogue

- name: Topaz cannot be hit before he arrives
  after: 154
  play: [hit topaz]
  notReached: [100]
  prints: You consider it

- name: trying to shoot Topaz wins too
  after: 158
  play: [shoot topaz]
  reached: [100]
  died: false
