// A world's name is FAMILY-LEVEL-SEED.
import { InputError } from "../../core/errors.js";
import { checkLevel } from "./levels.js";
import { range } from "./rows.js";

export interface Address {
  family: string;
  level: number;
  seed: number;
}

export const nameOf = ({ family, level, seed }: Address): string => `${family}-${level}-${seed}`;

/** Tells whether the user means one of the family's worlds, however mistyped, and not a file or another game. */
export const isMeantFor = (family: string, given: string): boolean =>
  new RegExp(`^${family}(?:-[^\\\\/]*)?$`, "i").test(given) && !/\.[a-z]\w*$/i.test(given);

export function addressOf(family: string, given: string, lowestLevel = 0): Address {
  const [, level, seed] = given.match(/^\w+-(\d+)-(\d+)$/) ?? [];
  if (level === undefined)
    throw new InputError(
      `"${given}" is no world's name. A name is ${family}-LEVEL-SEED, such as ${family}-3-1042. For a set of them, use --suite ${family}.`,
    );
  if (!Number.isSafeInteger(Number(seed)))
    throw new InputError(`A world's seed is a whole number up to ${Number.MAX_SAFE_INTEGER}.`);
  return { family, level: checkLevel(Number(level), lowestLevel), seed: Number(seed) };
}

const MAX_RANGE = 100_000;

/** Spells out a range such as "uncharted-1-0..9999". It is undefined for anything else. */
export function namesIn(family: string, given: string): string[] | undefined {
  const [, start = "", end] = given.match(/^(\w+-\d+-\d+)\.\.(\d+)$/) ?? [];
  if (!isMeantFor(family, start)) return undefined;
  const first = addressOf(family, start);
  const count = Number(end) - first.seed + 1;
  if (count < 1 || count > MAX_RANGE)
    throw new InputError(`A range goes upwards, and has up to ${MAX_RANGE} seeds. "${given}" does not.`);
  return range(count).map((later) => nameOf({ ...first, seed: first.seed + later }));
}
