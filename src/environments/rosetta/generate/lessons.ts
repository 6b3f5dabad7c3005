// A lesson is a plaque with a new word, and things that let the player find out what it means.
// Each function sets one lesson, and tells whether it could.
import { range } from "../../generated/rows.js";
import { type Exit, isCompass } from "../atlas.js";
import type { Clause } from "../language/clause.js";
import { COUNTS, PAIRS, PLACES, type Place, type Quantity } from "../language/constructions.js";
import { type Category, categoryOf, isNoun, type Thing, traitsOf } from "../language/vocabulary.js";
import type { Inscription, WorldRoom } from "../world.js";
import type { Classroom } from "./classroom.js";
import { EARLY_PARTS } from "./draft.js";

/** A category comes up as often as it is listed, until all its meanings have words. */
const SYLLABUS: readonly Category[] = [
  "colour",
  "colour",
  "colour",
  "kind",
  "kind",
  "kind",
  "material",
  "material",
  "material class",
  "kind class",
  "emblem",
];

/** The scrap teaches five words. A plaque beside it shares two of them, which shows which word is which. */
export function teachScrap(classroom: Classroom): Inscription {
  const { draft, rooms } = classroom;
  const { dice, lexicon } = draft;
  const [start, ...others] = rooms as [WorldRoom, ...WorldRoom[]];
  const colour = dice.pick(classroom.untaught("colour"));
  const kind = dice.pick(classroom.untaught("kind"));
  const coloured = draft.newThing([colour], [kind]) as Thing;
  const ofKind = draft.newThing([kind], [colour]) as Thing;
  const anchor = dice.pick(others);
  lexicon.coin(colour, { part: 1, exemplar: coloured });
  lexicon.coin(kind, { part: 1, exemplar: ofKind });
  for (const meaning of ["here", "by", anchor.landmark]) lexicon.coin(meaning, { part: 1 });
  classroom.take(start, [coloured, ofKind], colour);
  classroom.inscribe(start, { trait: colour, place: "here" }, []);
  const clauses = [
    { trait: colour, place: "by", landmark: anchor.landmark },
    { trait: kind, place: "here" },
  ];
  return { clauses, sentence: clauses.map((clause) => lexicon.wordsOf(clause)) };
}

export function teachTrait(classroom: Classroom): boolean {
  const { draft } = classroom;
  const { dice, lexicon, difficulty, part } = draft;
  const [room] = classroom.free as [WorldRoom];
  const categories = SYLLABUS.filter((each) => classroom.untaught(each).length > 0);
  if (categories.length === 0) return false;
  const category = dice.pick(categories);
  const trait = dice.pick(classroom.untaught(category));
  const exemplar = draft.newThing([trait]);
  if (!exemplar) return false;

  const seemsNarrow = category.endsWith("class");
  lexicon.coin(trait, { part, exemplar, seemsNarrow });
  classroom.take(room, [exemplar, ...classroom.clutter([trait])], trait);
  if (dice.chance(difficulty.tangled) && !lexicon.has(room.landmark)) {
    lexicon.coin(room.landmark, { part });
    classroom.inscribe(room, { trait, place: "by", landmark: room.landmark }, [trait, room.landmark]);
  } else classroom.inscribe(room, { trait, place: "here" }, [trait]);
  wishForTrait(classroom, trait, exemplar, !seemsNarrow && dice.chance(difficulty.tested));
  return true;
}

/**
 * The thing that lit a plaque fits any guess at its word. So a door that tests the word asks for it with a second
 * trait, which that thing lacks. One thing has both, and a decoy has the second and something else of the first thing's.
 */
export function wishForTrait(classroom: Classroom, trait: string, exemplar: Thing, isTested: boolean): void {
  const { draft } = classroom;
  const partners = classroom
    .familiar((category) => (isNoun(trait) ? category === "colour" : category === "kind"))
    .filter((each) => !traitsOf(exemplar).has(each));
  const partner =
    isTested && draft.part > EARLY_PARTS && partners.length > 0 ? draft.dice.pick(partners) : undefined;
  const answer = partner && draft.newThing([trait, partner]);
  if (!partner || !answer) return void classroom.wishes.push({ trait });
  const shared = [...traitsOf(exemplar)].filter(
    (each) => each !== trait && !isNoun(each) && categoryOf(each) !== categoryOf(partner),
  );
  const decoy = draft.dice
    .some(shared)
    .reduce<Thing | undefined>((found, each) => found ?? draft.newThing([partner, each], [trait]), undefined);
  classroom.spare([answer, decoy]);
  classroom.wishes.push(isNoun(trait) ? { adjective: partner, trait } : { adjective: trait, trait: partner });
}

export function teachLandmark(classroom: Classroom, given?: WorldRoom): boolean {
  const { draft } = classroom;
  const { dice, lexicon, difficulty, part } = draft;
  const room = given ?? classroom.free.find(({ landmark }) => !lexicon.has(landmark));
  const [trait] = dice.some(classroom.familiar(), 1);
  const thing = trait && draft.newThing([trait]);
  if (!room || !trait || !thing || lexicon.has(room.landmark)) return false;
  const { landmark } = room;
  lexicon.coin(landmark, { part });
  classroom.take(room, [thing], trait);
  const plaqueRoom = dice.chance(difficulty.tested) ? dice.pick(classroom.rooms) : room;
  classroom.inscribe(plaqueRoom, { trait, place: "by", landmark }, [landmark]);
  classroom.wishes.push({ landmark });
  return true;
}

/** A word that seemed to name one kind or material is shown to name its whole class. */
export function broaden(classroom: Classroom): boolean {
  const { draft } = classroom;
  const [room] = classroom.free as [WorldRoom];
  const due = [...draft.lexicon.entries].find(
    ([, { seemsNarrow, part }]) => seemsNarrow && part < draft.part - 1,
  );
  if (!due) return false;
  const [trait, entry] = due;
  const unlike = [...traitsOf(entry.exemplar as Thing)].filter((each) => each !== trait);
  const thing = draft.newThing([trait], unlike);
  if (!thing) return false;
  entry.seemsNarrow = false;
  classroom.take(room, [thing]);
  classroom.inscribe(room, { trait, place: "here" }, [trait]);
  classroom.spare([draft.newThing([trait], unlike)]);
  classroom.wishes.push({ trait });
  return true;
}

export function teachConstruction(classroom: Classroom, name: string): boolean {
  const place = PLACES[name];
  return place ? teachPlace(classroom, name, place) : teachQuantity(classroom, name);
}

/** There are always enough things to try one more or one fewer of each sort. */
function teachQuantity(classroom: Classroom, name: string): boolean {
  const { draft } = classroom;
  const [room] = classroom.free as [WorldRoom];
  const [trait, second] = draft.dice.some(
    classroom.familiar((category) => category === "colour" || category === "kind"),
    2,
  );
  if (!trait || (name in PAIRS && !second)) return false;
  const traits = name in PAIRS ? [trait, second as string] : [trait];
  const make = (count: number, own?: string): (Thing | undefined)[] =>
    range(count).map(() =>
      draft.newThing(
        own ? [own] : [],
        traits.filter((each) => each !== own),
      ),
    );
  const [firsts, seconds, rest] = ((COUNTS[name] ?? PAIRS[name]) as Quantity).example;
  const things = [...make(firsts, trait), ...make(seconds, second), ...make(rest)];
  if (things.includes(undefined)) return false;

  draft.lexicon.coin(name, { part: draft.part });
  classroom.take(room, things as Thing[]);
  classroom.spare(traits.flatMap((each) => make(1, each)));
  const wish = name in PAIRS ? { pair: name } : { count: name };
  classroom.inscribe(room, { ...wish, trait, ...(name in PAIRS && { second }), place: "here" }, [name]);
  classroom.wishes.push(wish);
  return true;
}

/** The place is counted from a room with two neighbours or more, so that the player can tell it from its likes. */
function teachPlace(classroom: Classroom, name: string, { reach, anchored }: Place): boolean {
  const { draft, rooms } = classroom;
  const { dice, lexicon } = draft;
  const roomAt = ({ to }: Exit): WorldRoom | undefined => rooms.find((room) => room.name === to);
  const passages = (room: WorldRoom): Exit[] => room.exits.filter((exit) => !exit.oneWay && roomAt(exit));
  const isDirection = (["north", "east", "south", "west"] as string[]).includes(reach);
  const choices = rooms
    .filter((hub) => passages(hub).length > 1 && !(anchored && lexicon.has(hub.landmark)))
    .flatMap((hub) => passages(hub).map((exit) => ({ hub, exit })))
    .filter(({ exit }) => isCompass(exit.way) && (!isDirection || exit.way === reach));
  const [trait] = dice.some(classroom.familiar(), 1);
  const thing = trait && draft.newThing([trait]);
  if (!trait || !thing || choices.length === 0 || classroom.vacancies < 1 + Number(anchored)) return false;

  const { hub, exit } = dice.pick(choices);
  const beside = roomAt(exit) as WorldRoom;
  if (anchored && !teachLandmark(classroom, hub)) return false;
  lexicon.coin(name, { part: draft.part });
  classroom.take(beside, [thing]);
  const clause: Clause = { trait, place: name, ...(anchored && { landmark: hub.landmark }) };
  classroom.inscribe(reach === "hands" ? beside : hub, clause, [name]);
  classroom.wishes.unshift({ place: name });
  return true;
}
