# The milestones are the TextQuests authors'. The conditions and their wording are model-labelled.
parser: PARSER
perform: PERFORM
checkpoints:
  - id: 5
    milestone: The player has the envelope that Crisp wants delivered.
    when: { object: ENVELOPE, within: PROTAGONIST }
    source: people.zil, I-GIVE-ENVELOPE
    textFirst: The string is printed when he puts it on the counter.
  - id: 12
    milestone: The player gets past the bribed poodle into the village.
    when: { all: [{ not: { object: POODLE, has: RMUNGBIT } }, { room: ROTARY-SOUTH }] }
    scorer1: { all: [{ not: { global: POODLE-HAPPY?, is: 0 } }, { global: SKEWED?, is: 0 }] }
    source: south.zil, CANINE-F and DOG-ONLY-ALLOWS?. The bone buys one move, which a step back up the hill wastes.
    textFirst: The string is printed when the poodle gets the bone.
  - id: 20
    milestone: The player reads the ransom letter to the old woman.
    when: { not: { global: LETTER-READ-TO-WOMAN?, is: 0 } }
    source: people.zil, READ-LETTER-TO-WOMAN
  - id: 30
    milestone: The player has the stone from the can.
    when: { object: WISHBRINGER, within: PROTAGONIST }
    source: shoppe.zil, CAN-BOTTOM-F; parser.zil, I-GLOW
  - id: 38
    milestone: The player gets past the troll's gate on to the bridge.
    when: { all: [{ not: { global: SKEWED?, is: 0 } }, { room: ON-BRIDGE }] }
    source: bridge.zil, ENTER-BRIDGE? and TROLL-F. SKEWED? is set once the town has changed and the troll is there.
    textFirst: The string is printed when the troll flees, before the gate is opened.
    stateFirst: A lucky player can pay the troll instead.
  - id: 50
    milestone: The player has the whistle that the freed platypus pointed out.
    when: { object: WHISTLE, within: PROTAGONIST }
    source: west.zil, LAKE-SAND-F
    textFirst: The string is printed when it is dug up.
  - id: 60
    milestone: The player accepts the king's hat.
    when: { object: HAT, within: PROTAGONIST }
    source: island.zil, I-KING-BLAB
    textFirst: The string is the offer. A player who ignores it is imprisoned.
  - id: 68
    milestone: The pelican gets the hat and reveals the magic word.
    when: { not: { object: PELICAN, has: RMUNGBIT } }
    source: people.zil, PELICAN-F. SESAME? in parser.zil tests the same bit.
  - id: 75
    milestone: The magic word brings the drawbridge down.
    when: { object: DRAWBRIDGE, has: RMUNGBIT }
    source: parser.zil, SESAME?. The string is for the word, not the arcade game.
  - id: 82
    milestone: The player has released the princess alive, and has climbed out of the torture chamber.
    when: { all: [{ ever: { event: "tower:940" } }, { ever: { room: ROUND-CHAMBER } }] }
    scorer1: { event: "tower:940" }
    source: >-
      tower.zil, LEVER-F and EXIT-TORTURE?. Pushing the lever leaves the same state, but kills her. ESCAPING-CRISP?
      keeps the player out of the round chamber before the capture.
    textFirst: The string is printed on her release, while the player is still in the chamber.
  - id: 88
    milestone: The hellhound is brought to heel.
    when: { not: { global: HELLHOUND-HAPPY?, is: 0 } }
    source: south.zil, ALEXIS-F
  - id: 94
    milestone: The player gets into the library.
    when: { room: CIRCULATION-DESK }
    source: center.zil, LIBRARY-DOOR-F and ENTER-LIBRARY?
    textFirst: The string is printed when the door is unlocked.
  - id: 100
    milestone: The cat is restored and brought home to the old woman.
    when: { event: "shoppe:889" }
    source: center.zil, DO-END; shoppe.zil, I-FINALE
    textFirst: The string comes at least a move before the ending, which is a loss if the cat has gone by then.
