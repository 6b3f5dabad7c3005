# An ageing orbital station whose crew improvises everything, told in a dry, laconic technical voice.
titles:
  - "{name} Is Nominal"
  - "Deferred Maintenance on {name}"
  - "The Slow Decay of {name}"
  - "Some Faults Aboard {name}"
  - "{name}, Within Tolerance"
premises:
  - >-
    You came up to {name} on a short contract, some years ago. Today there is a shuttle, and a seat on it. The dock is
    beyond the last airlock. An airlock will not cycle without its fuses, and since people kept borrowing the fuses,
    the crew have secured them with locks of their own design. There is no documentation. The shuttle will wait; it is
    being repaired.
  - >-
    {name} is losing altitude. This is not news, but the rate has become interesting. Somebody has to restart the
    booster, which is beyond the last airlock, and you were absent from the meeting. Any airlock in your way will need
    its fuses. Fuses are scarce, so the crew keep them locked up, using whatever was to hand and whatever seemed clever
    at the time.
  - >-
    An alarm has been sounding aboard {name} since before you were posted here. The crew no longer hear it. You do. After
    another night without sleep you have traced the circuit to a compartment beyond the last airlock. To pass an
    airlock you need its fuses, which are behind home-made locks, for reasons that left with a previous crew. You log
    the job as routine.
endings:
  - >-
    The last airlock cycles. The shuttle is there, and most of it is the original shuttle. You strap in and watch {name}
    shrink to a bright, untidy speck, still working, for no reason an engineer could defend. Something starts to rattle
    above your seat. You have fixed it with a sock before you notice what you are doing.
  - >-
    Beyond the last airlock is the booster, with a dent in its casing and a mallet on a string. You apply the mallet to
    the dent. There is a cough, then a long, steady shove, and {name} climbs away from the weather. You write up the
    repair as temporary. It will outlast you.
  - >-
    Behind the last airlock is a small, warm compartment containing an oven timer. You switch it off. Whatever was in
    the oven is done. Silence spreads through {name} for the first time in living memory, and you lie down on the deck
    and sleep, while the rest of the crew, badly frightened, start looking for the fault.
region: Sector
arrivals:
  - "You are in {region}. There is pressure. You had been wondering."
  - "This is {region}, added by a different contractor in different units."
  - "Your ears pop. {region} runs its own atmosphere and does not discuss the recipe."
  - "You enter {region}. According to the plans, it was never built."
  - "{region} hums at a slightly lower pitch. You will stop noticing shortly."
token: [fuse, fuses]
gate: airlock
rooms:
  Galley: >-
    The oven began life as part of a thruster and has kept the same settings. Meals are quick, and the ceiling is
    new.
  Hydroponics Bay: >-
    Beans have left their trays and gone into the structure. A survey found them to be load-bearing, and they are no
    longer picked.
  Cupola: >-
    The planet rolls by, enormous and well maintained. Nose prints on the glass go back to the original crew.
  Scrubber Room: >-
    Everything you are about to breathe passes through here, by way of a filter that is recognisably a trouser leg.
  Bunk Room: >-
    Sleeping bags are strapped to every surface, there being no floor to prefer. Privacy is
    provided by facing the wall.
  Reactor Gallery: >-
    It is pleasantly warm here. The shielding was borrowed for another project and replaced with something of about
    the same thickness.
  Sick Bay: >-
    A couch, a drain and a picture of a meadow. Most conditions are treated with the picture.
  Machine Shop: >-
    Every tool has its outline painted on the wall. The outlines are all that is left, and are kept in excellent order.
  Radio Shack: >-
    Gutted receivers hiss in their racks. Ground control was last heard putting the station on hold, and the channel is
    kept open in case.
  Gymnasium: >-
    When the treadmill was wired into the mains, exercise became compulsory. It has since seized, and the lights are
    dimmer, but morale is up.
  Water Plant: >-
    Yesterday's coffee gurgles overhead on its way to becoming tomorrow's. The process is well understood and not
    talked about.
  Cargo Hold: >-
    Slack netting sags across a space designed for regular deliveries. It has the best echo on the station.
  Command Deck: >-
    Banks of consoles face an impressive chair. None of it has been connected since the refit, which nobody noticed for
    some months.
  Spin Bearing: >-
    Here the part of the station that rotates meets the part that does not. Negotiations are continuous and can be felt
    through the feet.
  Tourist Lounge: >-
    Built for paying guests, who did not come. The carpet has been harvested for insulation, leaving a neat island under
    the bolted-down piano stool.
  Battery Room: >-
    Your hair rises and your fillings report in. The cells along the wall were rectangular when they were installed.
  Shower Block: >-
    Out of service, pending a decision on whether the growth in the grouting is a cleaning matter or a discovery.
  Storm Shelter: >-
    During solar flares the whole crew fits in here, on paper. The padding retains a detailed impression of the last
    attempt.
  Computer Core: >-
    Fans roar around the machine that used to run the station. It now spends its full capacity running the fans.
  Patched Corridor: >-
    Tape covers the walls, and newer tape covers that. It is not known whether there is still a corridor underneath, and
    peeling is discouraged.
  Materials Lab: >-
    An experiment on the effects of long neglect in orbit was set up here and forgotten. Results have been outstanding.
  Suit Room: >-
    Retired pressure suits slump along a rail, each robbed to mend the next. The surplus is mainly elbows.
  Quiet Room: >-
    A chapel for all faiths, converted from a fuel tank. Prayer is permitted at any hour; candles are not.
  Radiator Root: >-
    Frost grows on the shaded wall while paint bubbles on the sunward. On average, conditions are ideal.
  Observatory: >-
    The telescope jammed some time ago, pointing at another part of the station. That bracket is now the best-studied
    object in the sky.
  Original Module: >-
    Cramped, riveted and older than anyone aboard. Everything else was bolted on later as an improvement, which is
    why this is the bit that does not leak.
  Laundry: >-
    Clothes are exposed to vacuum here until the smell boils off. Stains are unaffected, and are handed down with the
    garment.
  Conference Room: >-
    The table has gone to patch the hull. Chairs remain, fixed to the deck around its absence, and meetings are said to
    be no different.
materials:
  [steel, titanium, aluminium, ceramic, plastic, copper, fibreglass, carbon, nickel, plywood, chrome, resin]
doors: [hatch, door, shutter, partition]
chests: [locker, crate, canister, cabinet, toolbox]
signs: [comet, rocket, skull, umbrella, cactus, fish, snowflake, eye, teapot, anchor]
papers: [placard, label, memo, sticker, notice, printout, bulletin]
paperLooks: [laminated, scorched, curling, smudged, faded, taped, greasy, creased, official]
idleWriting:
  - "This repair is temporary. Do not remove the commemorative plaque."
  - "If you can hear hissing, report it. If you can no longer hear hissing, or anything, disregard."
  - "The safety meeting is postponed until the room is safe."
  - "Your request for spares has been received and is important to us. This office has closed."
  - "Gravity will be off on Thursday. Soup has been rescheduled."
  - "Whoever is using the emergency beacon to dry socks: a ship came."
  - "The smell has been investigated and is now considered a feature of the orbit."
  - "Crew are reminded that outside is not a storage area. It comes back round."
  - "Fault could not be reproduced, as equipment could not be located. Ticket closed."
  - "Film night is the film again."
  - "The suggestion box has been used to mend the toilet, as suggested."
  - "Warranty void if launched."
roles:
  [welder, medic, rigger, botanist, electrician, navigator, cook, plumber, physicist, quartermaster, intern]
idleTalk:
  - "That noise is normal. It's the other noise you want to worry about, and that's normal too."
  - "I trained as a geologist. It hasn't come up."
  - "There's a supply ship due. There's always been a supply ship due."
  - "We had a manual. It's a gasket now."
  - "They say there's a module somewhere with everything still in its wrapping. I don't hold with religion."
  - "I dropped a spanner outside last spring. We see it most evenings."
  - "It's not a leak if you know where it's going."
  - "I went home on leave and couldn't sleep. Nothing was being done about the air."
  - "Today's protein is square. Make of that what you like."
  - "The commander's either very hands-off or left some time ago."
  - "Can't stop long. Something's on fire, but it's a slow sort."
  - "Design life is just an opinion."
trinkets:
  chipped mug: "Awarded for an accident-free month. Damaged at the ceremony."
  dead pen: "Developed at great expense to write at any angle. Fails at all of them equally."
  lone sock: "Has served as a filter, a gasket and a glove puppet. Retired."
  rubber duck: "Has had most of the station's faults explained to it. It looks tired."
  expired ration: "The wrapper says chicken, but does not commit itself."
  bald toothbrush: "Reassigned to engineering, then, regrettably, back."
  beach postcard: "Shows a large amount of water that nobody has drunk before."
  bent harmonica: "The damage is consistent with a crew decision."
  paperback thriller: "The last chapter was needed for a shim. Opinion aboard favours the dentist."
  golf ball: "Somebody's entire personal allowance. They had understood there would be a moon."
parts: [solenoid, sprocket, capacitor, drive belt, actuator, relay, flywheel, crank]
marker: magnet
creatures:
  cockroaches: file into a seam in the wall and are gone
  mice: shoot across the deck and are gone
  drones: wobble past, low on charge, and do not come back
  geckos: sprint across the ceiling and are gone
  crickets: spring off, misjudge the gravity and are not seen again
  finches: burst from behind a fitting and leave for good
walkers: technicians
sentries: marshals
posts:
  [
    pump,
    vent,
    antenna,
    porthole,
    extinguisher,
    winch,
    boiler,
    intercom,
    ladder,
    stanchion,
    transformer,
    camera,
  ]
cargo: [hen, rabbit, lettuce, ferret, battery, cake, robot, goat]
goods: [teabag, washer, biscuit, bootlace, sardine, lightbulb, pencil, onion, aspirin]
links: [spliced cable, ribbed hose, lagged pipe, frayed tether]
liquids: [coolant, coffee, solvent, hydrazine, broth, lubricant, moonshine, ammonia, mercury]
maze:
  entrance: service duct
  room: Ductwork
  description: >-
    You are on your elbows in a standard length of ducting. It is interchangeable with every other length, which was
    a selling point.
  heart: >-
    The ducts meet in a chamber big enough to sit up in. All the station's lost fluff has arrived here ahead of you.
devices:
  engine: encoder
  basin: analyser
  judge: validator
  walk: catwalk
  drum: centrifuge
  bench: workbench
  ferry: gondola
  stall: dispenser
voice:
  wait:
    - "Time passes. No faults are cleared."
    - "You stand by. It is most of the job."
    - "The sun comes up, or goes down. It does that a lot here."
    - "Something ticks, stops, is hit by somebody, and resumes."
    - "You wait. The orbit decays by a negligible amount."
  scenery:
    - "Inspected. No action required."
    - "It used to be part of something else. It is not part of your problem."
    - "Worn, but within tolerance. The tolerance has been adjusted."
    - "Anything useful was taken off it years ago."
    - "You leave it alone. That is the approved procedure, and the only one with a good record."
  opened:
    - "A catch releases in {lock}. First time for everything."
    - "There is a buzz at {lock}, a smell of hot dust, and a clunk. The clunk is the good kind."
    - "The mechanism of {lock} lets go, more or less as designed."
    - "Something at {lock} unlatches. Something else falls off, but it was not important."
    - "After a pause for effect, the interlock at {lock} disengages."
  wrong:
    - "No response from {lock}. For once, it is not broken."
    - "There is a flat beep from {lock}. Somebody salvaged that beep specially."
    - "The status of {lock} is unchanged. Cause: operator."
    - "A motor at {lock} starts, reviews your input, and stops."
  caught:
    - >-
      A torch comes on in your face. The marshals are civil about it. The brig was broken up for parts, so you are taped
      to a wall pending a hearing, and the tape, for once, is the good tape.
  crushed:
    - >-
      The rings come round. There was a safety cut-out, but it was needed for the toaster. The incident is logged as a
      brief obstruction, self-clearing.
  onward:
    - "The airlock cycles you through, seals, and burns out. That was its last go. There is no way back."
    - "You step through. The airlock shuts behind you with the sound of a part that is no longer made. It stays shut."
    - "The airlock closes at your back and the handle comes off. Forward, then."
