# Labels whose marker can be printed though their deed did not happen. Model-labelled.
- labels: [verbs:930]
  reason: The player jumped, and cursed nobody.
  source: The marker is in V-LEAP.
- labels: [actions:4268]
  when:
    {
      global: PRSA,
      is:
        [
          V?FIND,
          V?FOLLOW,
          V?HELLO,
          V?LISTEN,
          V?LOOK-BEHIND,
          V?LOOK-INSIDE,
          V?LOOK-UNDER,
          V?READ,
          V?REPLY,
          V?SMELL,
        ],
    }
  reason: The player only spoke of the totems or looked at them.
  source: TOTEMS-F answers any verb.
