# A vast mountain abbey and library under a vow of near-silence, told in a grave, gentle voice.
titles:
  - "The Silence of {name}"
  - "A Book for {name}"
  - "The Rule of {name}"
  - "Winter at {name}"
  - "The Long Hours of {name}"
premises:
  - >-
    Your grandmother borrowed a book from the abbey of {name} when she was a girl, and on her last evening she asked
    you to take it back. You have carried it up the mountain, and the porter has sent it on ahead; but the apology must
    be made in person, beyond the last rood screen. A rood screen opens only for its medals, and those are locked away,
    so that nobody should arrive in a hurry.
  - >-
    Your old teacher entered the abbey of {name} long ago, leaving a conversation unfinished. Now a letter has come,
    saying only that there is not much time. The cell you want lies beyond the last rood screen. No rood screen is
    opened without its medals, and the medals are kept under lock, for the Rule holds that a visitor should have
    leisure to consider what is worth saying.
  - >-
    There was a song your father sang while he worked, and you have lost the end of it. Everything ever forgotten is
    said to be shelved at {name}, in a room beyond the last rood screen. The order turns nobody away. It asks only that
    you find the medals it has locked up, bring them to any rood screen that bars your way, and walk quietly.
endings:
  - >-
    Beyond the last rood screen the librarian is waiting with your grandmother's book, beside a gap on a shelf that has
    been dusted every day since she left. You begin your apology. The librarian lifts a hand, and spends a whole year's
    allowance of speech. "Did she like it?" You say that she did. The book slides home.
  - >-
    The last rood screen opens on a small room full of morning. Your teacher lies by the window, grown very light, and
    moves a hand to make a place for you on the blanket. You have been preparing your answer all the way through
    {name}. You sit down, and find that it will keep. Together you watch the snow.
  - >-
    Past the last rood screen a thin book lies ready, with a ribbon at the place. There is the song, and the end of it,
    and even the spot where he always stopped for breath. You do not notice that you are singing until you have
    finished. Far off among the shelves of {name}, against every rule, somebody hums it back.
region: Precinct
arrivals:
  - "You come into {region}. The quiet here is older, and of a slightly different grain."
  - "This is {region}. Nobody announces you, but the floor has been swept."
  - "You stand in {region} and let your breath catch up with you. The air is thin, and very clean."
  - "Your footsteps go before you into {region}, and you follow them more softly."
  - "{region} receives you as it receives the snow, without remark."
token: [medal, medals]
gate: rood screen
rooms:
  Scriptorium: >-
    Sloping desks stand turned towards the daylight, like plants. On each there is a polished hollow where a forearm has
    rested for a lifetime, and then another forearm.
  Refectory: >-
    The tables are covered in felt, so that a spoon may be put down without comment. A smell of barley lingers from
    dinner.
  Cloister: >-
    Centuries of slow walking have worn the paving into a shallow channel. Without meaning to, you fall into the pace
    that made it.
  Chapter House: >-
    A stone seat runs round the wall beneath a vault built to carry the smallest voice. Great disputes have been settled
    here by eyebrow.
  Warming Room: >-
    This is the only hearth the Rule allows for comfort alone. The embers have been banked with great tenderness, and
    your fingers ache as they come back.
  Infirmary: >-
    Every bed has been placed where it can see the mountain. The sheets are coarse, clean and turned down ready.
  Ossuary: >-
    The former members of the house are stacked to the ceiling, priors and scullions together. They keep the vow very
    well.
  Physic Garden: >-
    Under a quilt of old bracken, the herbs are waiting out the cold. You brush against something dead and it smells
    of summer.
  Bindery: >-
    Broken-backed volumes come here to be mended, and are spoken of as patients. None is in today; there is only the
    warm reek of glue.
  Dormitory: >-
    Straw pallets recede into the dimness. What is said here in sleep does not count against the vow, and is never
    alluded to.
  Nave: >-
    Pillars rise until you lose them. So much room has been left overhead that on wet days a little cloud forms there,
    and is allowed to stay.
  Lower Stacks: >-
    The shelves are cut from the mountain itself, and the books have swollen until none can be drawn out. They bear
    some of the weight now.
  Bakehouse: >-
    Flour has softened every ledge and corner. Lay your palm on the bricks and you can still feel the morning's baking,
    a long way in.
  Wind Terrace: >-
    Beyond the parapet there is nothing for a very long way, and then a river. Those who badly need to shout are sent
    here during gales.
  Parlour: >-
    Conversation is permitted in this room, on feast days, if it cannot be helped. The chairs are as good as new.
  Cistern: >-
    Snowmelt lies beneath low arches, so still that you take it for more arches. Then a drop falls, and the whole
    building trembles upside down.
  Apple Loft: >-
    The crop has all been eaten, but its sweetness has got into the slats. Old members of the order find reasons to
    be sent here.
  Hermit's Cell: >-
    You could touch every wall without moving your feet. The last occupant, after a long life here, is said to have
    found it rather more than was needed.
  Choir: >-
    In these carved seats the office is breathed rather than sung, with all the proper pauses. The woodwork creaks
    now and then, from memory.
  Parchment Yard: >-
    Empty frames lean in the thin sun, on cobbles crusted with lime. The library began here, as a great many sheep, and
    they are remembered in the prayers.
  Reading Room: >-
    Light falls from high windows on to bare tables and moves across them at about the speed of a careful scholar. You
    become aware of your own swallowing.
  Laundry: >-
    Habits hang frozen from the beams with their arms a little raised. When the draught stirs them they knock together,
    politely.
  Guest Hall: >-
    Travellers dug out of the pass are brought here to thaw, and asked no questions. Some have taken this so kindly that
    they never left.
  Undercroft: >-
    Squat piers shoulder the whole abbey, down where nobody would see if the work were skimped. The masons finished them
    perfectly, even round the back.
  Founder's Tomb: >-
    She lies in effigy with a finger to her lips. The sculptor, who knew her, has put the beginning of a smile behind
    it.
  Rock Chapel: >-
    Before there was an abbey there was this overhang, and somebody sheltering under it. The soot of that fire has never
    been cleaned away.
  Snow Court: >-
    By custom the drifts are left here just as they fall, and looked at. You keep close to the wall.
  Unfinished Gallery: >-
    New shelving, smelling of resin, stands ready for books that nobody has yet thought of. The carpenters have allowed
    generously for commentaries.
materials: [oak, iron, bronze, cedar, pewter, walnut, slate, horn, alabaster, copper, yew, brass]
doors: [door, wicket, grille, postern]
chests: [chest, coffer, reliquary, casket, cupboard]
signs: [lily, stag, star, chalice, fish, crown, feather, sword, moon, ladder]
papers: [tablet, inscription, notice, plaque, panel, banner, epitaph]
paperLooks: [faded, worn, dusty, stained, neat, narrow, smoky, ancient, humble]
idleWriting:
  - "Before speaking, consider whether it will still be true tomorrow. If so, it can wait."
  - "Readers are asked not to weep directly over the manuscripts."
  - "Here the copyist's hand was cold. Whoever reads this, wear something warm."
  - "Remember Brother Odo, who is thought to have had a beautiful voice."
  - "The catalogue of the catalogues has been mislaid. It is being prayed for."
  - "Whoever sighed at supper is forgiven. It was the general view."
  - "The avalanche is not bound by our Rule, and should not be resented."
  - "Sandals that squeak may be left with the cobbler, who will reason with them."
  - "Sister Aude began her history of the world in this place, and got as far as the weather."
  - "A book is not lost because nobody knows where it is. The same is true of the bursar."
  - "Pointed looks are to be reckoned as speech."
  - "Of your charity, think of those who carried all this up here."
roles:
  [novice, copyist, cellarer, almoner, sacristan, binder, herbalist, beekeeper, archivist, cantor, anchorite]
idleTalk:
  - "Forgive me. I had something saved up to say, and it has gone."
  - "I came only to shelter from the rain. I expect it has stopped by now."
  - "It is lentils tonight. I do not say so to discourage you."
  - "They say there is a book here that describes your whole life. I looked at mine, and it was mostly sweeping."
  - "Is that what my voice is like? I had remembered it deeper."
  - "My dearest friend sits beside me at meals. Some day I should like to learn where she is from."
  - "The mountain is a little lower than when I came. We are all getting on."
  - "You have come from the valley. Do they still have plums?"
  - "The old abbot's last words were very fine, I believe. We were out of the habit of listening."
  - "I have been reading the same page since autumn. It is not difficult; I just like it there."
  - "You walk loudly, but I think you mean well by it."
  - "There, now we have had a talk. I shall look back on it often."
trinkets:
  pressed gentian: "It kept somebody's place for so long that it has taken a faint print of the page."
  blunt quill: "Trimmed and trimmed again, until there is barely enough left to hold."
  felt slipper: "It has never made a sound, and does not begin now."
  wooden spoon: "Worn away along the edge by years of getting the last of the soup."
  woollen mitten: "The fingertip has been left open, for following a line of print."
  wizened pear: "Put by for a special occasion by somebody with high standards."
  cracked inkwell: "Whatever was going to be written with it has dried to a crust at the bottom."
  muffled handbell: "The clapper was removed, and the rest wrapped in flannel to be safe."
  smooth pebble: "Beginners carry these in the mouth until the wish to comment passes."
  empty nest: "Lined with shreds of a treatise on the vanity of earthly dwellings."
parts: [crank, counterweight, spindle, cog, pendulum, ratchet, pulley, linchpin]
marker: bead
creatures:
  moths: rise from the wall and are gone
  mice: hurry away into a chink and are not seen again
  doves: start up with a clap of wings and are gone
  bats: unfold themselves, flicker past you and are gone
  martens: pour themselves round a corner and do not return
  wrens: whirr past your sleeve and are gone
walkers: pilgrims
sentries: vergers
posts: [font, pulpit, pillar, altar, statue, niche, sundial, buttress, shrine, brazier, alcove, well]
cargo: [goat, lamb, cheese, mastiff, goose, psalter, beehive, cabbage]
goods: [candle, egg, chestnut, honeycomb, blanket, fig, ribbon, parsnip, almond]
links: [knotted cord, slender chain, hempen rope, leather strap]
liquids: [ink, mead, oil, milk, vinegar, meltwater, cordial, ale, honey]
maze:
  entrance: curtained arch
  room: Commentaries
  description: >-
    Shelves close round you, filled with books about the books on the neighbouring shelves. The bindings are all alike,
    and every aisle seems to refer you to another.
  heart: >-
    Here the shelves draw back from a little clear space, where the text that began it all was once kept. It is said to
    have been quite short.
devices:
  engine: loom
  basin: crucible
  judge: angel
  walk: colonnade
  drum: orrery
  bench: sideboard
  ferry: cradle
  stall: counter
voice:
  wait:
    - "Time passes. It is what the place was built for."
    - "You keep still, and the silence moves up to make room for you."
    - "Somewhere a long way off, a page is turned."
    - "You wait. You are beginning to do it rather well."
    - "High on the mountain some snow slides, and settles."
  scenery:
    - "It has been here a long time, and asks nothing of you."
    - "You give it your attention. That is never quite wasted, but it does not help."
    - "It is only what it appears to be, which took many years."
    - "Somebody has cared for it. You leave it as you found it."
    - "There is no lesson in it. Not everything has to have one."
  opened:
    - "Within {lock} a catch lets go, like a breath long held."
    - "There is a small, well-oiled sound at {lock}. It is all that needs to be said."
    - "The mechanism of {lock} considers what you have done, and gently yields."
    - "Somewhere at {lock} an old weight sinks to its rest, and the catch comes free."
    - "A catch lifts in {lock}, so softly that anywhere else you would have missed it."
  wrong:
    - "Nothing stirs at {lock}. You are not reproached."
    - "The silence of {lock} deepens a little. That was not it."
    - "With great patience, {lock} remains as it was."
    - "You listen at {lock}, but it is still waiting for something else."
  caught:
    - >-
      A hand is laid on your sleeve. The vergers walk you all the way back to the mountain road, give you bread for the
      journey, and bow. You understand that you will not be admitted again.
  crushed:
    - >-
      The rings come round, meaning no harm, and cannot stop. That evening a place is found for you among the honoured
      dead, and the silence is kept in your name.
  onward:
    - "You bow your head and pass through. The rood screen closes behind you for good, like a book that is finished."
    - "The rood screen admits you and draws shut. It will not open again; whatever you left there, you have given up."
    - "You step through, and a bar settles softly into place behind you. In this house nobody goes back."
