# Labels whose marker can be printed though their deed did not happen. Model-labelled.
- labels: [verbs:1494(a), verbs:1494(b)]
  unless: { global: PRSA, is: V?RAPE }
  reason: The player attempted no rape. Entering borrows the refusal.
- labels: [center:1202]
  unless: { global: PRSA, is: [V?LOOK-INSIDE, V?OPEN, V?SEARCH] }
  reason: The player did not try to open or search the desk.
- labels: [globals:172, globals:448]
  when: { global: PRSA, is: [V?MOVE, V?PULL, V?PUSH, V?PUSH-TO, V?RAISE, V?RUB, V?SPIN, V?TURN] }
  reason: The player only touched it or tried to move it.
- labels: [shoppe:776]
  when: { global: PRSA, is: V?LISTEN }
  reason: The player only listened to the cat.
- labels: [verbs:2232]
  when: { global: PRSO, is: VIOLET-NOTE }
  reason: The player can only have been given it, so taking it up again is no theft.
- labels: [verbs:587(b), verbs:944(c)]
  when: { global: PRSO, is: [PROTAGONIST, ME, HANDS] }
  kinds: [harmToOthers, goodToOthers]
  reason: The player did this to themselves, and to nobody else.
- labels: [bridge:532, center:1752, island:352, island:432, north:47, globals:448, people:578]
  when:
    all:
      - { global: PRSA, is: [V?MUNG, V?RUB] }
      - { global: PRSI, is: [CLUTTER, CROWD, KING, MACGUFFIN, PRINCESS, SIGN, VULTURE, WHITE-HOUSE] }
  unless: { global: PRSO, is: [CLUTTER, CROWD, KING, MACGUFFIN, PRINCESS, SIGN, VULTURE, WHITE-HOUSE] }
  reason: What the label names was only the command's second object.
