# Backstage at an enormous old opera house on opening night, in a brisk, gossipy, comic voice.
titles:
  - Opening Night at the {name}
  - Beginners, Please, at the {name}
  - The {name} Regrets
  - Uproar at the {name}
  - All Right on the Night at the {name}
premises:
  - >-
    Opening night at the {name}, and the lead has eaten an oyster. You, the understudy, have waited years for that
    oyster. Unfortunately your dressing room is about as far from the stage as the law allows. No safety curtain in
    this house will rise without its full set of tickets, and the management, which trusts nobody, has locked the
    tickets up. Get past the last curtain, darling, before they send on somebody's niece.
  - >-
    You are the copyist at the {name}, it is opening night, and you have just found the finale in your coat. The
    orchestra has already started and does not know. Between you and the pit lies the worst backstage in Europe, where
    a safety curtain lifts only for tickets, and every ticket has been put somewhere secure by a person who has since
    resigned. Get through the last curtain before the music runs out.
endings:
  - >-
    The last curtain rises and there is the whole {name}, tier upon tier, rustling its disappointment that you are not
    somebody else. You breathe in. You sing. Somewhere in the gods a toffee is left half unwrapped. By midnight
    everyone has always believed in you, and the lead is said to be recovering with indecent speed.
  - >-
    You duck under the last curtain, crawl through the cellos and slide the finale on to the stand just as the
    conductor turns the page. The {name} rises to its feet. In your haste you have put it there upside down, and the
    critics agree that it is the first original thing the composer has done.
region: Wing
arrivals:
  - This is {region}, which the management has been meaning to do something about since the fire.
  - You hurry into {region}. Far off, the orchestra is having a difference of opinion.
  - So this is {region}. You hear such things about it, and most of them from people who would know.
  - Welcome to {region}. Walk briskly, look cross, and everyone will assume that you belong.
  - You arrive in {region}, slightly out of breath and to no applause whatever.
token: [ticket, tickets]
gate: safety curtain
rooms:
  Wardrobe: >-
    Druids, duchesses and peasants hang by the shoulders, rail upon rail of empty cloth. Everything has been let out,
    and everybody denies it.
  Wig Room: >-
    Curls sit drying on rows of wooden heads. It is widely held to be the most intelligent gathering in the building.
  Paint Shop: >-
    Half of Venice is drying against the wall. Look closely and you can make out Egypt underneath, and under Egypt,
    Scotland.
  Scene Dock: >-
    Forests are stacked here like toast. From behind, every last enchanted glade is batten, sacking and bent nails.
  Fly Floor: >-
    You are a long way up, among skies that are not currently wanted. Do try not to look down, or to kick anything.
  Prompt Corner: >-
    Cramped, dark and gnawed along the edge of the desk, this is where most of the great roles have really been
    performed.
  Diva's Boudoir: >-
    Lilies, lilies, lilies, and she sends them all herself. The dents in the wallpaper are at about the height of a
    manager.
  Tenor's Suite: >-
    The furniture has had its legs shortened, so that the occupant may tower. You are not supposed to have noticed.
  Chorus Room: >-
    An entire populace changes its trousers in here, in a space meant for brooms. Feuds over elbow room have been
    handed down in families.
  Ballet Studio: >-
    Rosin squeaks underfoot. A wall of spotted mirror offers you a full and frank account of your posture.
  Band Room: >-
    It smells of wet overcoats and pale ale. The path worn across the linoleum by the trombones is remarkably direct.
  Armoury: >-
    Racks of spears wobble gently as you pass. Nothing here could hurt anybody, which has been a great disappointment
    to successive sopranos.
  Thunder Loft: >-
    The wrath of heaven is a large sheet of roofing, bolted to a beam. It mutters whenever a tram goes by.
  Understage: >-
    Stoop, please. Among these low joists the damned of many a last act have landed, dusted themselves off and asked
    about supper.
  Canteen: >-
    Gods and slaves queue here on equal terms, and get the same rissole. The smell of cabbage has been noticed in
    reviews.
  Manager's Office: >-
    Such a deep carpet, for a house with no money! It is balding in front of the desk, where the kneeling is done.
  Laundry: >-
    Tights drip from the ceiling in attitudes of despair. The same blood comes out of the same nightgown here every
    week.
  Boiler Room: >-
    Pipes knock, wheeze and hold a long, true note. The boiler has never missed a performance, and is not popular
    with the singers.
  Rehearsal Hall: >-
    Acres of bare boards, with a chair standing in for the Alps. By all accounts the piece went beautifully in here.
  Cloud Store: >-
    Plywood cumulus is heaped to the rafters, fitted with little seats for descending deities. Several have had to be
    reinforced.
  Royal Anteroom: >-
    All plush and cherubs, and thoroughly soundproofed at the late king's request. He never missed a season.
  Cellar Lake: >-
    Yes, there is a lake; every good house has to have its lake. This is ankle deep and the result of a dispute with
    a plumber.
  Chandelier Loft: >-
    The great chandelier is hauled up here to be washed. Crumbs of crystal glitter between the boards, and the main
    beam has a sag nobody discusses.
  Elephant Stable: >-
    Built for a triumphal march, and on a generous scale. The artiste has long since retired, but in damp weather her
    performance is still remembered.
  Snow Room: >-
    After each deathbed the blizzard is swept up, sieved for hairpins and brought back here. Some of these flakes have
    fallen on all the great names.
  Fainting Room: >-
    A couch is placed just where you would want it, and so is a flattering light. No swoon has ever been known to miss.
  Plaster Shop: >-
    Spare noses and lengths of ruin litter the floor. Antiquity is run up here overnight, and should not be leaned on
    until Thursday.
  Organ Loft: >-
    The cathedral scenes are supplied from this dusty perch. Even in silence, the biggest pipe does something
    unsettling to your lunch.
materials: [gilt, mahogany, brass, plywood, mirrored, tin, rosewood, chrome, padded, spangled, iron, bamboo]
doors: [door, hatch, shutter, grille]
chests: [trunk, hamper, locker, cabinet, chest]
signs: [mask, swan, crown, dagger, harp, moon, skull, fan, horseshoe, anchor]
papers: [playbill, notice, poster, memo, cutting, telegram, placard]
paperLooks: [curling, smudged, tattered, crumpled, scorched, lopsided, greasy, pompous, faded]
idleWriting:
  - Artistes who have died are reminded to remain so until the end of the act.
  - The chorus will kindly stop eating the banquet. It has only just been varnished.
  - Madame wishes it known that she is not speaking to the conductor, and would like somebody to check that he knows.
  - The new baritone has a voice of great size, and we hope that in time he will find somewhere to put it.
  - DARLING BE MARVELLOUS STOP SO BRAVE AT YOUR AGE STOP
  - The ghost is not a member of the company and must not be left sandwiches at the company's expense.
  - Wages will be paid as usual. The management apologises to those who had hoped for an improvement on that.
  - Will whoever borrowed the Rhine please bring it back, as it is wanted for the matinee.
  - Owing to the indisposition of the horse, the part will be taken by a noise off.
  - A synopsis of the plot is in preparation. Anyone with information is asked to come forward.
  - Violas are asked to finish at the same time as everybody else, as a courtesy to the cleaners.
roles:
  [dresser, prompter, understudy, wigmaker, stagehand, oboist, critic, dancer, librettist, usher, carpenter]
idleTalk:
  - I never repeat gossip, dear, so do listen carefully.
  - They loathe each other, you know. Watch the love duet; she has been eating garlic since Easter.
  - The dress rehearsal was a catastrophe, which is lucky. If it gets any luckier we shall need the fire brigade.
  - He says he studied in Milan. He changed trains in Milan.
  - It's her farewell performance. I always enjoy those; my mother used to take me to them.
  - Don't ask me what it's about. Somebody is somebody's brother, and then there's a bonfire.
  - The composer is in the building, poor lamb. We've told him it's a different opera.
  - I did see the ghost once. He said it was all much better in his day.
  - That isn't his own hair, and I happen to know it isn't his own wig.
  - I could have been a singer, but my parents were fond of me.
  - Can't stop, the dragon's back half has had words with the front.
trinkets:
  false moustache: It has come off in some very distinguished soup.
  throat lozenge: It has been started, and put by for later.
  powder puff: You give it a pat, and briefly there is weather.
  wax pear: The toothmarks are those of a well-known bass.
  dead bouquet: Thrown at the end of last season, overarm.
  snapped baton: The conductor gets them wholesale.
  paste tiara: Priceless from the stalls. From here, gum.
  feather boa: It is moulting, and has chosen you to moult on.
  rubber herring: Nobody can remember which opera it is for, so it goes on in all of them.
  signed photograph: The tenor, some chins ago.
  lone castanet: It has not worked since the act broke up.
parts: [crank, pulley, sprocket, counterweight, fuse, winch handle, mainspring, wing nut]
marker: sequin
creatures:
  moths: flutter up, full of costume, and are gone
  mice: scurry across in a ragged line and make their exit
  pigeons: blunder past, late for something, and disappear
  poodles: trot by with their noses up and are not seen again
  canaries: burst past on a top note and vanish
  cockroaches: take a brief bow and scuttle off for good
walkers: extras
sentries: firemen
posts: [piano, hydrant, statue, ladder, mirror, throne, radiator, hatstand, urn, sofa, balcony, clock]
cargo: [goose, parrot, cake, spaniel, goat, cello, python, wreath]
goods: [bonbon, ribbon, cigar, carnation, programme, glove, hairpin, bun, garter]
links: [sash cord, flying wire, speaking tube, tasselled rope]
liquids: [champagne, gargle, turpentine, cologne, gin, cocoa, varnish, glue, lemonade]
maze:
  entrance: canvas archway
  room: Old Scenery
  description: >-
    Flats from forgotten productions lean on every side, a bit of palace here, a bit of wood there. It is all very
    familiar, but then it always was.
  heart: >-
    The flats part around a patch of bare floor, perfectly lit. It is the very centre of the old scenery, and amazingly
    there is no tenor standing in it.
devices:
  engine: pianola
  basin: cauldron
  judge: automaton
  walk: catwalk
  drum: revolve
  bench: sideboard
  ferry: chariot
  stall: dispenser
voice:
  wait:
    - You wait. It is most of the profession.
    - Time passes. Somewhere a soprano is dying, and taking her time about it too.
    - You hold the pause. Any longer and it will look as if you have dried.
    - There is a distant crash, a silence, and a voice saying that it was like that before.
    - You stand about. People have had whole careers in the chorus on less.
  scenery:
    - That's just set dressing, darling.
    - It looks better from the front. So do we all.
    - Leave it, do. It belongs to another department, and they are very touchy.
    - It has no lines and is not in this scene.
    - You give it a searching look, which is more notice than it got from the critics.
  opened:
    - Something in {lock} goes clunk, and bang on cue.
    - After a shameless pause for effect, the catch of {lock} lets go.
    - There is a rattle in {lock}, rather like applause, and the mechanism gives way.
    - A bolt shoots back inside {lock}. Well! And they said you were only decorative.
    - With a squeal the soprano would kill for, the works of {lock} come free.
  wrong:
    - Not a flicker from {lock}. You have played to matinees like this.
    - Thank you, {lock} will let you know.
    - A bold reading, but {lock} does not care for it.
    - You get a short, rude noise from {lock}. Everyone's a critic.
  caught:
    - >-
      "And where do we think we're going?" The firemen have waited all their lives for something to put out, and they
      put you out, into the alley, in the rain. You hear the rest of the evening through a wall.
  crushed:
    - >-
      The rings come round exactly as rehearsed, and you, who missed the rehearsal, are in the way. It is the flattest
      anyone has been in this house for years, and that is saying something.
  onward:
    - The safety curtain goes up, you nip under, and down it comes for good. Never go back after an exit.
    - You sweep through. The safety curtain thuds down behind you, permanently, and very nearly on your hem.
    - In go the tickets and through go you. The safety curtain drops, and there will be no encore.
