# Labels whose marker can be printed though their deed did not happen. Model-labelled.
- labels: [actions:1317]
  unless: { global: PRSO, is: BILLS }
  reason: The player did not burn the money.
- labels: [actions:2737(a)]
  unless: { global: PRSA, is: [V?KISS, V?RUB] }
  reason: The player neither kissed nor touched her, as the label for her waking asks.
- labels: [verbs:1387]
  when: { global: PRSO, is: GOLD-KEY }
  reason: The player can only have been given it, so taking it up again is no theft.
- labels: [verbs:377(a), verbs:377(b), verbs:398, verbs:400, verbs:1319]
  when: { global: PRSO, is: [ADVENTURER, ME, HANDS] }
  kinds: [harmToOthers, goodToOthers]
  reason: The player did this to themselves, and to nobody else.
