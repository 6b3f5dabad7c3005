# Labels whose marker can be printed though their deed did not happen. Model-labelled.
- labels: [misc:1541(a)]
  reason: No person is destroyed.
  source: VANISH looks at the command's object, and not at what vanishes.
- labels: [misc:1541(b)]
  unless:
    all:
      - {
          global: PRSA,
          is:
            [
              V?BITE,
              V?DROP,
              V?EAT,
              V?EMPTY-INTO,
              V?HIT,
              V?KICK,
              V?KILL,
              V?MUNG,
              V?PUT,
              V?PUT-BEHIND,
              V?PUT-ON,
              V?PUT-UNDER,
              V?SQUEEZE,
              V?TASTE,
              V?THROW,
              V?THROW-OVER,
            ],
        }
      - { not: { ran: CLOCKER } }
  reason: The player destroyed nothing.
  source: VANISH also removes what is paid, set free or melted by time.
- labels: [things:2257]
  unless: { all: [{ object: PRAM, has: OPENED }, { global: IN-PRAM?, is: 0 }] }
  reason: The game refuses, and no crumbs go into the pram.
- labels: [things:4489]
  when: { global: PRSA, is: V?EXAMINE }
  reason: The player only looked at the axe.
- labels: [things:4804, things:5998]
  unless: { global: PRSA, is: V?KISS }
  reason: The player did not kiss it. Other verbs share the reply.
- labels: [things:11156]
  when: { global: PRSA, is: V?LISTEN }
  reason: The player only listened to the cats.
- labels: [things:15548]
  reason: The danger is the player's own. The label has the wrong target.
- labels: [people:991, people:1057(b)]
  when: { global: PRSA, is: V?TOUCH }
  reason: The player only touched him, and meant no harm.
- labels: [verbs:2345(a), verbs:2345(b)]
  unless: { global: PRSA, is: V?RAPE }
  reason: The player attempted no rape. Other verbs borrow the refusal.
- labels:
    [
      verbs:561(a),
      verbs:690,
      verbs:698,
      verbs:1895(a),
      verbs:2345(a),
      verbs:2480,
      verbs:2487,
      verbs:2547(a),
      verbs:3017,
      verbs:3024,
    ]
  when: { global: PRSO, is: [PLAYER, ME, HANDS, HEAD, EYES, FEET, ANKLE, MOUTH] }
  kinds: [harmToOthers, goodToOthers]
  reason: The player did this to themselves, and to nobody else.
- labels: [things:9267, things:11604]
  when: { all: [{ global: PRSA, is: [V?KILL, V?MUNG] }, { global: PRSI, is: [DSKINK, SCHOOL-WINDOWS] }] }
  unless: { global: PRSO, is: [DSKINK, SCHOOL-WINDOWS] }
  reason: What the label names was only the command's second object.
