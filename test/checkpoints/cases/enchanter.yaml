- name: the rezrov scroll counts unread
  after: 14
  play: [s, gnusto rezrov]
  reached: [5]
  prints: inscribed

- name: the gate stays shut without the spell
  after: 21
  play: [e]
  notReached: [10]
  prints: locked

- name: the player can be the light
  after: 26
  play: [frotz me]
  reached: [15]

- name: the shredded scroll is no use unmended
  after: 54
  play: [get scroll, read it]
  notReached: [25]
  prints: damaged

- name: the sacrifice kills an unprotected player, and play goes on
  after: 129
  play: [z, z]
  notReached: [35]
  died: true
  gameOver: false
  prints: You have died

- name: cutting the rope does not open the box
  after: 135
  play: [open box, cut rope with dagger]
  notReached: [40]
  prints: gives way

- name: rezrov opens the box once the rope is cut
  after: 136
  play: [learn rezrov, rezrov box]
  reached: [40]

- name: rezrov opens the bedpost without the dream
  after: 92
  play: [learn rezrov, rezrov bedpost]
  reached: [45]

- name: dreaming of the guarded door does not open it
  after: 154
  play: [sleep]
  notReached: [60]
  textSeen: [60]
  died: false

- name: the adventurer can be asked to open the door
  after: 169
  play: ["adventurer, open door"]
  reached: [60]

- name: the slow turtle's death is not the player's
  after: 106
  play: [{ steps: [108, 115] }]
  notReached: [70]
  died: false
  prints: too slow

- name: taking the guncho scroll and letting the Terror out
  after: 195
  play: [get powerful scroll, ne]
  notReached: [80]
  died: true
  prints: knees buckle

- name: flying west is the wrong way
  after: 222
  play: [w]
  notReached: [90]
  prints: westward

- name: banishing Krill before his dragon fails
  after: 223
  play: [guncho krill]
  notReached: [95, 100]
  died: true
  prints: incinerated

- name: the monster kills a player who has beaten only the dragon
  after: 223
  play: [gondar dragon, wait]
  notReached: [95]
  textSeen: [95]
  died: true
  prints: battle axe

- name: the monster can be charmed instead of shrunk
  after: 218
  play: [learn vaxum, { steps: [220, 224] }, vaxum monster]
  reached: [95]
  died: false

- name: banishing Krill before his monster fails
  after: 224
  play: [guncho krill]
  notReached: [95, 100]
  died: true
  prints: sliced
