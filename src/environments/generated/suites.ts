// A suite draws its worlds' seeds from a key. A secret key gives a sealed set.
import { createHmac } from "node:crypto";
import { groupBy } from "../../core/collections.js";
import { InputError } from "../../core/errors.js";
import type { Choices, Family } from "../../core/family.js";
import { sha256 } from "../../core/files.js";
import type { PinnedGame } from "../../core/record.js";
import { plural } from "../../core/text.js";
import { levelOf, levelsIn, levelsText, MAX_LEVEL } from "./levels.js";
import { addressOf, nameOf } from "./names.js";
import { range } from "./rows.js";

/** Seeds below the public ones are left for training. */
const [FIRST_PUBLIC_SEED, FIRST_SEALED_SEED] = [2 ** 32, 2 ** 33];
const PUBLIC_KEY = "public";
const MAX_WORLDS_PER_LEVEL = 1000;

function draw(family: string, key: string, levels: readonly number[], count: number): string[] {
  const seedOf = (level: number, index: number): number => {
    const drawn = createHmac("sha256", key).update(`${level} ${index}`).digest().readUIntBE(0, 6);
    return key === PUBLIC_KEY ? FIRST_PUBLIC_SEED + (drawn % 2 ** 32) : FIRST_SEALED_SEED + drawn;
  };
  return levels.flatMap((level) =>
    range(count).map((index) => nameOf({ family, level, seed: seedOf(level, index) })),
  );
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

export type ChoiceName = "levels" | "worldsPerLevel" | "worlds" | "worldsEnv";

export const drawingOf = (
  family: string,
  defaultLevels: string,
  lowestLevel: number,
): NonNullable<Family["drawing"]> => ({
  choices: {
    levels: {
      value: "1-5",
      description: `which levels, up to ${MAX_LEVEL}, as in 3 or 1-8 or 2,4`,
      default: defaultLevels,
    },
    worldsPerLevel: { value: "n", description: "how many worlds of each level", default: "5" },
    worlds: {
      value: "key",
      description: "a secret text from which to draw a sealed set of worlds",
      default: "the public set",
      secret: true,
    },
    worldsEnv: {
      value: "variable",
      description: "the environment variable that holds that text",
      secret: true,
    },
  } satisfies Record<ChoiceName, unknown>,

  // More levels or more worlds only add to a key's set. A set that is `grown` keeps its levels and size by default.
  draw(choices, env, grown = []) {
    const held = groupBy(grown, (name) => addressOf(family, name).level);
    const heldLevels = held.map(([name]) => addressOf(family, name).level);
    const heldCount = Math.max(0, ...held.map(({ length }) => length));
    const { levels = heldLevels.join() || defaultLevels, worldsPerLevel = heldCount || 5 } = choices;
    const count = Number(worldsPerLevel);
    if (!Number.isInteger(count) || count < 1 || count > MAX_WORLDS_PER_LEVEL)
      throw new InputError(
        `--worlds-per-level takes a whole number from 1 to ${MAX_WORLDS_PER_LEVEL}, not "${worldsPerLevel}".`,
      );
    const key = keyIn(choices, env);
    const sameSet = new Set(draw(family, key, heldLevels, heldCount));
    if (held.length > 0 && !grown.some((name) => sameSet.has(name)))
      throw new InputError(
        "The run's worlds are not of this set. If they are sealed, give the key that they were drawn with, by --worlds-env. Add any other world with --add-games.",
      );
    return draw(family, key, levelsIn(String(levels), lowestLevel), count);
  },
});

export function sealedAs(family: string, name: string): string | undefined {
  if (!new RegExp(`^${family}-\\d+-\\d+$`).test(name)) return undefined;
  const { level, seed } = addressOf(family, name);
  return seed >= FIRST_SEALED_SEED ? `${family}-${level}-sealed` : undefined;
}

/** Gives words such as "levels 1-5, 5 worlds each, public set", or null where a few names say it better. */
export function setWords(family: string, games: readonly PinnedGame[]): string | null {
  const byLevel = groupBy(games, ({ par }) => par);
  const levels = byLevel.map(([{ par = 0 }]) => levelOf(par)).sort((a, b) => a - b);
  const each = games.length / levels.length;
  const even = byLevel.every(({ length }) => length === each);
  const size = even && levels.length > 1 ? `${plural(each, "world")} each` : plural(games.length, "world");
  const extent = `${levels.length > 1 ? "levels" : "level"} ${levelsText(levels)}, ${size}`;
  // Seeds are few enough to search for, so the hash is of the worlds themselves.
  const stories = games.map(({ fingerprint }) => fingerprint.story);
  const id = sha256(stories.sort().join()).slice(0, 6);

  const sealed = games.filter(({ name, aliased }) => aliased || sealedAs(family, name)).length;
  if (sealed > 0) return `${extent}, ${sealed < games.length ? "partly " : ""}sealed set ${id}`;
  const drawn = new Set(even && each <= MAX_WORLDS_PER_LEVEL ? draw(family, PUBLIC_KEY, levels, each) : []);
  if (games.every(({ name }) => drawn.has(name))) return `${extent}, public set`;
  return games.length > 3 ? `${extent}, chosen set ${id}` : null;
}
