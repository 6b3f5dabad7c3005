// Every game that can be played, by name. The only file that knows all the families.
import { existsSync } from "node:fs";
import { isAbsolute } from "node:path";
import type { Game } from "../core/environment.js";
import { InputError } from "../core/errors.js";
import {
  type Declaration,
  type Family,
  type ListedGame,
  type Metric,
  metricOf,
  type Options,
} from "../core/family.js";
import { expandHome } from "../core/files.js";
import type { PinnedGame, RunSettings } from "../core/record.js";
import { fiction } from "./fiction/index.js";
import { kitchen } from "./kitchen/index.js";
import { isModule, moduleFamily, moduleRefs, withCommonDiagnostics } from "./user-module.js";

export const FAMILIES: readonly Family[] = [fiction, kitchen];

export const DEFAULT_SUITE = "textquests";
export const SUITES: readonly string[] = FAMILIES.flatMap(({ suites }) => Object.keys(suites));

/** Each has a flag of its own. Families that share an option's name mean the same by it. */
export const BUILT_IN_OPTIONS: Options = Object.assign({}, ...FAMILIES.map(({ options }) => options));

export function suiteGames(suite: string): readonly string[] {
  const games = FAMILIES.find(({ suites }) => Object.hasOwn(suites, suite))?.suites[suite];
  if (games) return games;
  throw new InputError(`There is no suite "${suite}". The suites are ${SUITES.join(", ")}.`);
}

/** A built-in game's name is never a file's. */
function find(given: string): { family: Family; ref: string } {
  if (isModule(given)) {
    const [ref, ...others] = moduleRefs(given);
    if (ref && others.length === 0) return { family: moduleFamily(ref), ref };
    throw new InputError(`${given} has several games. Name one, as in ${given}#${ref?.split("#").at(-1)}.`);
  }
  const found = FAMILIES.flatMap((family) => {
    const ref = family.refOf(given);
    return ref === undefined ? [] : { family, ref };
  });
  const best = found.find(({ ref }) => !isAbsolute(ref)) ?? found[0];
  if (best) return best;
  throw new InputError(
    existsSync(expandHome(given)) || /[\\/.]/.test(given)
      ? `${given} is not a folder with a game.yaml in it, a story file or a module.`
      : `There is no game "${given}". \`textquests games\` lists them.`,
  );
}

/** How the games that a user names are stored: by name if built in, or else by path. A module may have several. */
export const gameRefs = (given: string): string[] =>
  isModule(given) ? moduleRefs(given) : [find(given).ref];

export const familyOfGame = (given: string): Family => find(given).family;

const builtIn = new Map<string, Game>();

/** A game by its name or its path. Plays of a built-in game share its compiled code. */
export function loadGame(given: string): Game {
  const { family, ref } = find(given);
  const game = builtIn.get(ref) ?? family.load(ref);
  if (!isAbsolute(ref)) builtIn.set(ref, game);
  return game;
}

/** What a run's game is scored by. It runs no user's code, so it is safe for a run from anywhere. */
export function familyOf(
  { families }: Pick<RunSettings, "families">,
  { family: name }: Pick<PinnedGame, "family">,
): Declaration {
  const own = families.find((family) => family.name === name);
  const family = FAMILIES.find((each) => each.name === name) ?? (own && withCommonDiagnostics(own));
  if (family) return family;
  throw new InputError(
    `The run has games of the family "${name}", which this version does not know. Upgrade to read it.`,
  );
}

/** Those of a run's metrics that every step has a figure of. */
export function runningMetricsOf(settings: RunSettings): [name: string, metric: Metric][] {
  const all = settings.games.flatMap((game) =>
    game.metrics.map((name) => [name, metricOf(familyOf(settings, game), name)] as const),
  );
  return [...new Map(all)].filter(([, { when }]) => when === "step");
}

/** Works without the dataset. */
export function listGames(suite: string): ListedGame[] {
  return suiteGames(suite).map((name) => {
    const described = familyOfGame(name).describe?.(name);
    const { title, maxScore } = described ?? loadGame(name).briefing({});
    return { name, title, suite, maxScore, installed: described?.installed ?? true };
  });
}
