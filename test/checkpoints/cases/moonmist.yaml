- name: one guest is still to be met after Iris and Ian
  after: 13
  play: [w]
  textSeen: [10]
  notReached: [10]
- name: looking under the punchbowl takes the first clue
  after: 58
  play: [look under punchbowl, listen to bust]
  reached: [25]
- name: the first clue is taken before dinner, and the tape plays to the others
  after: 46
  play: [look under punchbowl, s, s, wait until 9:00, "yes", "yes", "yes", go to dining room]
  prints: first clue underneath
  notReached: [25]
- name: hearing the tape is not taking the first clue
  after: 58
  play: [listen to bust, listen to bust]
  prints: sharpen your wits
  notReached: [25]
- name: a first clue that was taken and put down counts once the tape is heard
  after: 46
  play: [look under punchbowl, drop first clue, { steps: [48, 58] }]
  reached: [25]
- name: holding the second clue is not reading it
  after: 61
  play: [get second clue, drop second clue]
  prints: now holding
  notReached: [35]
- name: the second clue cannot be read in Jack's hand
  after: 61
  play: [examine second clue]
  prints: not holding
  notReached: [35]
- name: holding the maid's note is not reading it
  after: 67
  play: [get maid's note]
  prints: now holding
  notReached: [55]
- name: a lens left on the floor is not recovered
  after: 72
  play: [search floor, "yes"]
  prints: contact lens
  notReached: [45]
- name: the lens in the villain's box is not the lost one
  after: 72
  play: [{ steps: [76, 121] }, get lens]
  textSeen: [45]
  notReached: [45]
- name: the lost lens counts when its twin was taken first
  after: 72
  play: [{ steps: [76, 121] }, get lens, go to new great hall, search floor, "yes", get second lens]
  reached: [45]
- name: the window seat drops the player into the passages
  after: 67
  play: [sit on window seat, push wyvern]
  reached: [65]
- name: opening a secret door is not going through it
  after: 106
  play: [get history book]
  prints: secret
  notReached: [65]
- name: carrying the inkwell is not finding the treasure
  after: 99
  play: [get inkwell]
  prints: now holding
  notReached: [90]
- name: drinking the treasure is a death
  after: 100
  play: [get inkwell, drink moonmist]
  notReached: [100]
  died: true
- name: an arrest without the treasure is not yet the win
  after: 99
  play: [look, { steps: [101, 127] }]
  prints: confesses
  notReached: [90, 100]
  gameOver: false
- name: finding the treasure after the arrest wins
  after: 99
  play: [look, { steps: [101, 127] }, go to office, look in inkwell, "no"]
  reached: [90, 100]
  died: false
- name: asking for the authors' account wins too
  after: 127
  play: ["yes"]
  reached: [100]
- name: the wrong suspect cannot be arrested
  after: 126
  play: [go to jack, arrest jack]
  prints: difficult to convict
  notReached: [100]
- name: the red plot has its own second clue, jewel and treasure
  after: 4
  play:
    - red
    - { steps: [6, 58] }
    - look under punchbowl
    - ask vivien for second clue
    - read second clue
    - look
    - go to drawing room
    - search floor
    - "yes"
    - get jewel
    - go to foyer
    - search umbrella stand
    - get cane
    - rub cane
  reached: [10, 25, 35, 45, 90]
- name: the yellow plot has its own second clue and jewel
  after: 4
  play:
    - yellow
    - { steps: [6, 58] }
    - ask jack for second clue
    - read second clue
    - look
    - look
    - ask tamara for first clue
    - go to drawing room
    - search floor
    - "yes"
    - get jewel
  reached: [10, 25, 35, 45]
- name: the blue plot can be won, with its own clue, costume and treasure
  after: 4
  play:
    - blue
    - { steps: [6, 75] }
    - go to deck
    - look in bell
    - go to vivien's room
    - open wooden box
    - get plastic box
    - look in wooden box
    - get diary
    - read diary
    - look in wooden box
    - find vivien
    - arrest vivien
    - "no"
  reached: [10, 25, 35, 45, 55, 75, 90, 100]
- name: the yellow plot can be won, with its own costume and treasure
  after: 4
  play:
    - yellow
    - { steps: [6, 66] }
    - light lantern
    - go to basement
    - take bricks
    - enter hole
    - examine skeleton
    - out
    - go to tamara's room
    - look under bed
    - look under bed
    - read receipt
    - turn bedpost
    - enter passage
    - e
    - e
    - "n"
    - examine costume
    - pull lever
    - w
    - go to tamara
    - arrest tamara
    - "no"
  reached: [65, 75, 90, 100]
- name: the red plot can be won by hearing the ghost out last
  after: 4
  play:
    - red
    - { steps: [6, 66] }
    - go to foyer
    - search umbrella stand
    - get cane
    - rub cane
    - go to jack's room
    - out
    - take crest
    - play tape
    - go to sitting room
    - arrest jack
    - go to tamara's room
    - turn bedpost
    - enter passage
    - e
    - e
    - wait until 1:00
    - ask ghost about jack
    - "no"
  reached: [65, 75, 90, 100]
