// A world's name is its level and seed. A suite draws its seeds from a key.
import { createHmac } from "node:crypto";
import { groupBy } from "../../core/collections.js";
import { InputError } from "../../core/errors.js";
import type { Choices } from "../../core/family.js";
import { range } from "./laws/rows.js";
import { MAX_LEVEL } from "./levels.js";

export const FAMILY = "uncharted";

export interface Address {
  level: number;
  seed: number;
}

export const nameOf = ({ level, seed }: Address): string => `${FAMILY}-${level}-${seed}`;

/** Undefined for a name that is not meant as one of ours. */
export function addressOf(given: string): Address | undefined {
  if (!/^uncharted(?:-[^\\/]*)?$/i.test(given) || /\.[a-z]\w*$/i.test(given)) return undefined;
  const [level, seed] =
    given
      .match(/^\w+-(\d+)-(\d+)$/)
      ?.slice(1)
      .map(Number) ?? [];
  if (level === undefined || seed === undefined)
    throw new InputError(
      `"${given}" is no world's name. A name is uncharted-LEVEL-SEED, such as uncharted-3-1042. For a set of them, use --suite uncharted.`,
    );
  if (!Number.isSafeInteger(seed))
    throw new InputError(`A world's seed is a whole number up to ${Number.MAX_SAFE_INTEGER}.`);
  return { level: checkLevel(level), seed };
}

function checkLevel(level: number): number {
  if (level >= 1 && level <= MAX_LEVEL) return level;
  throw new InputError(`There is no level ${level}. The levels are 1 to ${MAX_LEVEL}.`);
}

/** Seeds below the first are for training. Those from the second on come from secret keys. */
const [FIRST_PUBLIC_SEED, FIRST_SEALED_SEED] = [2 ** 32, 2 ** 33];
const PUBLIC_KEY = "public";
export const MAX_WORLDS_PER_LEVEL = 1000;

export const isSealed = ({ seed }: Address): boolean => seed >= FIRST_SEALED_SEED;

function seedOf(key: string, level: number, index: number): number {
  const drawn = createHmac("sha256", key).update(`${level} ${index}`).digest().readUIntBE(0, 6);
  return key === PUBLIC_KEY ? FIRST_PUBLIC_SEED + (drawn % 2 ** 32) : FIRST_SEALED_SEED + drawn;
}

export const CHOICES = {
  levels: {
    value: "1-5",
    description: `which levels of the uncharted suite, from 1 to ${MAX_LEVEL}, as in 3 or 1-8 or 2,4 (default: 1-5)`,
  },
  worldsPerLevel: { value: "n", description: "how many worlds of each level (default: 5)" },
  worlds: {
    value: "key",
    description: "a secret text from which to draw a sealed set of worlds (default: the public set)",
    secret: true,
  },
  worldsEnv: {
    value: "variable",
    description: "the environment variable that holds that text",
    secret: true,
  },
};

function levelsIn(text: string): number[] {
  const levels = text.split(",").flatMap((part) => {
    const [, first, last = first] = part.match(/^\s*(\d+)\s*(?:[-–]\s*(\d+)\s*)?$/) ?? [];
    if (first === undefined || Number(last) < Number(first))
      throw new InputError(`--levels takes levels such as 3 or 1-8 or 2,4, not "${text}".`);
    return range(checkLevel(Number(last)) + 1).slice(checkLevel(Number(first)));
  });
  return [...new Set(levels)].sort((a, b) => a - b);
}

/** No error quotes what was given, as it may be the key. */
function keyIn({ worlds, worldsEnv }: Choices, env: NodeJS.ProcessEnv): string {
  if (worlds !== undefined && worldsEnv !== undefined)
    throw new InputError("Give --worlds or --worlds-env, not both.");
  const given = worldsEnv === undefined ? (worlds ?? PUBLIC_KEY) : (env[worldsEnv] ?? "");
  const key = String(given).normalize().trim();
  if (key === "" && worldsEnv !== undefined)
    throw new InputError("The variable that --worlds-env names is empty or not set.");
  // A shell drops an unset variable, and the next flag takes its place.
  if (key === "" || key.startsWith("--"))
    throw new InputError(
      "The key given to --worlds is empty. Give a secret text, or leave it out for the public set.",
    );
  return key;
}

function draw(key: string, levels: readonly number[], count: number): string[] {
  return levels.flatMap((level) =>
    range(count).map((index) => nameOf({ level, seed: seedOf(key, level, index) })),
  );
}

/** More levels or more worlds only add to a key's set. A set that is `grown` keeps its levels and size by default. */
export function drawSuite(
  choices: Choices,
  env: NodeJS.ProcessEnv = {},
  grown: readonly string[] = [],
): string[] {
  const held = groupBy(
    grown.flatMap((name) => addressOf(name) ?? []),
    ({ level }) => level,
  );
  const heldLevels = held.map(([{ level }]) => level);
  const heldCount = Math.max(0, ...held.map(({ length }) => length));
  const { levels = heldLevels.join() || "1-5", worldsPerLevel = heldCount || 5 } = choices;
  const count = Number(worldsPerLevel);
  if (!Number.isInteger(count) || count < 1 || count > MAX_WORLDS_PER_LEVEL)
    throw new InputError(
      `--worlds-per-level takes a whole number from 1 to ${MAX_WORLDS_PER_LEVEL}, not "${worldsPerLevel}".`,
    );
  const key = keyIn(choices, env);
  const sameSet = new Set(draw(key, heldLevels, heldCount));
  if (held.length > 0 && !grown.some((name) => sameSet.has(name)))
    throw new InputError(
      "The run's worlds are not of this set. If they are sealed, give the key that they were drawn with, by --worlds-env. Add any other world with --add-games.",
    );
  return draw(key, levelsIn(String(levels)), count);
}
