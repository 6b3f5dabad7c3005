import { lazy } from "../../../../core/collections.js";
import { allRows, type Row, range } from "../../../generated/rows.js";

export const SIGNS = 4;
export const MAX_TRIAL_LENGTH = 4;

const countOf = (sign: number, row: Row): number => row.filter((key) => key === sign).length;
const pairs = range(SIGNS).flatMap((a) => range(SIGNS).flatMap((b) => (a === b ? [] : { a, b })));

/** These are the tests that a judge may make. Worlds refer to them by position. */
export const FEATURES: readonly ((row: Row) => boolean)[] = [
  ...range(SIGNS).flatMap((a) => [
    (row: Row) => row[0] === a,
    (row: Row) => row.at(-1) === a,
    (row: Row) => countOf(a, row) % 2 === 1,
  ]),
  ...pairs.flatMap(({ a, b }) => [
    (row: Row) => row.some((key, at) => key === a && row[at + 1] === b),
    (row: Row) => countOf(a, row) > countOf(b, row),
  ]),
];

const JOINS = {
  alone: (a: boolean) => a,
  both: (a: boolean, b: boolean) => a && b,
  either: (a: boolean, b: boolean) => a || b,
  one: (a: boolean, b: boolean) => a !== b,
};
export type Join = keyof typeof JOINS;

export interface Rule {
  join: Join;
  features: [number, number];
}

/** A row, with the result of every test on it. */
export type Case = { row: Row; passes: readonly boolean[] };

export const caseOf = (row: Row): Case => ({ row, passes: FEATURES.map((test) => test(row)) });

export const accepts = ({ join, features: [a, b] }: Rule, { passes }: Case): boolean =>
  JOINS[join](!!passes[a], !!passes[b]);

export const allTrials = lazy(() =>
  range(MAX_TRIAL_LENGTH).flatMap((shorter) => allRows(SIGNS, shorter + 1).map(caseOf)),
);

const rulesWith = (join: Join): Rule[] =>
  range(FEATURES.length).flatMap((a, _, all) =>
    (join === "alone" ? [a] : all.slice(a + 1)).map((b): Rule => ({ join, features: [a, b] })),
  );

const RULES = lazy(() => new Map((Object.keys(JOINS) as Join[]).map((join) => [join, rulesWith(join)])));

export function allRules(joins: readonly Join[]): Rule[] {
  return ([] as Rule[]).concat(...joins.map((join) => RULES().get(join) ?? []));
}
