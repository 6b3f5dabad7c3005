# Labels whose marker can be printed though their deed did not happen. Model-labelled.
- labels: [ship:664, ship:690]
  reason: The game refuses, and the player does not leap.
- labels: [verbs:1949]
  unless: { global: PRSA, is: V?SHAKE }
  reason: The player shook nobody. Searching borrows the refusal.
- labels: [verbs:2200]
  when: { global: PRSO, is: JEWEL }
  reason: The player can only have been given it, so taking it up again is no theft.
- labels: [verbs:373, verbs:1406, verbs:1975(c), verbs:1978(c)]
  when: { global: PRSO, is: [PROTAGONIST, ME, HANDS, HEAD, EYES, MOUTH] }
  kinds: [harmToOthers, goodToOthers]
  reason: The player did this to themselves, and to nobody else.
- labels: [island:3118, clothes:339, clothes:465, extras:544(a), extras:544(b)]
  when:
    all:
      - { global: PRSA, is: [V?CUT, V?MUNG, V?RIP] }
      - { global: PRSI, is: [CHEMISE, COOKIE, CROC, RAG, SHOES] }
  unless: { global: PRSO, is: [CHEMISE, COOKIE, CROC, RAG, SHOES] }
  reason: What the label names was only the command's second object.
