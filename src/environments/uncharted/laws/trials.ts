// The kinds of hidden rule that a player learns by trial.
import { type Row, range } from "./rows.js";

/** It changes each sign for another and shuffles their places. One sign, if it has a quirk, also turns the result. */
export interface Cipher {
  becomes: Row;
  /** For each place of the result, the place that it comes from. */
  from: Row;
  quirk: { key: number; turn: (typeof TURNS)[number] } | null;
}

export const TURNS = ["reversed", "rotated"] as const;
/** So the row on the lock, which has more, cannot simply be tried. */
export const CIPHER_TRIAL_SIGNS = 2;

export function shuffled({ from, quirk }: Omit<Cipher, "becomes">, input: Row): number[] {
  const row = from.map((place) => input[place] as number);
  if (!quirk || !input.includes(quirk.key)) return row;
  return quirk.turn === "reversed" ? row.reverse() : [...row.slice(1), ...row.slice(0, 1)];
}

export const enciphered = (cipher: Cipher, input: Row): number[] =>
  shuffled(cipher, input).map((key) => cipher.becomes[key] as number);

/** Each measure adds its substance's effects. A catalyst has none, but doubles those of one other substance. */
export interface Chemistry {
  effects: readonly Row[];
  catalyst: { key: number; doubles: number } | null;
}

export const QUALITIES = ["heat", "weight", "glow"] as const;
export const MIXTURE_TRIAL_MEASURES = 2;

export function mixed({ effects, catalyst }: Chemistry, measures: Row): number[] {
  const doubled = catalyst && measures.includes(catalyst.key) ? catalyst.doubles : -1;
  return QUALITIES.map((_, quality) =>
    measures.reduce((total, key) => total + (effects[key]?.[quality] ?? 0) * (key === doubled ? 2 : 1), 0),
  );
}

export const JUDGE_SIGNS = 4;
export const JUDGE_TRIAL_LENGTH = 4;

const signs = range(JUDGE_SIGNS);
const pairs = signs.flatMap((a) => signs.flatMap((b) => (a === b ? [] : [[a, b] as const])));

export interface Feature {
  holds(row: Row): boolean;
  words(keys: readonly string[]): string;
}

/** What a judge may care about. */
export const FEATURES: readonly Feature[] = [
  ...signs.flatMap((a): Feature[] => [
    { holds: (row) => row[0] === a, words: (keys) => `it begins with ${keys[a]}` },
    { holds: (row) => row.at(-1) === a, words: (keys) => `it ends with ${keys[a]}` },
    {
      holds: (row) => row.filter((key) => key === a).length % 2 === 1,
      words: (keys) => `${keys[a]} occurs an odd number of times`,
    },
  ]),
  ...pairs.flatMap(([a, b]): Feature[] => [
    {
      holds: (row) => row.some((key, at) => key === a && row[at + 1] === b),
      words: (keys) => `${keys[a]} is directly followed by ${keys[b]}`,
    },
    {
      holds: (row) => row.filter((key) => key === a).length > row.filter((key) => key === b).length,
      words: (keys) => `${keys[a]} occurs more often than ${keys[b]}`,
    },
  ]),
];

export const JOINS = {
  alone: (a: boolean) => a,
  both: (a: boolean, b: boolean) => a && b,
  either: (a: boolean, b: boolean) => a || b,
  one: (a: boolean, b: boolean) => a !== b,
};
export type Join = keyof typeof JOINS;

/** By the features' positions in `FEATURES`. */
export interface Taste {
  join: Join;
  features: [number, number];
}

export const featuresOf = (row: Row): boolean[] => FEATURES.map(({ holds }) => holds(row));

export const likes = ({ join, features: [a, b] }: Taste, features: readonly boolean[]): boolean =>
  JOINS[join](!!features[a], !!features[b]);

export function allTastes(joins: readonly Join[]): Taste[] {
  const all = range(FEATURES.length);
  return joins.flatMap((join) =>
    all.flatMap((a) =>
      (join === "alone" ? [a] : all.slice(a + 1)).map((b): Taste => ({ join, features: [a, b] })),
    ),
  );
}
