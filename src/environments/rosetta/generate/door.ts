// Draws a door's sentence. It uses the part's new words, with words, places and things from every earlier time.
// Its clauses count different rooms and can use different things, so it can be made true from any situation.
import { withoutUndefined } from "../../../core/collections.js";
import { bestOf } from "../../generated/dice.js";
import { type Clause, meaningsOf, placeOf, quantityOf } from "../language/clause.js";
import { COUNTS, PAIRS, PLACES } from "../language/constructions.js";
import { gapIn, isDescribed } from "../language/truth.js";
import { isAdjective, isNoun, type Thing, traitsOf } from "../language/vocabulary.js";
import { HANDS, isOfUse, scopesOf } from "../planner.js";
import type { WorldRoom } from "../world.js";
import type { Classroom, Wish } from "./classroom.js";
import { STRICT } from "./difficulty.js";
import { DRAWS, type Draft, EARLY_PARTS } from "./draft.js";

const PERCENT = { here: 12, anyTrait: 15, newAnchor: 15 };
/** A description that fits more things than this is narrowed, if the language has the words. */
const SCARCE = 3;
/** How many things a clause may need moved, and how many it may need carried. */
const MOST_MOVED = 2;
const DOOR_DRAWS = 12;

function taught({ dice, lexicon }: Draft, names: readonly string[], percent: number): string | undefined {
  return dice.chance(percent)
    ? dice.some(
        names.filter((name) => lexicon.has(name)),
        1,
      )[0]
    : undefined;
}

/** Draws a trait that got its word in an earlier part. */
function oldTrait(draft: Draft): string {
  const { dice, lexicon, atlas } = draft;
  const isUsable = (meaning: string): boolean => !!lexicon.entries.get(meaning)?.exemplar;
  const traits = atlas
    .inPart(draft.earlierPart())
    .flatMap(({ plaques }) => plaques.flatMap(({ teaches }) => teaches))
    .filter(isUsable);
  return dice.pick(
    traits.length > 0 && !dice.chance(PERCENT.anyTrait)
      ? traits
      : [...lexicon.entries.keys()].filter(isUsable),
  );
}

/** It adds a second trait to make a common one scarce, or to rule out the thing that taught the word. */
function describe(draft: Draft, trait: string): Pick<Clause, "adjective" | "trait"> {
  const { dice, lexicon, difficulty } = draft;
  const { exemplar, seemsNarrow } = lexicon.entries.get(trait) ?? {};
  const isTested = !seemsNarrow && draft.part > EARLY_PARTS && dice.chance(difficulty.tested);
  const things = draft.thingsWith(trait);
  if (things.length <= SCARCE && !isTested) return { trait };
  const isPartner = (each: string): boolean =>
    (isNoun(trait) ? isAdjective(each) : isNoun(each)) &&
    lexicon.entries.get(each)?.seemsNarrow !== true &&
    lexicon.has(each) &&
    !(isTested && traitsOf(exemplar as Thing).has(each));
  const [partner] = dice
    .some(things, SCARCE)
    .flatMap((thing) => dice.some([...traitsOf(thing)].filter(isPartner), 1));
  if (!partner) return { trait };
  return isNoun(trait) ? { adjective: partner, trait } : { adjective: trait, trait: partner };
}

/** The words that pick out a room, if the language has them. */
function anchorOf({ atlas, lexicon, part }: Draft, { landmark, colour }: WorldRoom): Wish | undefined {
  if (!lexicon.has(landmark)) return undefined;
  if (atlas.withLandmark(landmark, undefined, part).length === 1) return { landmark };
  return lexicon.has(colour) && atlas.withLandmark(landmark, colour, part).length === 1
    ? { colour, landmark }
    : undefined;
}

function drawPlace(draft: Draft, wish: Wish): Wish | undefined {
  const { dice, atlas, part } = draft;
  const anchored = Object.keys(PLACES).filter((name) => name !== "by" && PLACES[name]?.anchored);
  const unanchored = Object.keys(PLACES).filter((name) => name !== "here" && !PLACES[name]?.anchored);
  const place =
    wish.place ??
    taught(draft, wish.landmark ? anchored : [...anchored, ...unanchored], draft.difficulty.uses.place) ??
    (!wish.landmark && dice.chance(PERCENT.here) ? "here" : "by");
  if (!PLACES[place]?.anchored) return { place };
  const rooms = wish.landmark
    ? atlas.inPart(part).filter(({ landmark }) => landmark === wish.landmark)
    : atlas.inPart(dice.chance(PERCENT.newAnchor) ? part : draft.earlierPart());
  const [anchor] = dice.some(
    rooms.flatMap((room) => anchorOf(draft, room) ?? []),
    1,
  );
  return anchor && { place, ...anchor };
}

function drawClause(draft: Draft, wish: Wish, mayBeStrict: boolean): Clause | undefined {
  const { uses, strict } = draft.difficulty;
  const where = drawPlace(draft, wish);
  const trait = wish.trait ?? oldTrait(draft);
  const mayPair = !wish.count && !wish.adjective;
  const pair = wish.pair ?? (mayPair ? taught(draft, Object.keys(PAIRS), uses.pair) : undefined);
  if (!where?.place) return undefined;
  if (pair) return { trait, pair, second: oldTrait(draft), ...where, place: where.place };
  const count =
    wish.count ??
    (mayBeStrict ? taught(draft, STRICT, strict) : undefined) ??
    taught(draft, Object.keys(COUNTS), uses.count);
  const what = wish.trait ? { adjective: wish.adjective, trait } : describe(draft, trait);
  return withoutUndefined({ count, ...what, ...where, place: where.place });
}

/** The things that can help to make a clause true. */
function supplyOf(draft: Draft, clause: Clause): Thing[] {
  if (clause.count === "other than") return draft.things.filter((thing) => isOfUse(thing, clause));
  return [...new Set([...draft.thingsWith(clause.trait), ...draft.thingsWith(clause.second ?? "")])].filter(
    (thing) => isOfUse(thing, clause),
  );
}

/** Whether a clause is sensible, and is a fair amount of work. */
function isSound(draft: Draft, clause: Clause, scope: readonly string[]): boolean {
  const { count, pair, adjective, trait, second } = clause;
  const { reach, anchored } = placeOf(clause);
  const [firsts, seconds] = quantityOf(clause).example;
  const isPlain = !count && !pair;
  const seemsNarrow = [trait, adjective, second].some(
    (each) => draft.lexicon.entries.get(each ?? "")?.seemsNarrow,
  );
  const mustBePlain =
    scope.length > 1 || reach === "behind" || (reach === "hands" && anchored) || seemsNarrow;
  const matching = draft.thingsWith(trait).filter((thing) => isDescribed(thing, clause));
  const isContrast = !second || (second !== trait && !matching.some((thing) => traitsOf(thing).has(second)));
  const gap = gapIn(
    scope.flatMap((room) => draft.atlas.rooms.get(room)?.things ?? []),
    clause,
  );
  return (
    scope.length > 0 &&
    (isPlain || !mustBePlain) &&
    !(seemsNarrow && adjective) &&
    isContrast &&
    matching.length >= firsts &&
    draft.thingsWith(second ?? "").length >= seconds &&
    gap >= 1 &&
    gap <= MOST_MOVED &&
    (scope[0] !== HANDS || firsts + seconds <= MOST_MOVED)
  );
}

/** Whether each clause has enough things left, whichever the clauses with less choice have used. */
function canShare(draft: Draft, clauses: readonly Clause[]): boolean {
  const supplies = clauses.map((clause) => supplyOf(draft, clause));
  return clauses.every((clause, index) => {
    const own = supplies[index] as Thing[];
    const rivals = new Set(supplies.filter((other) => other !== own && other.length <= own.length).flat());
    // A player who takes a class word too narrowly would use only the thing that taught it.
    const { seemsNarrow, exemplar } = draft.lexicon.entries.get(clause.trait) ?? {};
    const left = own.filter((thing) => !rivals.has(thing) && (!seemsNarrow || thing === exemplar));
    return hasEnough(left, clause);
  });
}

function hasEnough(things: readonly Thing[], clause: Clause): boolean {
  if (clause.count === "other than") return things.length > 0;
  const [firsts, seconds] = quantityOf(clause).example;
  const matching = things.filter((thing) => isDescribed(thing, clause)).length;
  return matching >= firsts && things.length - matching >= seconds;
}

/** Adds a clause that grants the wish, if one can be found. */
function extended(
  draft: Draft,
  room: WorldRoom,
  clauses: readonly Clause[],
  wish: Wish,
): Clause[] | undefined {
  const { atlas, part } = draft;
  for (let draw = 0; draw < DRAWS; draw++) {
    const clause = drawClause(draft, wish, draw < DRAWS / 2);
    if (
      !clause ||
      clauses.some(({ adjective, trait }) => trait === clause.trait && adjective === clause.adjective)
    )
      continue;
    const longer = [...clauses, clause];
    const { scopes } = scopesOf(longer, atlas, { at: room.name, parts: part }) ?? {};
    // What must be cleared away needs somewhere to go.
    if (!scopes || scopes.flat().length >= atlas.rooms.size) continue;
    if (isSound(draft, clause, scopes.at(-1) ?? []) && canShare(draft, longer)) return longer;
  }
  return undefined;
}

/** Chooses one of `sites` for the part's door, and what the door says. */
export function drawDoor(
  { draft, wishes }: Classroom,
  sites: readonly WorldRoom[],
  size: number,
): { room: WorldRoom; clauses: Clause[] } {
  const { dice, lexicon, part } = draft;
  function draw(): { room: WorldRoom; clauses: Clause[] } {
    const room = dice.pick(sites);
    let clauses: Clause[] = [];
    // The first door needs every word anyway. Each later one has a clause that owes nothing to its own part.
    for (const wish of part > 1 ? wishes : [])
      if (clauses.length < size - 1) clauses = extended(draft, room, clauses, wish) ?? clauses;
    for (let slot = clauses.length; slot < size; slot++)
      clauses = extended(draft, room, clauses, {}) ?? clauses;
    return { room, clauses };
  }
  const { room, clauses } = bestOf(DOOR_DRAWS, draw, (door) => door.clauses.length, size);
  if (clauses.length === 0) clauses.push({ trait: oldTrait(draft), place: "here" });
  for (const meaning of clauses
    .filter(({ count, pair }) => !count && !pair)
    .flatMap((clause) => meaningsOf(clause, lexicon.order))) {
    const entry = lexicon.entries.get(meaning);
    if (entry) entry.wasNeeded = true;
  }
  return { room, clauses: dice.some(clauses) };
}
