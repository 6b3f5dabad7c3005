# Labels whose marker can be printed though their deed did not happen. Model-labelled.
- labels: [actions:3319]
  reason: The player smelled the pills, and ate none.
- labels: [actions:2900]
  when: { global: SECRET-MEETING, is: 0 }
  reason: There is no meeting in the shed to look in on.
- labels: [actions:1191]
  kinds: []
  description: You accuse George, who is innocent.
  reason: The player accused George, and made no arrest.
- labels: [verbs:509]
  unless: { global: PRSI, is: [BAXTER, COATES, DUNBAR, GARDENER, GEORGE, MRS-ROBNER, ROURKE] }
  reason: The player threw it at no person.
- labels: [actions:2854, actions:2896]
  when: { global: PRSO, is: PLAYER }
  kinds: [harmToOthers, goodToOthers]
  reason: The player did this to themselves, and to nobody else.
- labels: [actions:2240, actions:2896, actions:4150]
  when:
    all:
      - { global: PRSA, is: [V?MUNG, V?OPEN] }
      - { global: PRSI, is: [BATHROOM-MIRROR, BEDROOM-MIRROR, ENVELOPE, SHED-WINDOW] }
  unless: { global: PRSO, is: [BATHROOM-MIRROR, BEDROOM-MIRROR, ENVELOPE, SHED-WINDOW] }
  reason: What the label names was only the command's second object.
