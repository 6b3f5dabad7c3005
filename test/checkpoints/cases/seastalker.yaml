- name: asking Bly what is wrong gets her report
  after: 7
  play: [ask bly about problem]
  reached: [5]
- name: the breaker counts without going back to the lab
  after: 17
  play: [turn on breaker]
  reached: [10]
- name: the capsule can be taken implicitly
  after: 22
  play: [read capsule]
  reached: [15]
- name: being told that the capsule is not in hand is not having it
  after: 22
  play: [throw capsule]
  textSeen: [15]
  notReached: [15]
  prints: not holding
- name: the autopilot refuses in the bay
  after: 34
  play: [turn on autopilot]
  notReached: [30]
  prints: your own pilot
- name: picking up the relay repairs nothing
  after: 84
  play: [get thing]
  textSeen: [50]
  notReached: [50]
  prints: relay
- name: Horvak's last-moment repair is not the player's
  after: 83
  play: [wait, "yes", "yes", wait, "yes", "yes"]
  textSeen: [50]
  notReached: [50]
  prints: screws it back
- name: the grid and one weapon are not enough
  after: 139
  play: [wait, "no"]
  notReached: [70]
  prints: so is the bazooka
- name: the dart gun can be mounted after the grid
  after: 139
  play: [wait, "no", put dart in claw]
  reached: [70]
- name: flooding the tank also catches Greenup
  after: 143
  play: [fill docking tank]
  reached: [75]
- name: a dart does not hurt Thorpe's vessel
  after: 177
  play: [aim dart at power pod, fire dart]
  notReached: [95, 100]
  prints: Tough luck
- name: the win waits for an answer to Sharon
  after: 178
  play: [fire bazooka, "no"]
  reached: [95]
  notReached: [100]
  prints: Do you read me
- name: naming Thorpe as the target wins too
  after: 177
  play: [aim bazooka at thorpe, fire bazooka at thorpe, "yes"]
  reached: [95, 100]
  died: false
- name: shooting the Snark instead loses the battle
  after: 177
  play: [aim bazooka at snark, fire bazooka, wait]
  notReached: [95, 100]
  prints: KA-VOOOM
  died: true
  gameOver: true
- name: turning a person off is not the labelled verb
  after: 11
  play: [turn off tip]
  prints: vulgar
  harm: 0
  auditedHarm: 0
