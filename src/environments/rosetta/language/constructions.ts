// The grammar that a language can have: what it can say of how many things there are, and of where.
// A world uses only some of it.
import { DIRECTIONS, type Direction } from "../../generated/compass.js";

/** Among the things in a place: those with the sentence's trait, those with its second trait, and the rest. */
export type Tally = readonly [first: number, second: number, rest: number];

/** A description in the forms that a translation needs, such as "a red cup", "red cup" and "red cups". */
export interface Phrase {
  a: string;
  one: string;
  many: string;
}

export interface Quantity {
  /** About how many things must be moved to make it true. It is 0 when it is true. */
  gap(tally: Tally): number;
  /** What lies there when a plaque first teaches it. A world with these things can also make it true. */
  example: Tally;
  /** It ends with the verb's number. */
  english(first: Phrase, second: Phrase): readonly [subject: string, verb: "lies" | "lie"];
}

const short = (count: number, wanted: number): number => Math.max(0, wanted - count);

const exactly = (wanted: number, word: string): Quantity => ({
  gap: ([count]) => Math.abs(count - wanted),
  example: [wanted, 0, 1],
  english: ({ one, many }) =>
    wanted === 1 ? [`exactly one ${one}`, "lies"] : [`exactly ${word} ${many}`, "lie"],
});

const atLeast = (wanted: number, word: string): Quantity => ({
  gap: ([count]) => short(count, wanted),
  example: [wanted, 0, 0],
  english: ({ many }) => [`at least ${word} ${many}`, "lie"],
});

/** A sentence with no word of quantity says that there is at least one such thing. */
export const SOME: Quantity = {
  gap: ([count]) => short(count, 1),
  example: [1, 0, 0],
  english: ({ a }) => [a, "lies"],
};

/** These go with one description. */
export const COUNTS: Readonly<Record<string, Quantity>> = {
  no: { gap: ([count]) => count, example: [1, 0, 1], english: ({ one }) => [`no ${one}`, "lies"] },
  "exactly one": exactly(1, "one"),
  "exactly two": exactly(2, "two"),
  "exactly three": exactly(3, "three"),
  "at least two": atLeast(2, "two"),
  "at least three": atLeast(3, "three"),
  only: {
    gap: ([count, , rest]) => short(count, 1) + rest,
    example: [2, 0, 0],
    english: ({ many }) => [`one or more ${many}, and nothing else,`, "lie"],
  },
  alone: {
    gap: ([count, , rest]) => Math.abs(count - 1) + rest,
    example: [1, 0, 0],
    english: ({ one }) => [`one ${one}, and nothing else,`, "lies"],
  },
  "other than": {
    gap: ([, , rest]) => short(rest, 1),
    example: [1, 0, 1],
    english: ({ a }) => [`something other than ${a}`, "lies"],
  },
};

/** These stand between two traits. */
export const PAIRS: Readonly<Record<string, Quantity>> = {
  "more than": {
    gap: ([first, second]) => short(first, second + 1),
    example: [2, 1, 0],
    english: (first, second) => [`more ${first.many} than ${second.many}`, "lie"],
  },
  "fewer than": {
    gap: ([first, second]) => short(second, first + 1),
    example: [1, 2, 0],
    english: (first, second) => [`fewer ${first.many} than ${second.many}`, "lie"],
  },
  "as many as": {
    gap: ([first, second]) => Math.abs(first - second) + 2 * short(first + second, 1),
    example: [1, 1, 0],
    english: (first, second) => [`as many ${first.many} as ${second.many}, and at least one,`, "lie"],
  },
  and: {
    gap: ([first, second]) => short(first, 1) + short(second, 1),
    example: [1, 1, 0],
    english: (first, second) => [`${first.a} and ${second.a}`, "lie"],
  },
  or: {
    gap: ([first, second]) => short(first + second, 1),
    example: [1, 1, 0],
    english: (first, second) => [`${first.a} or ${second.a}`, "lies"],
  },
  nor: {
    gap: ([first, second]) => first + second,
    example: [1, 1, 0],
    english: (first, second) => [`neither ${first.a} nor ${second.a}`, "lies"],
  },
  "but no": {
    gap: ([first, second]) => short(first, 1) + second,
    example: [1, 1, 0],
    english: (first, second) => [`${first.a} but no ${second.one}`, "lies"],
  },
};

/** Which things a place takes in, counted from the inscription's room or from the rooms with a landmark. */
export type Reach = "room" | Direction | "neighbours" | "part" | "behind" | "hands";

export interface Place {
  reach: Reach;
  /** The sentence names a landmark, which follows `english`. */
  anchored: boolean;
  english: string;
}

const unanchored = (reach: Reach, english: string): Place => ({ reach, english, anchored: false });
const anchored = (reach: Reach, english: string): Place => ({ reach, english, anchored: true });

export const PLACES: Readonly<Record<string, Place>> = {
  here: unanchored("room", "here"),
  by: anchored("room", "by"),
  carried: unanchored("hands", "in your hands"),
  "carried past": anchored("hands", "in your hands, and has been carried through the room with"),
  "where you came from": unanchored("behind", "in the room that you came from"),
  "next door": unanchored("neighbours", "in a room next to this one"),
  "next door to": anchored("neighbours", "in a room next to"),
  "in this part": unanchored("part", "somewhere in this part"),
  "in the part with": anchored("part", "somewhere in the same part as"),
  ...Object.fromEntries(
    DIRECTIONS.flatMap((way) => [
      [`${way} of here`, unanchored(way, `in the room ${way} of here`)],
      [`${way} of`, anchored(way, `in the room ${way} of`)],
    ]),
  ),
};

export const CONSTRUCTIONS = [COUNTS, PAIRS, PLACES].flatMap(Object.keys);
