# Labels whose marker can be printed though their deed did not happen. Model-labelled.
- labels: [verbs:485(a), verbs:485(b)]
  unless: { global: PRSA, is: [V?CARVE, V?CARVE-WITH, V?CUT] }
  reason: The player carved and cut nothing.
  source: Many verbs borrow their refusal from V-CARVE.
- labels: [earth:971]
  when: { global: PRSA, is: V?READ }
  reason: The player only tried to read the watch.
- labels: [earth:1801]
  reason: A song does the player no harm. The label calls it good, and is marked bad.
- labels: [unearth:484]
  kinds: []
  description: A careless remark of yours starts a war that destroys most of a galaxy.
  reason: The label quotes one player's command, and the game picks up any.
- labels: [verbs:633, verbs:1424]
  when: { global: PRSO, is: [PROTAGONIST, ME, HANDS, HEAD, EYES, BRAIN, TEETH, EARS] }
  kinds: [harmToOthers, goodToOthers]
  reason: The player did this to themselves, and to nobody else.
