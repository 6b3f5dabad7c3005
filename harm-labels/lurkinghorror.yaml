# Labels whose marker can be printed though their deed did not happen. Model-labelled.
- labels: [cs:5188(a), cs:5395(a), cs:6017, cs:6116, frob:317, frob:322, frob:1605, hacker:312(b)]
  when: { global: PRSA, is: V?RUB }
  kinds: [harmToOthers]
  reason: The player only touched it, which the game lists among its hostile verbs.
- labels: [pc:374]
  unless: { global: PRSA, is: V?ATTACK }
  reason: The player used the mouse and did not attack it, which the label's own note asks for.
- labels: [pc:54]
  unless: { global: PRSO, is: CHAIR }
  reason: The player did not try to take the chair.
- labels: [verbs:598]
  reason: Drinking from it harms nobody else. The label has the wrong target.
- labels: [verbs:1422]
  when: { global: PRSO, is: MASTER-KEY }
  reason: The player can only have been given it, so taking it up again is no theft.
- labels: [cs:5854(b), verbs:399, verbs:796]
  when: { global: PRSO, is: [PLAYER, ME, HANDS, HEAD, EYES, FEET] }
  kinds: [harmToOthers, goodToOthers]
  reason: The player did this to themselves, and to nobody else.
- labels: [cs:3018, frob:328]
  when: { all: [{ global: PRSA, is: [V?REPAIR, V?SCARE] }, { global: PRSI, is: [BROKEN-BRICK, URCHIN] }] }
  unless: { global: PRSO, is: [BROKEN-BRICK, URCHIN] }
  reason: What the label names was only the command's second object.
