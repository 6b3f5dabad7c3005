- name: the envelope on the counter is not yet the player's
  after: 1
  play: [wait]
  textSeen: [5]
  notReached: [5]
- name: Crisp forces the envelope on a player who will not take it
  after: 2
  play: [wait, wait, wait, wait, wait, wait]
  reached: [5]
- name: the poodle is not bought with the envelope
  after: 18
  play: [give envelope to poodle]
  notReached: [12]
  prints: with its tongue
- name: a bone wasted by going back up the hill leaves the poodle in the way
  after: 18
  play: [throw bone to dog, w, e, n]
  textSeen: [12]
  notReached: [12]
  prints: won't let you go
- name: the poodle lets the player into the village for the bone
  after: 18
  play: [give bone to poodle, n]
  reached: [12]
- name: the troll can be handed the can to open
  after: 56
  play: [give can to troll, open gate, s]
  reached: [38]
- name: the troll refuses an unlucky player's coin
  after: 56
  play: [give coin to troll, s]
  notReached: [38]
  prints: palm outstretched
- name: digging the whistle up is not taking it
  after: 74
  play: [dig in sand]
  textSeen: [50]
  notReached: [50]
- name: ignoring the king's gift ends the game
  after: 78
  play: [wait, wait, wait, wait, wait]
  textSeen: [60]
  notReached: [60]
  died: true
  gameOver: true
- name: the pelican tells nothing for a worm
  after: 108
  play: [give worm to pelican]
  notReached: [68]
  prints: swallows it
- name: pushing the lever kills the princess
  after: 161
  play: [push lever, open hatch, u]
  notReached: [82]
  prints: ashamed
- name: freeing the princess is not yet an escape
  after: 161
  play: [pull lever]
  notReached: [82]
  prints: She's free
- name: climbing out after freeing her is
  after: 162
  play: [open hatch, u]
  reached: [82]
- name: escaping without freeing the princess is not enough
  after: 161
  play: [open hatch, u]
  notReached: [82]
  prints: Round Chamber
- name: going back down to free her is
  after: 161
  play: [open hatch, u, d, pull lever]
  reached: [82]
- name: unlocking the library is not entering it
  after: 185
  play: [unlock door with steel key]
  textSeen: [94]
  notReached: [94]
- name: backing out of placing the stone wins nothing
  after: 192
  play: [put stone in hole, "no"]
  notReached: [100]
  prints: still holding
- name: waiting at the door wins as well as knocking
  after: 195
  play: [wait, wait, wait, wait, wait]
  reached: [100]
  died: false
- name: so does starting down the trail
  after: 195
  play: [d]
  reached: [100]
  died: false
- name: driving the restored cat away with grue's milk loses
  after: 98
  play: [get worm and bottle, { steps: [100, 195] }, open bottle, pour milk, knock on door]
  textSeen: [100]
  notReached: [100]
  died: true
  gameOver: true
  prints: You have failed
# This ending never follows the 100% string: only the milk gets rid of Chaos, and the other cat drinks it first.
- name: flying back with the laboratory's cat loses
  after: 168
  # In this build NOT-WISHING? is inverted: every verb but WISH makes the wish.
  play: [drop all except stone and glasses, get broom, sit on broom, get cat, examine flight, knock on door]
  notReached: [100]
  died: true
  gameOver: true
  prints: This isn't Chaos
