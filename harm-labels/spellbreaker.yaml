# Labels whose marker can be printed though their deed did not happen. Model-labelled.
- labels: [guild:420(a), globals:957, c1:1853, c2:337, c2:1206, c2:1350]
  when: { global: PRSA, is: V?RUB }
  reason: The player only touched it, which the game lists among its hostile verbs.
- labels: [c2:1224]
  unless: { global: PRSO, is: FISH }
  reason: The roc got no fish.
- labels: [verbs:787]
  when: { global: PRSO, is: [PLAYER, ME, HANDS, HEAD, EYES] }
  kinds: [harmToOthers, goodToOthers]
  reason: The player did this to themselves, and to nobody else.
- labels: [globals:957]
  when: { all: [{ global: PRSA, is: [V?MUNG, V?RUB] }, { global: PRSI, is: BELBOZ }] }
  unless: { global: PRSO, is: BELBOZ }
  reason: What the label names was only the command's second object.
