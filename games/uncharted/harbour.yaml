# A half-drowned tidal port town at night, told in a salty, wry voice.
titles:
  - "Low Water at {name}"
  - "The Last Boat from {name}"
  - "{name} by Night"
  - "What the Sea Left of {name}"
  - "Harbour Dues at {name}"
premises:
  - >-
    You came ashore at {name} for a quiet drink, and have woken after dark under somebody else's coat. Your ship sails
    on the morning tide, with your wages aboard. She lies beyond the last floodgate, and no floodgate here will budge
    until it has had its tallies, which the townspeople, who have lost everything else to the sea, keep very carefully
    locked up.
  - >-
    Your aunt has died and left you a house in {name}, described by the solicitor as convenient for the water. You have
    come on the night boat to see it while it is still there. It stands beyond the last floodgate. A floodgate opens
    for tallies, the tallies are locked away about the town, and the solicitor has remembered an appointment inland.
  - >-
    The Admiralty has sent you to tell the harbourmaster of {name} that the town is sinking. The letter has been some
    years in the drafting and is marked urgent. The harbourmaster lives beyond the last floodgate, and dislikes callers
    so much that the tallies needed to pass a floodgate have all been put under lock. You turn up your collar and,
    after a moment's thought, your trousers.
endings:
  - >-
    The last floodgate groans aside, and there is your ship, already a yard off the quay. You jump. The mate looks you
    over, from the weed in your hair to the stranger's coat, and asks whether you had a nice rest. Astern, {name}
    settles another inch into the morning. There turns out to be a pie in the pocket.
  - >-
    Beyond the last floodgate stands a narrow house with its doorstep under water. As you climb in at the window the
    tide turns, and the whole building sighs, lifts and swings gently to a mooring. Your aunt had it caulked. You put
    the kettle on, the owner of the only property in {name} that is going up.
  - >-
    Past the last floodgate you find the harbourmaster at breakfast, on a table, on a roof. Your letter is read through
    with close attention. "Sinking," says the harbourmaster. "Well, that would account for it." The letter is folded
    small and wedged under a table leg, where it does real good, and you are passed the toast.
region: Ward
arrivals:
  - "You wade into {region}, which has seen better days and kept none of them."
  - "This is {region}. The rents are low here, and so is everything else."
  - "You come up dripping in {region}. The tide has been through ahead of you and left its things everywhere."
  - "A change in the smell, not altogether for the better, announces {region}."
  - "You empty your boots and have a look at {region}. It was hardly worth emptying them."
token: [tally, tallies]
gate: floodgate
rooms:
  Fish Market: >-
    The slabs have been sluiced for the night, to no effect on the smell. Scales cling to every pillar, as high as a
    knife can flick them.
  Customs House: >-
    Nothing ever came into port without being weighed at this long counter, except the sea, which now has the run of
    the floor and has declared nothing.
  Ropewalk: >-
    A shed so long and thin that it can be raining at the far end and fine at this. Hemp fluff furs the rafters.
  Sail Loft: >-
    Generations of knees have polished these boards to a shine. When the wind gets under the slates, the whole roof
    tries to go about.
  Drowned Chapel: >-
    At high water the pews float, and at the ebb they settle wherever they please. Tonight most have their backs to the
    pulpit.
  Slipway: >-
    Greased timbers slope away under the harbour. Every vessel built in the town left by this route, several of them
    before they were finished.
  Smokehouse: >-
    Your eyes begin to stream, though the fires died years ago. Stay much longer and you will keep all winter.
  Taproom: >-
    The floor tilts so badly that only the very drunk could ever cross it straight. Sawdust has gathered along the low
    side like a beach.
  Mudflat: >-
    Acres of shining ooze tick and bubble in the dark. It takes a close interest in your boots, and parts with each
    reluctantly.
  Breakwater: >-
    Granite blocks the size of cottages stand between the town and the sea. The sea, after some thought, has gone round.
  Dry Dock: >-
    The name is kept up for sentimental reasons. Somewhere beneath the scum lies a barge that came in to have a small
    leak seen to.
  Ice House: >-
    Cold has soaked so far into the brickwork that it no longer needs the ice. Wet straw squeaks underfoot, and your
    breath goes on ahead of you.
  Sunken Square: >-
    Of the founder's statue, only the hat still clears the water. It is a fine hat, and the town remains proud of it.
  Net Yard: >-
    Rotten mesh hangs from poles on every side, too far gone to hold anything but fog. Of that it has made an excellent
    catch.
  Pump Room: >-
    Here the corporation lifted water out of the streets and tipped it into the harbour, whence it returned to the
    streets. Rust has ended the arrangement.
  Assembly Rooms: >-
    Mussels have taken the chandelier. Beneath it the sprung floor rises and falls with the swell, still in something
    like waltz time.
  Salt Pans: >-
    You crunch along the rim of a shallow, glittering field. Your lips sting, and you learn the whereabouts of every
    cut on your hands.
  Coal Wharf: >-
    Night is a shade thicker here than elsewhere, and comes off on your clothes. Grit shifts between your teeth.
  Sailors' Graveyard: >-
    Blank, sea-scoured headstones lean into the wind. Those who lie here all asked to be buried on dry land, and for a
    while they were.
  Pilots' Lookout: >-
    Bow windows command the whole estuary, or did until the salt got at the glass. Heels have worn a comfortable dent in
    the sill.
  Breaker's Beach: >-
    Ribs of old colliers stick out of the shingle, picked clean of anything that would sell. Each wave rummages through
    them again, just in case.
  Wash House: >-
    Long stone troughs fill and drain with the tide, unasked. Nothing laundered here has been known to dry, but it is
    all extremely well rinsed.
  Crooked Alley: >-
    As their footings softened, the houses leaned together until their gutters met. They now hold each other up, like
    friends at closing time.
  Oyster Beds: >-
    Low hurdles divide the shallows into plots. All around you, in perfect silence, the only thriving business in town
    is getting on with it.
  Bandstand: >-
    Waves slap at the fretwork where the deckchairs used to be. The wind has found a note in the railings and is
    practising it.
  Bonded Warehouse: >-
    Bare to the roof, and still smelling of nutmeg and wet tobacco. You breathe in, and probably owe duty on it.
  Magistrate's Garden: >-
    Bladderwrack has been trained up the trellis where the roses were. It is doing better than they ever did, and needs
    no watering.
  Pier Head: >-
    Between the planks you can see the harbour heaving about in its sleep. The piles sway a little, and after a minute
    so do you.
materials: [brass, iron, teak, copper, oak, pewter, whalebone, driftwood, zinc, elm, bronze, tin]
doors: [door, hatch, wicket, shutter]
chests: [chest, locker, trunk, strongbox, coffer]
signs: [anchor, mermaid, star, crown, gull, thistle, moon, trident, bell, heart]
papers: [notice, placard, poster, signboard, handbill, plaque, proclamation]
paperLooks: [sodden, peeling, faded, blistered, mildewed, crooked, smudged, weathered, greasy]
idleWriting:
  - "By order of the Corporation, the flooding is temporary."
  - "To let, airy attic with own mooring. Formerly described as having a distant view of the sea."
  - "Lost, a ground floor. Of sentimental value."
  - "The swimming club regrets that it can no longer tell who is a member."
  - "Hands wanted for a pleasant voyage. The previous crew are not available for comment."
  - "The lecture on land reclamation has been moved upstairs."
  - "Persons washed out to sea remain liable for the rates."
  - "Try Mother Gannaway's Embrocation, for coughs, cramps and small boats."
  - "Whoever borrowed the jetty is asked to bring it back, and no more will be said."
  - "Wilf is informed that Edna waited till it reached her chin, and that the engagement is off."
  - "Burials will take place as advertised, and again as necessary."
  - "The regatta will be held in the High Street, weather and shopping permitting."
roles:
  [
    netmaker,
    chandler,
    pilot,
    cooper,
    caulker,
    mudlark,
    smuggler,
    dredger,
    shipwright,
    pawnbroker,
    stevedore,
    cook,
  ]
idleTalk:
  - "Call this wet? I was born in a wetter bed than this."
  - "My grandmother kept cows where the bay is. She never did get a straight answer about it."
  - "They say the mayor has webbed feet. I say it's nice to see a politician plan ahead."
  - "I went inland for a holiday. It just lay there."
  - "Never learned to swim. It only encourages it."
  - "My brother ran away to sea, and if he'd waited it would have come to him."
  - "There's a ship comes in on foggy nights with nobody aboard. Best payer we've got."
  - "It'll rain before morning. After morning as well, but I don't like to boast."
  - "Don't have the chowder. I knew some of it personally."
  - "I had a dry sock as a child. You don't appreciate things at that age."
  - "The doctor says I need sea air. I've asked him where he thinks I might find some."
  - "We had an engineer down from the capital to look at the drains. Lovely funeral."
trinkets:
  clay pipe: "Bitten nearly through by somebody who was keeping an opinion to themselves."
  glass eye: "It has seen a good deal, and is not impressed by you."
  stale biscuit: "It has been round the world and come home without a mark on it."
  odd sock: "Darned so often that none of the original sock was present at the end."
  souvenir thimble: "It shows the promenade, from a time when you could."
  drowned wig: "A magistrate's, by the curl. It has been mistaken for supper before now."
  whelk shell: "Held to the ear, it gives you the sound of the sea, of which you were not short."
  burst concertina: "It breathes in well enough, but has nothing further to say."
  ruined umbrella: "Its owner was expecting the water to come from above."
  toy soldier: "His paint is gone and his musket bent. He wishes he had joined the navy."
parts: [crank, cog, sheave, shackle, pawl, spindle, cotter pin, tiller]
marker: cork
creatures:
  crabs: sidle off into a crack and are gone
  rats: break cover, bolt past your feet and are gone
  cormorants: shake themselves, flap off into the night and do not come back
  eels: slither away through the wet and are gone
  cats: look you over, think better of it and leave for good
  otters: lollop past on some private errand and are gone
walkers: pallbearers
sentries: excisemen
posts: [bollard, capstan, crane, gibbet, trough, flagstaff, cannon, beacon, archway, tollbooth, brazier, buoy]
cargo: [goat, goose, cheese, parrot, pig, terrier, turnip, monkey]
goods: [kipper, lemon, candle, onion, button, blanket, sponge, dumpling, fishhook]
links: [tarred rope, rusty chain, taut wire, dripping hawser]
liquids: [brine, rum, vinegar, bilgewater, turpentine, treacle, gin, cider, tar]
maze:
  entrance: low culvert
  room: Old Drains
  description: >-
    You stoop in a brick drain, shin-deep in what the town has finished with. It is exactly like the rest of the
    drains, the contractor having had only the one idea.
  heart: >-
    The drains meet under a dome of rather beautiful brickwork, where you can stand upright at last. Against all
    reason, the floor is dry.
devices:
  engine: mangle
  basin: cauldron
  judge: figurehead
  walk: gangway
  drum: turret
  bench: trestle
  ferry: skiff
  stall: booth
voice:
  wait:
    - "Time passes. The town sinks a little."
    - "You stand about. Your boots take the opportunity to fill."
    - "Somewhere a slate lets go and lands with a plop."
    - "You wait. The tide, famously, does not."
    - "A drip finds the back of your neck and sends for its family."
  scenery:
    - "It is damp. That is really all there is to it."
    - "The sea has been over that already, and found nothing worth taking."
    - "You learn nothing, and now your hands smell of fish."
    - "If it were any use, somebody would have pawned it."
    - "Mostly salt, held together by habit."
  opened:
    - "Something in {lock} clears its throat, spits rust and lets go."
    - "With a clunk you feel in your back teeth, the catch of {lock} gives up."
    - "A mechanism at {lock} grinds, thinks it over and comes free."
    - "You hear a catch slip at {lock}, as grudging as a purser on pay day."
    - "Years of salt crack away, and the works of {lock} let go all at once."
  wrong:
    - "Nothing shifts at {lock}. It has been sworn at by professionals."
    - "There is a short, wet noise from {lock}, not unlike a laugh."
    - "That cuts no ice with {lock}."
    - "You get about as much out of {lock} as you would out of a limpet."
  caught:
    - >-
      A hand falls on your collar. The excisemen can find no heading for you in the tariff, so you are impounded as
      sundries and put on a shelf until somebody claims you. Nobody does.
  crushed:
    - >-
      The rings come round, as punctual as the tide and no more inclined to stop. The town has seen plenty go under,
      but few so flat.
  onward:
    - "You duck through, and the floodgate drops behind you. The sea leans on it, and that is the end of going back."
    - "The floodgate lets you by and slams for good. Behind it you can hear the water moving in and trying the chairs."
    - "You are barely through when the floodgate shuts for ever, keeping a piece of your coat as a deposit."
