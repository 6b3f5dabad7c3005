# An endless walled inn on a desert road, with a sandstorm coming, told by a courteous storyteller fond of proverbs.
titles:
  - The Inn at {name}
  - A Night's Lodging at {name}
  - The Tale of the Guest of {name}
  - Before the Wind Reaches {name}
  - What Is Owed at {name}
premises:
  - >-
    Know, O patient listener, that you are a dealer in thread, and have overslept at the inn of {name}, whose walls
    nobody has ever ridden round. Your caravan is loading without you, and a sandstorm stands on the horizon. No guest
    passes a toll arch without its due in dirhams, and the landlord, a careful soul, keeps every dirham locked away.
    You must be through the last arch before the road is buried.
  - >-
    It is told that you come to {name} with medicine for your old teacher, who lodges in the innermost part of that
    endless inn and has forbidden you to make a fuss. A sandstorm follows you up the road. Here a toll arch yields
    only to the dirhams of the house, and these lie behind the locks of the house. Gather them, honoured guest, and
    pass the last arch while you can still see it.
endings:
  - >-
    Beyond the last arch your caravan is just rising from its knees. The leader, who has waited while loudly refusing
    to wait, hands you a halter. By nightfall you are safe in the hills, and {name} is a smudge inside the storm. They
    tell the story there still, though in their version you are taller.
  - >-
    Beyond the last arch is a small, still room, and your teacher sitting up in bed. The medicine is swallowed and
    criticised. Then the storm falls upon {name}, and you bar the shutters, and are told to begin at the beginning and
    leave nothing out. May all who are waited for arrive as you do.
region: Court
arrivals:
  - You come now to {region}, where the sand has arrived before you and taken the best places.
  - Here the tale brings you to {region}. May its thresholds be low and its lintels high.
  - You stand in {region} and shake out your sleeves. Over the wall, the storm has grown a little.
  - Be welcome in {region}. A guest is a gift, they say here, and they like to keep what they are given.
  - Of {region} many things are told, and you are about to learn which were told out of politeness.
token: [dirham, dirhams]
gate: toll arch
rooms:
  Camel Yard: >-
    Generations of knees have worn hollows in the paving. The camels are elsewhere, but their opinion of the place
    lingers.
  Fountain Court: >-
    A marble fountain, built by a prince in thanks for rain, has been dry since the day it was finished. It is still
    dusted every morning.
  Tea Room: >-
    Low benches line the walls, polished by guests who were just leaving. Even the plaster has been steeped to a good
    strength.
  Bakehouse: >-
    Warmth comes up through your sandals from an oven sunk in the floor. Whatever you brush against will be credited
    to you in flour.
  Steam Bath: >-
    Under a dome pricked with thick glass, the long road is soaked off those who travel it. Much of it has settled in
    the drain.
  Wind Tower: >-
    High overhead, slats catch the breeze and conduct it down to you. Today it arrives hot, gritty and without
    apology.
  Carpet Loft: >-
    You sink to the ankle in rugs laid upon older rugs. It is generally believed that there is a floor.
  Spice Market: >-
    Trading is over, but cumin has got into the mortar and pepper into the rafters. You sneeze, and the echo blesses
    you.
  Great Cistern: >-
    Brick pillars wade off into the dark, each standing on its own reflection. Here is the true treasury of the inn,
    and it drips.
  Apricot Orchard: >-
    The trees were never planted. They mark where a guest once sat through a long summer, eating apricots and
    spitting with great regularity.
  Poets' Corner: >-
    This is the draughtiest spot in the house, and is let for nothing. The landlord still considers it a loss.
  Prince's Lodging: >-
    Silk hangs from the ceiling, aired weekly for a royal visit that was promised to the landlord's grandmother. It
    would be rude to give up now.
  Beggars' Porch: >-
    By the founder's will, whoever sleeps on these flagstones pays nothing and is called Excellency. The roof is the
    soundest in the inn.
  Smithy: >-
    Soot furs the vault above a cold hearth. Where the anvil used to stand, the ground has been hammered into a
    shallow dish.
  Dyers' Yard: >-
    Wet wool sags from poles overhead and drips on whatever passes beneath. You will be remembering this place on
    washing day.
  Flat Roof: >-
    From here the inn runs on, dome after dome, to the edge of sight. Where it stops, something tall and dusty is
    eating the sky.
  Ice House: >-
    Winter is kept here under straw, in a great cone of mud brick, and sold back to the public in summer.
  Long Arcade: >-
    Pillar, shadow, pillar, shadow: the builder had a good idea, was paid by the yard, and saw no need of another.
  Soup Kitchen: >-
    The fire here has never been allowed to die, nor the lentils to finish. Grease has given the ceiling a gloss that
    palaces might envy.
  Fodder Barn: >-
    Chopped straw is banked as high as the beams. Chaff drifts through a slant of daylight, looking for your collar.
  Astronomer's Terrace: >-
    A dent in the parapet shows where a learned elbow rested for a lifetime. The heavens, at present, are being
    withdrawn from view.
  Barber's Alcove: >-
    Nothing is here but a stone seat, tilted back. Beards, teeth and secrets have all been given up in it, the secrets
    most easily.
  Buried Wing: >-
    A dune came in at the window during the last great storm and has stayed on. It has the bed.
  Story Hall: >-
    Cushions lie in a wide curve about a bald patch of matting. Those nearest it are worn only along their front
    edges.
  Melon Garden: >-
    Vines sprawl between ridges of baked mud, their leaves already drooping before the wind. The crop has been
    gathered, some of it by its owner.
  Saint's Tomb: >-
    Beneath this plain slab lies a holy traveller who stopped for the night. Out of respect, the bill has never been
    presented.
  Wedding Pavilion: >-
    Its canvas swells and slackens like a sleeping uncle. Trodden petals show how far the dancing spread before it
    could be contained.
  Potters' Lane: >-
    Shards crunch underfoot, the whole length and breadth of the lane. The successes, you must suppose, have gone out
    into the world.
materials: [brass, copper, cedar, iron, bronze, ebony, tiled, lacquered, walnut, pewter, inlaid, teak]
doors: [door, wicket, grille, postern]
chests: [chest, coffer, casket, trunk, strongbox]
signs: [crescent, palm, scorpion, hand, tent, falcon, scimitar, fish, eye, tulip]
papers: [notice, tablet, placard, banner, plaque, panel, proclamation]
paperLooks: [faded, dusty, scoured, ornate, crooked, smoky, humble, patched, ancient]
idleWriting:
  - Guests are begged not to bring their camels to bed, however long the acquaintance.
  - The landlord regrets the storm, and will make no extra charge for the sand.
  - Praise the road when you have got there, and the soup when you have kept it down.
  - I stopped here on my way to make my fortune. Kindly tell my mother that I am about to set out.
  - Lost, near the baths, a good reputation. The owner was only away from it for a moment.
  - Credit is given gladly to travellers of great age, if accompanied by their grandparents.
  - The lake seen from the roof at noon is not the property of the inn, and no refund can be made to bathers.
  - This wall was raised by a mighty king, whose name will live for ever. The name has flaked off.
  - Whoever sold me a young donkey last spring will wish to know that it has died of old age.
  - Snoring is the lawful right of every guest. It is asked only that neighbours agree upon a tune.
  - O my beloved, your face is ever before me, and so is your brother, about the money.
roles:
  [muleteer, barber, scribe, astrologer, cook, saddler, perfumer, physician, weaver, poet, farrier, pedlar]
idleTalk:
  - Peace be upon you. It will be upon you shortly in any case, under a good deal of sand.
  - My grandfather set out to find the far wall of this inn. We hear that he has married again.
  - They say the landlord is a djinn. I say a djinn would have done something about the drains.
  - Never lend to a man whose camel is already facing the road.
  - The last storm carried off my uncle's roof and brought him a better. He has been insufferably pious ever since.
  - I would ask you to share my supper, friend, but I have met it and you have done me no harm.
  - A secret is safe with me. It is the people I tell who have no discretion.
  - My knee foretold this weather a week ago, but who honours a prophet in his own trousers?
  - There is a widow here who has been haggling over the same rug since her wedding. The seller is thought to be tiring.
  - Haste is from the devil, my mother used to say. She said it very slowly.
  - You have an honest face. Do not be discouraged; many have prospered in spite of it.
trinkets:
  odd slipper: Its toe curls up so far that it is looking back the way it came.
  date stone: Somebody has sucked it clean, with the thoroughness of a long journey.
  fly whisk: It is nearly bald. The flies remember it with affection.
  ivory toothpick: It has attended better dinners than you have.
  cracked flute: It has kept only its lowest note, and that is mostly breath.
  dried lime: Light, hard and hollow, it has outlasted the stew for which it was bought.
  silk tassel: Whatever it once dignified must now be managing alone.
  clay camel: A child made it, and has caught the expression exactly.
  beard comb: It smells of sandalwood and self-regard.
  wilted garland: The jasmine is finished. Let us hope that the marriage is doing better.
  empty purse: It is of excellent leather, and has never been strained.
parts: [crank, pulley, cog, spindle, counterweight, hinge pin, ratchet, coiled spring]
marker: bead
creatures:
  geckos: dart up into a crack and are gone
  doves: clatter up from nowhere and fly out of sight
  locusts: whirr past your ear and away, ahead of the storm
  jerboas: bound over your foot and vanish without begging pardon
  beetles: dig themselves into the dust and are seen no more
  cats: look you over, find nothing to detain them, and depart
walkers: pilgrims
sentries: watchmen
posts: [well, trough, brazier, awning, mulberry, sundial, pillar, niche, turret, manger, gong, buttress]
cargo: [goat, leopard, melon, cockerel, monkey, jackal, lamb, cobra]
goods: [fig, almond, nutmeg, pearl, quince, shawl, candle, onion, bangle]
links: [hair rope, plaited cord, slender chain, rawhide thong]
liquids: [rosewater, vinegar, sherbet, oil, syrup, tea, brine, ink, milk]
maze:
  entrance: curtained passage
  room: Old Bazaar
  description: >-
    Shuttered booths lean together beneath a roof of reed matting. You feel sure that you have passed this way before,
    and so does everyone who comes here.
  heart: >-
    Here the lanes give up their argument and meet under a little dome. It is the middle of the bazaar, and the only
    part of it where nothing was ever for sale.
devices:
  engine: loom
  basin: basin
  judge: oracle
  walk: colonnade
  drum: astrolabe
  bench: table
  ferry: gondola
  stall: kiosk
voice:
  wait:
    - You wait. Patience is a bitter root, they say, and you have a good chew of it.
    - Time passes, as it does for sultans and for fleas.
    - You rest a moment. The storm, which has no manners, does not.
    - A little sand sifts down and settles on your shoulders.
    - Here the teller takes a sip of tea, and nothing happens to you at all.
  scenery:
    - That has a story of its own, honoured guest, but it is for another night.
    - You give it your attention, and it has nothing to give in return.
    - Not every stone in the road is a message from heaven.
    - It is just what it appears to be. Would that the same could be said of us all.
    - Let it lie. Who stops to greet every thistle sleeps in the desert.
  opened:
    - Deep in {lock} a catch lets go, with the sigh of a camel unloaded.
    - Courtesy is repaid, and something in {lock} slides softly aside.
    - There is a click from {lock}. Sweeter music has been made, but not today.
    - As the knot yields to the patient thumb, so the mechanism of {lock} yields to you.
    - A bolt draws back somewhere within {lock}, as if it had only been waiting to be asked.
  wrong:
    - With the greatest respect, {lock} declines.
    - Alas, {lock} is as unmoved as a creditor.
    - Nothing stirs in {lock}. Even the wise have dug dry wells.
    - You might as usefully have recited that to a mule as offered it to {lock}.
  caught:
    - >-
      A hand settles on your shoulder. The watchmen ask after your health and the health of your family, and conduct
      you to a room with no handle on the inside. There the storm finds you, and there the tale must leave you.
  crushed:
    - >-
      The rings come round, as the years do, and with as little regard for who is standing there. It is said that you
      were a fine guest, and that afterwards you took up very little room.
  onward:
    - The toll arch accepts its dirhams and lets you by, then shuts for ever. The road behind belongs to the wind.
    - You pass under the toll arch, and it closes at your heels. Spilt water does not climb back into the jar.
    - Through the toll arch you go, and hear it barred for good. So much, then, for that part of the story.
