- name: knocking gets the player in as well as ringing
  after: 2
  play: [knock on door]
  reached: [10]
- name: a late caller is turned away
  after: 2
  play: ["wait until 9:00", ring bell]
  notReached: [10]
  prints: closes the door in your face
- name: Linder hands over the note when asked about Stiles
  after: 6
  play: [ask linder about stiles]
  reached: [20]
- name: a player who is shot instead does not see the murder
  after: 8
  play: [stand, "wait until 9:05", "yes", "yes"]
  notReached: [30]
  died: true
  gameOver: true
- name: Linder stops the player from pushing the button
  after: 6
  play: [push button]
  notReached: [40]
  prints: grabs your wrist
- name: the button only rings once Monica has rewired it
  after: 12
  play: [{ steps: [14, 66] }, push button]
  notReached: [40]
  prints: bell ring
- name: the clock shows nothing before the shot
  after: 6
  play: [examine clock]
  notReached: [50]
  prints: grandfather
- name: the keyhole shows the powder
  after: 12
  play: [examine keyhole]
  reached: [50]
- name: so does a careful look at the clock
  after: 12
  play: [examine clock carefully, "yes"]
  reached: [50]
- name: carrying the book off unopened does not find the receipt
  after: 45
  play: [take book]
  notReached: [70]
  prints: mystery book
- name: the receipt may be taken unread
  after: 46
  play: [take receipt]
  reached: [70]
- name: meeting Monica in the garage is not catching her at the wiring
  after: 58
  play: [unlock door, open door, w, wait for monica, "yes", "yes", "yes", look]
  notReached: [80]
  prints: Monica walks past you
- name: Monica can be watched through the window
  after: 66
  play: [e, "wait until 11:59", "yes", look in window]
  reached: [90]
- name: Monica leaves the clock alone if she can see the player
  after: 66
  play: ["wait until 12:10", "yes", "yes", "yes"]
  notReached: [90]
  prints: shuffles some papers
- name: finding the gun on Monica is not watching her take it
  after: 62
  play: ["wait until 12:03", "yes", "yes", w, n, e, handcuff monica, search monica for gun]
  notReached: [90]
  prints: find a hand gun
- name: arresting Stiles loses
  after: 80
  play: [arrest stiles, "yes"]
  notReached: [100]
  died: true
  gameOver: true
- name: arresting Monica with Phong is not the solution
  after: 80
  play: [arrest monica and phong, "yes"]
  notReached: [100]
  gameOver: true
