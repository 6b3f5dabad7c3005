- name: walking into the dark foyer is getting inside
  after: 8
  play: [n]
  reached: [5]
- name: a wrong turn of the statue leaves the door locked
  play: [turn statue east, turn statue north, n, open door, n]
  prints: unlock
  notReached: [5]
- name: seeing the penguin is not taking it
  after: 19
  play: [d, examine penguin, u]
  textSeen: [12]
  notReached: [12]
- name: taking everything gets the penguin
  after: 20
  play: [take all]
  reached: [12]
- name: the ring in the dog's claws is still under the dome
  after: 45
  play: [push blue button, get ring]
  prints: can't reach
  textSeen: [22]
  notReached: [22]
- name: the ring can be taken from the dog by name
  after: 53
  play: [take ring from chihuahua]
  reached: [22]
- name: a wrong combination leaves the wall safe shut
  after: 82
  play: [turn dial right 6, open safe]
  prints: unlock it first
  notReached: [30]
- name: the grater in the open safe is not yet taken
  after: 83
  play: [open safe, examine grater, w]
  prints: cheese grater
  textSeen: [30]
  notReached: [30]
- name: emptying the wall safe takes the grater
  after: 83
  play: [open safe, empty safe]
  reached: [30]
- name: seeing the meter is not taking it
  after: 100
  play: [n, s]
  textSeen: [40]
  notReached: [40]
- name: a finch that falls from the window loses its value but is not recovered
  after: 114
  play: [open window]
  prints: thud
  notReached: [50]
- name: a finch that is smashed in its sack is not recovered
  after: 116
  play: [throw sack, open sack, take finch]
  prints: smashing
  notReached: [50]
- name: the toupee in the hopper is not yet taken
  after: 158
  play: [d]
  textSeen: [60]
  notReached: [60]
- name: emptying the trunk takes the hydrant
  after: 187
  play: [empty trunk]
  reached: [68]
- name: digging one step short of the maze's heart finds no stamp
  after: 256
  play: [dig with shovel]
  prints: hole
  notReached: [78]
- name: the mask in the open compartment is not yet taken
  after: 325
  play: [open compartment]
  textSeen: [86]
  notReached: [86]
- name: the film in the open safe is not yet taken
  after: 365
  play: [open safe]
  textSeen: [93]
  notReached: [93]
- name: Herman keeps the player from the saw until he is down
  after: 382
  play: [turn off saw]
  prints: away from the buzz saw
  notReached: [100]
- name: looking at the saw as it reaches the aunt is a loss
  after: 388
  play: [examine saw]
  prints: good lawyer
  notReached: [100]
  gameOver: true
- name: killing Herman is a loss
  after: 388
  play: [kill herman with gun]
  prints: killing him
  notReached: [100]
  gameOver: true
- name: leaping the gap in the beach stairs is a death
  after: 330
  play: [d, jump over gap]
  died: true
- name: startling Herman is harm that the paper drops
  after: 382
  play: [startle herman]
  harm: 0
  auditedHarm: 1
