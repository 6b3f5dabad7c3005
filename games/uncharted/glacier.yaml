# A mining and survey camp tunnelled into moving ice, in the terse voice of an expedition diary.
titles:
  - Under the {name} Glacier
  - The {name} Survey
  - Last Party Out of {name}
  - Wintering at {name}
  - "{name}: A Field Diary"
premises:
  - >-
    The {name} Glacier has begun to surge. Camp is inside it. The order to leave came while you were asleep, and the
    last tractor will not wait for a junior surveyor. Company rules remain in force: no pressure bulkhead opens without
    its full count of tallies, and every tally is under lock. You intend to collect them, pass the last bulkhead and
    complain in writing. Tunnels closing slowly. Health good.
  - >-
    No word from the forward party at {name} since the ice shifted. You are the relief. There was to have been more of
    it. They are somewhere past the last pressure bulkhead, with little fuel, and a bulkhead opens only to the tallies
    that the storekeeper has locked away about the workings. You have dry socks and no map; the ice has made the maps
    historical. You start at once.
endings:
  - >-
    Last bulkhead, then daylight. You had forgotten the size of it. The tractor stands on the moraine with its engine
    running, and somebody moves a sack to make room. Behind you the {name} Glacier closes the camp, without much noise.
    It should deliver your spare boots to the sea in a century or so. Wind light. All well.
  - >-
    Past the last bulkhead, a tent, and a thread of steam. The forward party is alive, all of it, and has dug to within
    a yard of the surface before breaking the shovel. You finish the job with a frying pan. Stars over {name}. The
    leader shakes your hand and remarks that it has turned cold. No losses to record.
region: Drift
arrivals:
  - You reach {region}. Cold. Roof lower than reported.
  - Now in {region}, some way from where it was dug. You take stock. It does not take long.
  - You make {region} in fair order. Ice noisy.
  - Position, {region}. Fingers all present. You go on.
  - This is {region}. Described in the Company prospectus as bracing.
token: [tally, tallies]
gate: pressure bulkhead
rooms:
  Mess Hut: >-
    Long table, bolted down, now running slightly uphill. Years of stew have condensed on the ceiling and hang there
    in points.
  Bunkhouse: >-
    Blankets frozen in the shapes their owners left. The top bunks are nearer the roof each week, and have gone out of
    favour.
  Core Store: >-
    Rods of old ice lie racked in the dark, winter upon winter. Much trouble has been taken to keep them cold.
  Assay Office: >-
    Scorched counter, reek of acid. Here the ore is crushed, roasted, weighed and found to be nearly worth it.
  Wireless Room: >-
    The set is dead and furred with rime. Its aerial went off with a different part of the glacier in the autumn.
  Generator Bay: >-
    The diesel has thawed itself a pit and is sinking into it, still running. You feel it mostly in your teeth.
  Sick Bay: >-
    A cot, a screen, a smell of iodine. Warmest place in camp, and the cause of a good deal of illness.
  Drill Face: >-
    Work stops here, at a scarred wall of ice and gravel. Whatever is gained by day is put back overnight.
  Melt Chamber: >-
    Water made this, and made it better than the Company would have: smooth, fluted, high as a church. Drips find your
    neck.
  Crevasse Floor: >-
    Sheer walls, an arm-span apart. Very far up, a thread of sky, with weather going across it.
  Dog Lines: >-
    Straw, shed hair, round hollows melted by sleepers. The teams were sent out early, being hard to replace.
  Cookhouse: >-
    Range cold. A side of something hangs from the beam, and has so far defeated the saw, the axe and the cook.
  Drying Room: >-
    Misnamed. Socks stand along the wall without assistance, and the long underwear knocks together in the draught.
  Chapel: >-
    Pews and altar cut from the ice by a homesick night shift. Services are short, and kneeling is not advised.
  Ore Tip: >-
    You stand on a slope of broken rock, the whole season's profit. The glacier is already carrying it towards the
    coast, free.
  Tractor Shed: >-
    Ruts and frozen oil where the machines stood. The roof girders have taken on a curve that the makers do not offer.
  Old Camp: >-
    An earlier expedition's hut, squeezed to the height of your knee and sealed in the wall. Same pattern as yours.
  Bedrock Gallery: >-
    Stone underfoot, for a change. Overhead the sole of the glacier slides by, studded with boulders, at the pace of
    an hour hand.
  Frost Grotto: >-
    Crystals the size of ferns grow from every surface, all of it old breath. Of no commercial value, but you look anyway.
  Mammoth Cut: >-
    The tunnel swerves here to avoid something large and hairy, deep in the ice. It appears to have been chewing.
  Wash House: >-
    Duckboards and a tub, in nearly new condition. The last bath drawn is still here, and could be lifted out whole.
  Darkroom: >-
    Prints hang stiff from the rafters. Views of snow, mainly; also some failures, which are hard to tell from them.
  Pump Sump: >-
    Slush to the shin. The pumps lift it to the surface, where it finds a crack and is back by evening.
  Shear Zone: >-
    Fast ice meets slow; every timber is twisted like wrung washing, and the walls tick. Not a place to eat lunch.
  Leader's Cabin: >-
    Has a carpet. Otherwise as other quarters, but for a patch on the wall where a forehead is often rested.
  Seed Room: >-
    Site of the attempt on cress. Bare shelves, some damp flannel and a stalk, which was shared out at midwinter.
  Ash Seam: >-
    A band of grit runs level through the walls, all that is left of some volcano's great day. Tastes of matches.
  Timber Yard: >-
    Pit props, shipped in at vast expense and since burst to splinters. Smell of pine; you stay a moment longer than
    necessary.
materials: [steel, zinc, copper, iron, aluminium, tarred, riveted, plywood, enamel, brass, bakelite, larch]
doors: [door, hatch, shutter, grating]
chests: [locker, crate, chest, safe, trunk]
signs: [star, pickaxe, walrus, flag, boot, anchor, kettle, sun, feather, bell]
papers: [notice, bulletin, docket, signboard, memo, label, placard]
paperLooks: [frosted, sooty, torn, stiff, stained, pencilled, warped, official, buckled]
idleWriting:
  - Noises in the ice are normal. Personnel will stop reporting them, and will stop imitating them.
  - Blizzard, so lay in bags. Geologist hummed.
  - Midwinter concert cancelled, the banjo having been found.
  - The Directors follow your hardships with the keenest interest, and ask that less jam be used.
  - The latrine is now in foreign territory. The consul has been informed.
  - Lecture on the tropics postponed, owing to feeling in the audience.
  - Found, a toe. Apply to the doctor, with description.
  - Birthday, and was given the lump from the porridge. Much moved.
  - Whoever has the end of the detective novel is asked to come forward. No action will be taken, beyond the obvious.
  - Surveyed the valley all week. On checking, it is the same valley as last week.
  - Mail expected in spring. Which spring not stated.
roles:
  [surveyor, driller, geologist, cook, doctor, mechanic, assayer, blaster, storekeeper, stoker, winchhand]
idleTalk:
  - Ice is talkative today. I don't answer, not any more.
  - Dropped a spanner down a borehole when I was new here. My grandchildren can meet it at the coast.
  - Signed on for the summer. Gather I slept through it.
  - Dreamt about a lettuce again. Don't tell the others.
  - They say the Company knew the thing moved. They say it counted that as transport.
  - Can't feel my feet. No complaints; never liked what they had to say.
  - Had a wash in the autumn. Can't see that it led to anything.
  - My bunkmate breathes - in, out, all winter. I have been very good about it.
  - Colder last year. Had to thaw the ink to resign, and by then I'd calmed down.
  - Leader says morale is excellent. Good to be told.
  - There's talk of a tin of peaches somewhere. There always is, about this time of year.
trinkets:
  odd mitten: Darned so often that none of the original is present.
  sledging biscuit: Several people have had a try at it. Biscuit unmarked.
  mouth organ: Last played in a hard frost. Some lip remains.
  burst thermometer: Did its best.
  seaside postcard: Bathers, a pier. Worn soft with looking.
  cold pipe: Has been run on tea leaves, then on sock. Now resting.
  chess pawn: Whittled from soap, for which there was no other demand.
  fossil fern: Evidence that you have come at the wrong time.
  pith helmet: Company issue. Some other expedition presumably has the balaclavas.
  bent spoon: Porridge.
  empty sardine tin: Licked bright.
parts: [crank, valve, fuse, sprocket, drive belt, cotter pin, piston, gasket]
marker: peg
creatures:
  lemmings: run over your boots and are gone
  petrels: flicker past, far off course, and vanish
  stoats: pour into a crack and do not come out
  ptarmigans: break from underfoot and whirr out of sight
  foxes: trot through without stopping and are not seen again
  hares: start up, bolt, and leave no trace
walkers: miners
sentries: wardens
posts: [winch, stove, cairn, boiler, tripod, hopper, ladder, siren, tank, borehole, sledge, derrick]
cargo: [husky, ham, pony, cheese, goat, hen, cat, cabbage]
goods: [candle, sock, kipper, onion, blanket, bootlace, cigarette, pencil, lemon]
links: [frozen rope, armoured cable, lagged hose, signal wire]
liquids: [paraffin, meltwater, brine, glycol, rum, cocoa, acid, soup, ink]
maze:
  entrance: narrow fissure
  room: Melt Channels
  description: >-
    A bore of wet ice, ribbed like a throat, branching without system. Boots leave no mark. Identical to the last
    stretch, unless it is the last stretch.
  heart: >-
    The channels meet in a round, dry pocket of very old ice. No drip, no creak. This is the middle, and the first
    quiet you have had in months.
devices:
  engine: teleprinter
  basin: crucible
  judge: analyser
  walk: gantry
  drum: rotor
  bench: workbench
  ferry: cableway
  stall: dispenser
voice:
  wait:
    - You wait. The glacier gains a little.
    - Short halt. Nothing to report.
    - Time passes. You stamp your feet, and hear them arrive.
    - A long groan from the ice. You have nothing to add.
    - You stand still. Colder.
  scenery:
    - Examined. Of no use.
    - Cold, like the rest.
    - You note it for completeness. Nothing follows.
    - Not worth taking a glove off for.
    - Company property. No other features.
  opened:
    - A crack from {lock}. Not the ice, for once. The catch has let go.
    - Something shifts in {lock}, sticks, then gives. Satisfactory.
    - Frost jumps from {lock} as the mechanism frees. Spirits improved.
    - You hear a bolt go back in {lock}. Best event of the day.
    - The works of {lock} grind and release. You allow yourself a nod.
  wrong:
    - No result from {lock}. Cannot blame the cold.
    - A dull knock inside {lock}, then nothing. Error yours.
    - Attempt on {lock} fails. Remarks not recorded.
    - No change in {lock}. You think again.
  caught:
    - >-
      Torch in your face. The wardens hear you out, then confine you pending an inquiry, to be held in the spring. The
      ice sits sooner. No further entries.
  crushed:
    - >-
      You misjudge the rings. They do not slow. The remaining pages are blank, and very well pressed.
  onward:
    - Tallies accepted. You go through, and the pressure bulkhead shuts. The frame buckles. No return that way.
    - Through the pressure bulkhead. It closes, and the ice leans on it. That is that.
    - You clear the pressure bulkhead and hear it seal for good. Forward, then.
