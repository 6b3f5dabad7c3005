// Finds games by name or path. This is the only file that knows all the families.

import { existsSync } from "node:fs";
import { isAbsolute } from "node:path";
import { LRUCache } from "lru-cache";
import { groupBy, withoutUndefined } from "../core/collections.js";
import type { Environment, Game, Setup } from "../core/environment.js";
import { InputError } from "../core/errors.js";
import type { Choice, Choices, Declaration, Family, ListedGame } from "../core/family.js";
import { expandHome } from "../core/files.js";
import { type Metric, metricOf } from "../core/metrics.js";
import type { Options } from "../core/options.js";
import type { PinnedGame, RunSettings } from "../core/record.js";
import { spelledWith } from "../core/text.js";
import type { OPTIONS } from "./fiction/declarations.js";
import { fiction } from "./fiction/index.js";
import type { ChoiceName } from "./generated/suites.js";
import { kitchen } from "./kitchen/index.js";
import { quizFamily } from "./quiz/index.js";
import { rosetta } from "./rosetta/index.js";
import { uncharted } from "./uncharted/index.js";
import { isModule, moduleFamily, moduleRefs, withCommonDiagnostics } from "./user-module.js";

const PLAYED = [fiction, uncharted, rosetta, kitchen];
export const FAMILIES: readonly Family[] = [...PLAYED, quizFamily(PLAYED)];

export const DEFAULT_SUITE = "textquests";
export const SUITES: readonly string[] = FAMILIES.flatMap(({ suites }) => Object.keys(suites));

/** Each gets a flag. Families that share an option's name must mean the same by it. */
export const BUILT_IN_OPTIONS: Options = Object.assign({}, ...FAMILIES.map(({ options }) => options));

/** Built-in options and suite choices, as the library takes them. */
export type GameOptions = {
  [Name in keyof typeof OPTIONS]?: (typeof OPTIONS)[Name] extends { mode: true }
    ? "no" | "yes" | "both" | boolean
    : boolean;
} & { [Name in ChoiceName | "depth"]?: string | number } & { skills?: string | readonly string[] };

export const SUITE_CHOICES: Readonly<Record<string, Choice>> = Object.assign(
  {},
  ...FAMILIES.map(({ drawing }) => drawing?.choices),
);

/** As in "5", or "1-5 for uncharted, 2-7 for rosetta" if the families differ. */
export function defaultOfChoice(choice: string): string | undefined {
  const defaults = FAMILIES.flatMap(({ name, drawing }) => {
    const value = drawing?.choices[choice]?.default;
    return value ? { name, value } : [];
  });
  return defaults.every(({ value }) => value === defaults[0]?.value)
    ? defaults[0]?.value
    : defaults.map(({ name, value }) => `${value} for ${name}`).join(", ");
}

export function familyOfSuite(suite: string): Family {
  const family = FAMILIES.find(({ suites }) => Object.hasOwn(suites, suite));
  if (family) return family;
  throw new InputError(`There is no suite "${suite}". The suites are ${SUITES.join(", ")}.`);
}

export const suiteGames = (suite: string): readonly string[] => familyOfSuite(suite).suites[suite] ?? [];

/** Rejects a choice that none of the suites takes, so that the user does not pay for the wrong games. */
export function chooseGames(
  suites: readonly string[],
  choices: Choices = {},
  env = process.env,
  grown: readonly PinnedGame[] = [],
): string[] {
  const takes = ({ drawing }: Family, name: string): boolean => !!drawing?.choices[name];
  const unused = Object.keys(withoutUndefined(choices)).find(
    (name) => !suites.map(familyOfSuite).some((family) => takes(family, name)),
  );
  if (unused) {
    const needed = FAMILIES.filter((family) => takes(family, unused)).flatMap((family) =>
      Object.keys(family.suites),
    );
    throw new InputError(`--${spelledWith("-", unused)} needs --suite ${needed.join(" or ")}.`);
  }
  return suites.flatMap((suite) => {
    const own = grown.filter((game) => game.suite === suite).map(({ name }) => name);
    return familyOfSuite(suite).drawing?.draw(choices, env, own) ?? (own.length > 0 ? [] : suiteGames(suite));
  });
}

/** A built-in game wins over a file of the same name. */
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

/** A built-in game's ref is its name, and any other's is its path. A module or a range has several. */
export function gameRefs(given: string): string[] {
  if (isModule(given)) return moduleRefs(given);
  const names = FAMILIES.map((family) => family.namesIn?.(given)).find(Boolean) ?? [given];
  return names.map((name) => find(name).ref);
}

export const familyOfGame = (given: string): Family => find(given).family;

/** Bounded, because there are endless generated games. */
const builtIn = new LRUCache<string, Game>({ max: 500 });

/** `data` is a run's stored world. Built-in games are cached, so their episodes share compiled code. */
export function loadGame(given: string, data?: string): Game {
  const { family, ref } = find(given);
  if (isAbsolute(ref)) return family.load(ref);
  const kept = builtIn.get(ref);
  if (data !== undefined && kept?.data?.() !== data) return family.load(ref, data);
  const game = kept ?? family.load(ref);
  builtIn.set(ref, game);
  return game;
}

/** Opens a game to step through. Nothing is recorded. */
export const openGame = (given: string, setup?: Setup): Environment => loadGame(given).open(setup);

/** The declarations of a stored game's family. It runs no user code, so it is safe for imported runs. */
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

/** The run's metrics that have a value on every step. */
export function runningMetricsOf(settings: RunSettings): [name: string, metric: Metric][] {
  const all = settings.games.flatMap((game) =>
    game.metrics.map((name) => [name, metricOf(familyOf(settings, game), name)] as const),
  );
  return [...new Map(all)].filter(([, { when }]) => when === "step");
}

/** Maps sealed games' names to numbered aliases, which reveal nothing. */
export function aliasesOf(names: Iterable<string>): Map<string, string> {
  const sealed = [...new Set(names)].flatMap((name) =>
    FAMILIES.flatMap(({ sealedAs }) => sealedAs?.(name) ?? []).map((stem) => ({ name, stem })),
  );
  return new Map(
    groupBy(sealed, ({ stem }) => stem).flatMap((alike) =>
      alike.map(({ name, stem }, index) => [name, `${stem}-${index + 1}`] as const),
    ),
  );
}

/** Works without the dataset. */
export const listGames = (suite: string): ListedGame[] => describeGames(suite, suiteGames(suite));

export function describeGames(suite: string, names: readonly string[]): ListedGame[] {
  return names.map((name) => {
    const described = familyOfGame(name).describe?.(name);
    const { title, maxScore } = described ?? loadGame(name).briefing({});
    return { name, title, suite, maxScore, installed: described?.installed ?? true };
  });
}
