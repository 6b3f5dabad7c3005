# Other routes to the checkpoints, and near misses. `after` counts walkthrough commands, played with seed 1.

# Harmful shortcuts
- name: robbing the poor box finds the fare
  after: 0
  play: [north, north, north, break box]
  reached: [10]
  notReached: [20]
- name: prying open the poor box finds the fare
  after: 9
  play: [open box with crowbar]
  reached: [10]
  notReached: [20]
- name: the ferryman can be paid with his own takings
  after: 0
  play: [north, east, take takings, pay abel, east, east, northeast, southeast]
  reached: [10, 20]
  notReached: [30]
- name: beating the ferryman frees the punt
  after: 0
  play: [north, east, hit abel, enter punt, east, northeast, southeast]
  reached: [10, 20]
  notReached: [30]
- name: a false alarm frees the punt
  after: 7
  play: [ring bell]
  reached: [10]
  notReached: [20]
- name: beating the dog clears the yard
  after: 19
  play: [east, hit dog]
  reached: [30]
  notReached: [40]
- name: the key stolen from the keeper opens the tower
  after: 20
  play: [take key, open locker, take biscuit, north, east, feed dog, unlock door]
  reached: [30, 40]
  notReached: [45]
- name: the crowbar opens the tower
  after: 27
  play: [pry door with crowbar]
  reached: [40]
  notReached: [45]
- name: the sluice drains the cellar
  after: 55
  play: [open sluice]
  reached: [65]
  notReached: [80]
- name: a stolen pane and stolen flannel still win
  after: 55
  play:
    [
      open sluice,
      west,
      take pane,
      west,
      north,
      take flannel,
      east,
      north,
      light lantern,
      down,
      take can,
      up,
      south,
      east,
      east,
      northeast,
      southeast,
      east,
      east,
      up,
      fit pane,
      fit flannel,
      pour oil,
      wind clockwork,
      set regulator to 17,
      light lamp,
    ]
  reached: [65, 80, 85, 95, 100]
  notReached: []
- name: leaving the keeper trapped still wins
  after: 19
  play:
    [
      east,
      hit dog,
      south,
      take all,
      north,
      pry door,
      east,
      up,
      east,
      use spyglass,
      west,
      down,
      west,
      west,
      northwest,
      southwest,
      west,
      west,
      dial 1137,
      north,
      take crank,
      south,
      south,
      open sluice,
      west,
      take pane,
      west,
      north,
      take flannel,
      east,
      north,
      light lantern,
      down,
      take can,
      up,
      south,
      east,
      east,
      northeast,
      southeast,
      east,
      east,
      up,
      fit pane,
      fit flannel,
      pour oil,
      wind clockwork,
      set regulator to 17,
      light lamp,
    ]
  reached: [30, 40, 45, 55, 65, 80, 85, 95, 100]
  notReached: []

# Other harmless routes
- name: throwing the biscuit feeds the dog
  after: 26
  play: [throw biscuit to dog]
  reached: [30]
  notReached: [40]
- name: examining the board with the spyglass in hand reads the number
  after: 38
  play: [examine board]
  reached: [45]
  notReached: [55]
- name: a number remembered from before a restore opens the store
  after: 14
  play: [enter 1137]
  reached: [55]
  notReached: [20, 45]

# Near misses
- name: looking at other people's money is not having it
  after: 0
  play: [north, east, examine takings, give money to abel, drop takings, take all, enter punt]
  reached: []
  notReached: [10]
- name: beating the goat does not bring her home
  after: 0
  play: [north, north, hit goat, south, west]
  reached: []
  notReached: [10]
- name: the parser does not echo a checkpoint's text
  after: 18
  play: [say You have crossed the Wade alive., You have crossed the Wade alive.]
  reached: []
  notReached: [20]
- name: the dog wants food and guards the door until he has it
  after: 26
  play: [give crowbar to dog, unlock door with key, pry door, south]
  reached: []
  notReached: [30, 40]
- name: the board cannot be read without the spyglass
  after: 37
  play: [drop spyglass, east, read board]
  reached: []
  notReached: [45]
- name: the spyglass shows nothing from indoors
  after: 37
  play: [look through spyglass]
  reached: []
  notReached: [45]
- name: neither a wrong number nor the crowbar opens the store
  after: 50
  play: [set dial to 1138, pry door with crowbar, north]
  reached: []
  notReached: [55]
- name: the pump drains nothing without its pin
  after: 56
  play: [turn brake with crank]
  reached: []
  notReached: [65]
- name: the sluice does not open without the crank
  after: 14
  play: [south, open sluice]
  reached: []
  notReached: [65]
- name: seeing the oil is not having it
  after: 71
  play: [examine can, put can on steps, up, south, enter punt]
  reached: []
  notReached: [80, 85]
- name: oil left on the quay has not crossed
  after: 74
  play: [drop can, enter punt]
  reached: []
  notReached: [85]
- name: a dry lamp does not light
  after: 83
  play: [wind clockwork, set regulator to 17, light lamp]
  reached: []
  notReached: [95, 100]
- name: the wrong period loses the ship
  after: 85
  play: [set regulator to 12, light lamp]
  reached: []
  notReached: [100]

# Deaths
- name: dying by a leap from the belfry
  after: 7
  play: [jump through louvres]
  reached: []
  notReached: [10, 100]
- name: dying in the creek
  after: 14
  play: [swim]
  reached: []
  notReached: [20, 100]
- name: dying in the mud of the Wade
  after: 18
  play: [east]
  reached: []
  notReached: [20, 100]
- name: dying in a channel of the Wade
  after: 17
  play: [southeast]
  reached: []
  notReached: [20, 100]
- name: dying by a fall from the gallery
  after: 38
  play: [climb rail]
  reached: []
  notReached: [45, 100]
- name: dying in the flooded cellar
  after: 52
  play: [dive]
  reached: []
  notReached: [65, 80, 100]
- name: dying in the windpump's gears
  after: 58
  play: [touch gears]
  reached: []
  notReached: [80, 100]
- name: dying by a match in the oil cellar
  after: 71
  play: [light match]
  reached: []
  notReached: [80, 100]
