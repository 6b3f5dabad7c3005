// A word changes its meaning. A plaque in the part always contradicts the old meaning when the player first sees it.
import type { Clause } from "../language/clause.js";
import { type Category, categoryOf, classOf, isNoun, type Thing, traitsOf } from "../language/vocabulary.js";
import type { WorldRoom } from "../world.js";
import type { Classroom } from "./classroom.js";
import { wishForTrait } from "./lessons.js";
import type { Entry } from "./lexicon.js";

interface Change {
  from: string;
  to: string;
}

/** The ways in which a word can drift. A swap is two changes. */
function changesOf(classroom: Classroom, from: string, others: readonly string[]): Change[][] {
  const { dice } = classroom.draft;
  const category = categoryOf(from) as Category;
  const anyOf = (meanings: readonly string[]): Change[][] =>
    dice.some(meanings, 1).map((to) => [{ from, to }]);
  if (category.endsWith("class")) {
    const members = classroom.untaught(category === "kind class" ? "kind" : "material");
    return anyOf(members.filter((member) => classOf(member) === from));
  }
  const classes = [...classroom.untaught("kind class"), ...classroom.untaught("material class")];
  const partners =
    classroom.vacancies > 1 ? others.filter((each) => each !== from && categoryOf(each) === category) : [];
  return [
    ...anyOf(classroom.untaught(category)),
    ...anyOf(classes.filter((each) => each === classOf(from))),
    ...dice.some(partners, 1).map((to) => [
      { from, to },
      { from: to, to: from },
    ]),
  ];
}

interface Display {
  clause: Clause;
  /** The things by the plaque. */
  things: Thing[];
  exemplar: Thing;
}

/** The things share no trait with the word's first example, so that a player who only half knew it is not misled. */
function displayOf(
  classroom: Classroom,
  { from, to }: Change,
  changing: readonly string[],
): Display | undefined {
  const { draft } = classroom;
  const { dice, lexicon, difficulty } = draft;
  const lookalikes = [from, ...traitsOf(lexicon.entries.get(from)?.exemplar as Thing)].filter(
    (each) => each !== to,
  );
  if (classOf(to) === from) {
    // A word that has narrowed shows it by staying dark for another member of its old class.
    const [other, exemplar] = [draft.newThing([from], [to]), draft.newThing([to])];
    return other && exemplar
      ? { clause: { trait: to, place: "here" }, things: [other], exemplar }
      : undefined;
  }
  const partners = classroom
    .familiar((category) => category === (isNoun(to) ? "colour" : "kind"))
    .filter((each) => !lookalikes.includes(each) && !changing.includes(each));
  const [partner] = dice.chance(difficulty.tangled) ? dice.some(partners, 1) : [];
  const exemplar = draft.newThing(partner ? [to, partner] : [to], lookalikes);
  if (!exemplar) return undefined;
  const pair = isNoun(to) ? { adjective: partner, trait: to } : { adjective: to, trait: partner as string };
  return {
    clause: { ...(partner ? pair : { trait: to }), place: "here" },
    things: [exemplar, ...classroom.clutter([to, ...lookalikes])],
    exemplar,
  };
}

/** It must be a part's first lesson, so that no other plaque there uses the word. */
export function drift(classroom: Classroom): boolean {
  const { draft } = classroom;
  const { dice, lexicon, difficulty, part } = draft;
  const entryOf = (meaning: string): Entry => lexicon.entries.get(meaning) as Entry;
  const established = classroom
    .familiar()
    .filter((each) => entryOf(each).wasNeeded && entryOf(each).part < part - 1);
  const age = draft.earlierPart();
  const from = established.findLast((each) => entryOf(each).part <= age);
  // Other lessons need some words that stay as they are.
  if (!from || classroom.familiar().length < 4) return false;
  const [changes] = dice.some(changesOf(classroom, from, established), 1);
  const changing = changes?.flatMap(Object.values) ?? [];
  const displays = changes?.map((change) => displayOf(classroom, change, changing));
  if (!changes || !displays?.every((display) => display !== undefined)) return false;

  const words = changes.map((change) => entryOf(change.from).word);
  for (const meaning of changing) {
    lexicon.entries.delete(meaning);
    classroom.unsettled.add(meaning);
  }
  for (const [index, { to }] of changes.entries()) {
    const { clause, things, exemplar } = displays[index] as Display;
    const [room] = classroom.free as [WorldRoom];
    const seemsNarrow = classOf(from) === to;
    lexicon.entries.set(to, { word: words[index] as string, part, exemplar, seemsNarrow });
    classroom.take(room, things);
    if (!things.includes(exemplar)) classroom.spare([exemplar]);
    classroom.inscribe(room, clause, [to]);
    for (const meaning of [clause.trait, clause.adjective ?? to]) classroom.unsettled.add(meaning);
    wishForTrait(classroom, to, exemplar, !seemsNarrow && dice.chance(difficulty.tested));
  }
  return true;
}
