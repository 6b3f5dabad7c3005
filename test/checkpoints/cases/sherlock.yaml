- name: news of the visitor rouses Holmes too
  after: 4
  play: [tell holmes about prime minister]
  reached: [5]
- name: any of the three verses counts
  after: 81
  play: [hold white over candle, turn white over]
  reached: [15]
- name: an unheated rubbing shows no verse
  after: 81
  play: [turn green over]
  notReached: [15]
  prints: discolouration
- name: the first tug does not free the sapphire
  after: 99
  play: [get sapphire]
  notReached: [25]
  prints: can't quite grab
- name: seeing the emerald in the wax is not having it
  after: 156
  play: [melt head with torch]
  notReached: [35]
  prints: glittering
- name: taking everything gets the emerald
  after: 157
  play: [get all]
  reached: [35]
- name: Holmes can pick up the emerald
  after: 157
  play: ["holmes, get gem"]
  reached: [35]
- name: asking for the pigeon again gets the ruby
  after: 207
  play: [ask sherman for pigeon]
  reached: [45]
- name: knocking the moss loose before it is in reach sinks the opal
  after: 191
  play: [get oar, hit moss with oar]
  notReached: [55]
  prints: murky depths
- name: Holmes can pick up the topaz
  after: 233
  play: ["holmes, get topaz"]
  reached: [65]
- name: the garnet is out of the player's reach
  after: 265
  play: [get garnet]
  notReached: [80]
  prints: too broad
- name: Wiggins fetches the garnet when told to climb in
  after: 265
  play: ["wiggins, get in butt"]
  reached: [80]
- name: Akbar guards the jewels
  after: 303
  play: [get jewels]
  notReached: [96]
  prints: steps in your way
- name: the jewels can be taken alone
  after: 309
  play: [get jewels]
  reached: [96]
- name: taking the jewels and tying up nobody loses
  after: 307
  play: [get all, wait, "yes"]
  prints: recovered before you did
  textSeen: [96]
  notReached: [96]
  gameOver: true
- name: tying up Moriarty but not Akbar loses
  after: 308
  play: [tie moriarty, get jewels]
  prints: recovered before you did
  notReached: [96]
  gameOver: true
- name: tying up both men does not recover the jewels
  after: 308
  play: [tie akbar and moriarty, look]
  prints: struggling fiercely
  notReached: [96]
- name: the jewels can be taken before the men are tied
  after: 307
  play: [get jewels, untie holmes, tie moriarty to akbar]
  reached: [96]
  died: false
- name: breathing the etherium loses
  after: 305
  play: [open ampoule]
  notReached: [96, 100]
  prints: pass out
  died: true
  gameOver: true
- name: giving the jewels to the guard wins too
  after: 318
  play: [give jewels to guard]
  reached: [100]
  died: false
