// A world's name is FAMILY-LEVEL-SEED.
import { InputError } from "../../core/errors.js";
import { checkLevel } from "./levels.js";

export interface Address {
  family: string;
  level: number;
  seed: number;
}

export const nameOf = ({ family, level, seed }: Address): string => `${family}-${level}-${seed}`;

/** Tells whether the user means one of the family's worlds, however mistyped, and not a file or another game. */
export const isMeantFor = (family: string, given: string): boolean =>
  new RegExp(`^${family}(?:-[^\\\\/]*)?$`, "i").test(given) && !/\.[a-z]\w*$/i.test(given);

export function addressOf(family: string, given: string): Address {
  const [, level, seed] = given.match(/^\w+-(\d+)-(\d+)$/) ?? [];
  if (level === undefined)
    throw new InputError(
      `"${given}" is no world's name. A name is ${family}-LEVEL-SEED, such as ${family}-3-1042. For a set of them, use --suite ${family}.`,
    );
  if (!Number.isSafeInteger(Number(seed)))
    throw new InputError(`A world's seed is a whole number up to ${Number.MAX_SAFE_INTEGER}.`);
  return { family, level: checkLevel(Number(level)), seed: Number(seed) };
}
