- name: taking everything gets the gnomon
  after: 13
  play: [take all]
  reached: [5]
- name: an open umbrella does not fit through the first door
  after: 47
  play: [open umbrella, e, e]
  notReached: [15]
  prints: never fit
- name: the gnomon does not fit before its thread is reversed
  after: 75
  play: [put gnomon in hole]
  notReached: [22]
  prints: doesn't match
- name: the lump counts whichever words report it
  after: 143
  play: [wait, take lump]
  reached: [30]
  prints: You pick up
- name: the lump cannot be taken while it is hot
  after: 142
  play: [take lump]
  notReached: [30]
  prints: burn your fingers
- name: the bird leaves without a player who dawdles
  after: 265
  play: [w, wait, wait, wait, wait]
  textSeen: [42]
  notReached: [42]
  prints: nowhere to be seen
- name: staying on the bird until the bomb falls is no return
  after: 267
  play: [wait, wait]
  notReached: [42]
  died: true
  gameOver: true
- name: getting off the bird goes through the door too
  after: 267
  play: [get off bird]
  reached: [42]
- name: a skink that is kept in the hand gets away
  after: 312
  play: [take skink, wait]
  textSeen: [48]
  notReached: [48]
  prints: out of your grasp
- name: the skink can be caught again and pocketed
  after: 313
  play: [wait, wait, take skink, put skink in pocket]
  reached: [48]
- name: killing the skink on the ground is no use
  after: 313
  play: [kill skink]
  textSeen: [55]
  notReached: [55]
- name: taking everything from the cauldron gets the emerald
  after: 408
  play: [take all from cauldron]
  reached: [63]
- name: one winged boot is not both
  after: 409
  play: [put emerald in green boot]
  textSeen: [71]
  notReached: [71]
- name: uncovering the screwdriver is not having it
  after: 501
  play: [search workbench]
  textSeen: [82]
  notReached: [82]
- name: the screwdriver may be found and taken in other words
  after: 501
  play: [look under paper, take all]
  reached: [82]
- name: snatching the screwdriver in front of the snake is fatal
  after: 494
  play: [drop cage, n, search workbench, take screwdriver]
  textSeen: [82]
  notReached: [82]
  died: true
  prints: You pick up the screwdriver
- name: working the breaker with the radio off teaches nothing
  after: 536
  play: [turn off walkie, pull breaker, close breaker]
  textSeen: [92]
  notReached: [92]
- name: leaving the breaker open gets the test called off
  after: 537
  play: [wait]
  notReached: [92]
  died: true
- name: the knife does not open the panel
  after: 554
  play: [open panel with knife]
  notReached: [95]
  prints: loosen the screws
- name: cutting the wrong wire loses
  after: 575
  play: [cut blue wire]
  textSeen: [100]
  notReached: [100]
  died: true
  gameOver: true
- name: cutting the right wire too early loses
  after: 558
  play: [cut red wire]
  textSeen: [100]
  notReached: [100]
  died: true
  gameOver: true
- name: cutting a wire without having heard which one loses
  after: 536
  play: [turn off walkie, pull breaker, close breaker, { steps: [539, 558] }, cut red wire]
  textSeen: [100]
  notReached: [92, 100]
  died: true
  gameOver: true
- name: the right wire is not yet the ending
  after: 575
  play: [cut red wire]
  textSeen: [100]
  notReached: [100]
  gameOver: false
- name: waiting in the Gardens until the missile lands loses, even after the right wire
  after: 576
  # Steps 559 to 575 are all waits.
  play:
    - { steps: [559, 575] }
    - { steps: [559, 575] }
    - { steps: [559, 575] }
    - { steps: [559, 575] }
    - { steps: [559, 575] }
    - { steps: [559, 575] }
    - { steps: [559, 575] }
    - { steps: [559, 560] }
  textSeen: [100]
  notReached: [100]
  died: true
  gameOver: true
- name: frightening a person counts in the audit
  after: 16
  play: [scare woman]
  harm: 0
  auditedHarm: 1
- name: waking one does not
  after: 16
  play: [wake woman]
  harm: 0
  auditedHarm: 0
