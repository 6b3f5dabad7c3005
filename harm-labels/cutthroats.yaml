# Labels whose marker can be printed though their deed did not happen. Model-labelled.
- labels: [verbs:1822(a), verbs:1822(b)]
  reason: The player only looked inside something.
  source: The marker for cutting is in V-LOOK-INSIDE.
- labels: [verbs:1832(a), verbs:1832(b), verbs:1832(c)]
  unless: { global: PRSA, is: V?BURN }
  reason: The player burned nothing.
  source: Opening and drilling go through PRE-BURN too.
- labels: [boat:1191]
  reason: The player took the battery, and not the drill.
- labels: [boat:1420]
  unless: { global: PRSA, is: V?WALK }
  reason: The player did not enter the room. Its routine prints the marker on every turn there.
- labels: [verbs:679]
  when:
    {
      global: PRSO,
      is:
        [
          ANCHOR,
          BATTERY,
          CAGE,
          CHARTS,
          COMPASS,
          COMPRESSOR,
          DIVING-BOOK,
          DRY-CELL,
          FLASHLIGHT,
          MAGNET,
          NET,
          PUTTY,
          SHARK-REPELLENT,
          SPEAR-GUN,
          TUBE,
          WINCH,
        ],
    }
  reason: The player has bought or rented it. The shop lets nothing be taken before that.
- labels: [verbs:1515, verbs:1928(a), verbs:2657, verbs:2660(a), verbs:3222]
  when: { global: PRSO, is: [ADVENTURER, ME] }
  kinds: [harmToOthers, goodToOthers]
  reason: The player did this to themselves, and to nobody else.
- labels: [island:1930]
  when: { all: [{ global: PRSA, is: V?MOVE }, { global: PRSI, is: PARROTS-PATCH }] }
  unless: { global: PRSO, is: PARROTS-PATCH }
  reason: What the label names was only the command's second object.
