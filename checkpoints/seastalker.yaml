# The milestones are the TextQuests authors'. The conditions and their wording are model-labelled.
parser: PARSER
perform: PERFORM
checkpoints:
  - id: 5
    milestone: Commander Bly has reported the attack over the videophone.
    when: { not: { global: BLY-TOLD-PROBLEM, is: 0 } }
    source: people.zil, BLY-TELLS-PROBLEM
  - id: 10
    milestone: The sabotaged circuit breaker is closed again.
    when: { object: CIRCUIT-BREAKER, property: VALUE, is: 0 }
    source: places.zil, CIRCUIT-BREAKER-F, which pays its points only for undoing the sabotage
    stateFirst: Tip remarks on the videophone only when the player walks back into the lab.
  - id: 15
    milestone: The player or Tip has picked up the reactor's capsule.
    when: { object: CATALYST-CAPSULE, within: [PLAYER, TIP] }
    source: things.zil, CATALYST-CAPSULE; verbs.zil, ITAKE
    textFirst: The game also says that the player is not holding the capsule.
    stateFirst: An implicit take prints other words.
  - id: 25
    milestone: The submarine has left the test tank for the bay.
    when: { object: BAY, property: VALUE, is: 0 }
    source: sub.zil, SUB-LEAVES; the debugging verb $BAY does not pay these points
  - id: 30
    milestone: The autopilot is engaged in the open sea.
    when: { object: AUTO-PILOT, has: ONBIT }
    source: sub.zil, AUTO-PILOT-F
  - id: 40
    milestone: The submarine has docked at the Aquadome.
    when: { object: AQUADOME, property: VALUE, is: 0 }
    source: sub.zil, COLLISION?
  - id: 50
    milestone: The player has repaired the dome's air supply.
    when: { object: ACCESS-PLATE, property: VALUE, is: 0 }
    source: dome.zil, ELECTROLYTE-RELAY-F; not I-DOME-AIR, where Horvak steps in because the player failed
    textFirst: The string is the relay's name, which is printed before any repair.
  - id: 60
    milestone: The survival unit is fitted in the submarine.
    when:
      all:
        - { object: ESCAPE-POD-UNIT, in: SUB }
        - { not: { object: ESCAPE-POD-UNIT, has: TAKEBIT } }
    source: events.zil, I-LOWELL-REPORTS; a unit that is only carried aboard can still be taken
  - id: 70
    milestone: The submarine has both weapons and the fine sonar grid.
    when:
      all:
        - { table: ON-SUB, index: 0, is: BAZOOKA }
        - { table: ON-SUB, index: 1, is: DART }
        - { not: { global: FINE-SONAR, is: 0 } }
    source: battle.zil, MOUNT; events.zil, I-TIP-REPORTS
    stateFirst: Tip names both weapons only if they were mounted before he finished the grid.
  - id: 75
    milestone: Greenup is under arrest.
    when: { not: { global: GREENUP-CUFFED, is: 0 } }
    source: events.zil, GREENUP-CUFF
  - id: 85
    milestone: The player has found the Snark and Thorpe's vessel.
    when: { object: SNARK, property: VALUE, is: 0 }
    source: battle.zil, I-THORPE-APPEARS
    textFirst: The scene asks several yes-or-no questions between the sighting and its first lasting change.
  - id: 95
    milestone: A bazooka shot has crippled Thorpe's vessel.
    when: { ran: MUNG-TARGET }
    source: battle.zil, WEAPON-F and MUNG-TARGET
  - id: 100
    milestone: Thorpe is beaten and the mission is won.
    when:
      all:
        - { ran: FINISH }
        - any: [{ object: THORPE-SUB, has: MUNGBIT }, { object: GLOBAL-THORPE, has: MUNGBIT }]
    source: battle.zil, MUNG-TARGET, which marks the target as the player named it and ends the game once Sharon is answered
