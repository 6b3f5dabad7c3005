- name: breaking the lock does not open the trunk
  after: 19
  play: [open trunk]
  prints: broken lock
  notReached: [10]
- name: the map in the open trunk is not yet taken
  after: 21
  play: [open trunk, look in trunk, examine map, get beef, close trunk, open trunk]
  prints: not carrying the map
  textSeen: [10]
  notReached: [10]
- name: the map stays in the trunk if the sack is shut
  after: 21
  play: [open trunk, put map in sack]
  prints: isn't open
  notReached: [10]
- name: the map can go straight from the trunk into the sack
  after: 21
  play: [open trunk, drop sack, put map in sack]
  reached: [10]
- name: digging down to the block does not open the pyramid
  after: 40
  play: [d]
  prints: can't
  notReached: [20]
- name: the circular room counts in the dark
  after: 48
  play: [n]
  reached: [30]
- name: going down without the rope is a death
  after: 46
  play: [n]
  notReached: [30]
  died: true
- name: the diamond fetched first is one cluster of four
  after: 57
  play: [push statue se, drop head, nw, nw, nw, get diamond]
  textSeen: [45]
  notReached: [45]
- name: seeing the last cluster is not taking it
  after: 100
  play: [nw, se]
  textSeen: [45]
  notReached: [45]
- name: the golden cluster does not stand in for the diamond
  after: 93
  play: [get golden cluster]
  prints: Taken
  notReached: [45]
- name: the diamond does not make up for an opal left behind
  after: 62
  play: [examine opal, { steps: [64, 102] }]
  textSeen: [45]
  notReached: [45]
- name: the clusters count in any order, the opal last
  after: 62
  play:
    - examine opal
    - { steps: [64, 104] }
    - se
    - get head
    - push statue nw
    - push statue nw
    - drop head
    - se
    - se
    - se
    - get opal
  reached: [45]
- name: taking everything gets the last cluster, with the others left in the sack
  after: 101
  play: [take all]
  reached: [45]
- name: the mast does not move while the shim is in
  after: 145
  play: [push mast up]
  prints: wedged
  notReached: [55]
- name: with the shim out, the mast can be taken from the deck
  after: 147
  play: [get torch, e, u, w, get mast]
  reached: [55]
- name: the right bricks in the wrong order open nothing
  after: 167
  play: [get third, drop third, get first, drop first, get fifth]
  prints: Taken
  notReached: [65]
- name: breaking the plaster without the beam is a death short of the antechamber
  after: 178
  play: [hit plaster with axe]
  notReached: [75]
  died: true
- name: clusters in the wrong holes leave the slab shut
  after: 189
  play: [put diamond in second, put ruby in first, { steps: [192, 194] }]
  prints: budge
  notReached: [82]
- name: the slab can be raised as well as moved
  after: 193
  play: [raise slab, get book]
  reached: [82]
- name: the book in the open slab is not yet taken
  after: 193
  play: [move slab, get spatula]
  prints: ancient book
  textSeen: [82]
  notReached: [82]
- name: a book ruined in the slab is not retrieved
  after: 193
  play: [move slab, open book, get book]
  prints: crumble
  notReached: [82]
- name: the book can go straight from the slab into the sack
  after: 193
  play: [move slab, put book in sack]
  reached: [82]
- name: breaking the seal under an unpropped lintel is a death
  after: 200
  play: [break seal with axe]
  notReached: [90]
  died: true
- name: the cover stays shut while a statue holds it
  after: 219
  play: [open quartz]
  prints: held in place
  notReached: [100]
- name: moving the cover wins too
  after: 220
  play: [move quartz]
  reached: [100]
  died: false
