- name: a wrong course never docks
  after: 14
  play: [type 376, { steps: [16, 28] }]
  notReached: [10]
  prints: deep space
- name: an unstamped form does not open the hatch
  after: 78
  play: [drop stamp, { steps: [81, 96] }]
  notReached: [20]
  prints: not been validated
- name: the armory is shut without the card
  after: 131
  play: [north]
  notReached: [30]
  prints: security door
- name: entering the armory is not having the gun
  after: 132
  play: [north, south]
  textSeen: [30]
  notReached: [30]
  prints: zapgun
- name: taking everything in the armory gets the gun
  after: 133
  play: [take all]
  reached: [30]
- name: the star is out of reach from the floor
  after: 224
  play: [open star]
  notReached: [40]
  prints: beyond your reach
- name: opening the star where it hangs recovers nothing
  after: 230
  play: [open star]
  textSeen: [40]
  notReached: [40]
  prints: hyperdiode
- name: the diode in a closed star is not yet found
  after: 230
  play: [get star]
  notReached: [40]
  prints: Taken
- name: the diode can be taken from the star where it hangs
  after: 230
  play: [open star, get diode]
  reached: [40]
- name: the ostrich frees the wrong purchase
  after: 213
  play: [type 9, put nip in hole]
  notReached: [50]
  prints: falls out
- name: kicking the dispenser does not free the timer
  after: 214
  play: [kick dispenser]
  notReached: [50]
  prints: fails to dislodge
- name: a fright sends the ostrich into the hole too
  after: 214
  play: [scare ostrich]
  reached: [50]
- name: an early plea to Floyd saves the player too
  after: 254
  play: ["floyd, help", wait, wait]
  reached: [60]
- name: Plato kills a player who does not ask for help
  after: 256
  play: [wait]
  notReached: [60]
  prints: takes aim
  died: true
- name: staying beside the explosive is fatal
  after: 302
  play: [wait]
  notReached: [70]
  prints: exploding
  died: true
- name: blowing the safe is not having the key
  after: 302
  play: [west, east]
  textSeen: [70]
  notReached: [70]
  prints: blown open
- name: the key counts once it is taken
  after: 303
  play: [east, get key]
  reached: [70]
- name: a jammer that is already on works on arrival
  after: 339
  play: [turn on jammer, down, kick grate, turn off jammer]
  reached: [80, 85]
- name: the forklift kills a player who only freezes the exercise machine
  after: 341
  play: [turn on jammer, wait, wait, wait, wait]
  textSeen: [85]
  notReached: [85]
  prints: goring you
  died: true
- name: retuning the jammer destroys both machines too
  after: 342
  play: [set jammer to 5]
  reached: [85]
- name: the exercise machine is fatal without the jammer
  after: 341
  play: [wait, wait]
  notReached: [85]
  prints: repetitions
  died: true
- name: the forklift bars the ladder
  after: 342
  play: [up]
  notReached: [90]
  prints: blocks your way
- name: Floyd cannot be shot before the factory
  after: 134
  play: [shoot floyd]
  notReached: [95]
  prints: shocked
- name: Floyd keeps the foil off the pyramid
  after: 344
  play: [put foil on pyramid]
  notReached: [100]
  prints: back off
- name: covering the pyramid wins too
  after: 345
  play: [cover pyramid with foil]
  reached: [100]
  died: false
