// A clause is a meaning for each of its slots. A word order puts the slots in a row, with one word for each.
import { some } from "../../generated/grammar.js";
import { allPermutations } from "../../generated/rows.js";
import { COUNTS, PAIRS, type Phrase, PLACES, type Place, type Quantity, SOME } from "./constructions.js";
import { categoryOf, isAdjective, isNoun, isTrait } from "./vocabulary.js";

/** "No red cup lies by the green cage" has a count, an adjective, a trait, a place, a colour and a landmark. */
export interface Clause {
  count?: string;
  adjective?: string;
  trait: string;
  pair?: string;
  second?: string;
  place: string;
  colour?: string;
  landmark?: string;
}
export type Slot = keyof Clause;

export const quantityOf = ({ count, pair }: Clause): Quantity =>
  COUNTS[count ?? ""] ?? PAIRS[pair ?? ""] ?? SOME;
export const placeOf = ({ place }: Clause): Place => PLACES[place] as Place;

/** Each lists the slots in the order in which a language writes them. */
export const WORD_ORDERS: readonly (readonly Slot[])[] = [false, true].flatMap((nounFirst) =>
  [false, true].flatMap((placeLast) => {
    const what: Slot[] = nounFirst ? ["trait", "adjective"] : ["adjective", "trait"];
    const anchor: Slot[] = nounFirst ? ["landmark", "colour"] : ["colour", "landmark"];
    const phrases: Slot[][] = [
      ["count"],
      [...what, "pair", "second"],
      placeLast ? [...anchor, "place"] : ["place", ...anchor],
    ];
    return allPermutations(3, 3).map((row) => row.flatMap((at) => phrases[at] ?? []));
  }),
);

/** The meaning of each word of the clause. */
export const meaningsOf = (clause: Clause, order: number): string[] =>
  WORD_ORDERS[order]?.flatMap((slot) => clause[slot] ?? []) ?? [];

const SUBJECTS: readonly Slot[][] = [
  ["trait"],
  ["adjective", "trait"],
  ["count", "trait"],
  ["count", "adjective", "trait"],
  ["trait", "pair", "second"],
];
const LOCATIONS: readonly Slot[][] = [["place"], ["place", "landmark"], ["place", "colour", "landmark"]];

/** The sets of slots that a clause can have. */
export const SHAPES = SUBJECTS.flatMap((subject) => LOCATIONS.map((location) => [...subject, ...location]));

/** Whether a meaning can fill a slot, in a clause that has these slots. */
export function fits(meaning: string, slot: Slot, slots: readonly Slot[]): boolean {
  switch (slot) {
    case "count":
      return meaning in COUNTS;
    case "pair":
      return meaning in PAIRS;
    case "place":
      return PLACES[meaning]?.anchored === slots.includes("landmark");
    case "adjective":
      return isAdjective(meaning);
    case "trait":
      return slots.includes("adjective") ? isNoun(meaning) : isTrait(meaning);
    case "second":
      return isTrait(meaning);
    case "colour":
    case "landmark":
      return categoryOf(meaning) === slot;
  }
}

const CLASS_NAMES: Readonly<Record<string, readonly [one: string, many: string]>> = {
  instrument: ["musical instrument", "musical instruments"],
  ornament: ["piece of jewellery", "pieces of jewellery"],
};

const pluralOf = (noun: string): string =>
  noun
    .replace(/([^aeiou])y$/, "$1ie")
    .replace(/(s|x|ch)$/, "$1e")
    .concat("s");

function phraseOf(...traits: readonly (string | undefined)[]): Phrase {
  const noun = traits.find((trait) => trait && isNoun(trait)) ?? "thing";
  const adjective = traits.find((trait) => trait && !isNoun(trait));
  const described = (name: string): string => {
    if (!adjective) return name;
    return categoryOf(adjective) === "emblem"
      ? `${name} marked with ${some(adjective)}`
      : `${adjective} ${name}`;
  };
  const [one, many] = CLASS_NAMES[noun] ?? [noun, pluralOf(noun)];
  return { a: some(described(one)), one: described(one), many: described(many) };
}

export function english(clause: Clause): string {
  const { adjective, trait, second, colour, landmark } = clause;
  const [subject, verb] = quantityOf(clause).english(phraseOf(adjective, trait), phraseOf(second));
  const anchor = landmark && ["the", colour, landmark].filter(Boolean).join(" ");
  return [subject, verb, placeOf(clause).english, anchor].filter(Boolean).join(" ");
}

/** An inscription is one sentence. Each of its clauses is a row of words, and all must hold. */
export type Sentence = readonly (readonly string[])[];

export const written = (sentence: Sentence): string =>
  `"${sentence.map((words) => words.join(" ")).join(", ")}"`;

export const translation = (clauses: readonly Clause[]): string => clauses.map(english).join(", and ");
