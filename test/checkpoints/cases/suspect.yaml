- name: Veronica leaves even if the player never learns who the fairy queen is
  play: [look, look, look, look]
  reached: [5]
- name: Veronica leaves when the player walks out beside her
  play: [w, w, w]
  reached: [5]
- name: the sale agreement is evidence too
  after: 58
  play: [take manila folder]
  reached: [35]
- name: carrying off the basket without noticing the card is not
  after: 58
  play: [take basket]
  notReached: [35]
  prints: waste basket
- name: Michael leaves the trunk alone if he can see the player
  after: 67
  play: [wait for michael, look]
  notReached: [50]
  prints: Get out of here
- name: Michael does not open a trunk that was left open
  after: 67
  play: [open bmw trunk with crowbar, hide behind bmw, wait for michael, look]
  notReached: [50]
  prints: notices the trunk is open
- name: the trust's documents may be taken without their folder
  after: 114
  play: [open trust folder, take documents]
  reached: [60]
- name: a player who does not hide is put out of the library
  after: 82
  play: [wait for marston, "yes", wait for michael]
  notReached: [70]
  prints: show you the door
- name: trying to read the list pulls it from the fire
  after: 94
  play: [read paper]
  reached: [75]
- name: the list burns if the player hesitates
  after: 94
  play: [look, take paper]
  notReached: [75]
  prints: reduced to ashes
- name: a report on a glass that the player has handled is useless
  after: 155
  play: [take glass, { steps: [156, 172] }]
  textSeen: [85]
  notReached: [85, 100]
  gameOver: true
- name: a report that did not look for prints is not the one
  after: 155
  play: ["detective, analyze glass", { steps: [157, 171] }]
  textSeen: [85]
  notReached: [85]
- name: the report comes back while the player is elsewhere
  after: 160
  play: [wait for 25 minutes, "yes", "yes", "yes", "yes", "yes", "yes", "yes", "yes"]
  reached: [85]
- name: the case can be won before the report is back
  after: 159
  play: ["detective, arrest michael and alicia"]
  reached: [100]
  notReached: [85]
  died: false
- name: the right pair on too little evidence go free
  after: 155
  play: ["detective, arrest michael and alicia"]
  notReached: [100]
  died: true
  gameOver: true
- name: arresting the accomplice alone loses
  after: 171
  play: ["detective, arrest alicia"]
  notReached: [100]
  died: true
  gameOver: true
