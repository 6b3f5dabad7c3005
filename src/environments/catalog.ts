// Every game that can be played, by name. The only file that knows all the environments.
import { existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import type { Game } from "../core/environment.js";
import { InputError } from "../core/errors.js";
import { packagePath } from "../core/files.js";
import { DATASET_GAMES, isDatasetInstalled } from "./fiction/dataset.js";
import { FictionGame, findFiles, type GameFiles } from "./fiction/game.js";
import { readManifest } from "./fiction/manifest.js";
import { KITCHEN_SUITES, kitchenGame, kitchenGameNames } from "./kitchen/index.js";

const MANIFEST = "game.yaml";
const BUNDLED_GAMES: readonly string[] = ["saltmarsh"];

export const DEFAULT_SUITE = "textquests";
export const SUITES: readonly string[] = [DEFAULT_SUITE, "bundled", ...KITCHEN_SUITES];

export function suiteGames(suite: string): readonly string[] {
  if (suite === DEFAULT_SUITE) return DATASET_GAMES;
  if (suite === "bundled") return BUNDLED_GAMES;
  const kitchen = KITCHEN_SUITES.find((name) => name === suite);
  if (kitchen) return kitchenGameNames(kitchen);
  throw new InputError(`There is no suite "${suite}". The suites are ${SUITES.join(", ")}.`);
}

const isBuiltIn = (name: string): boolean => SUITES.some((suite) => suiteGames(suite).includes(name));

/** How a game that the user named is stored: a built-in game's name, or the absolute path of a game's folder. */
export function gameRef(given: string): string {
  if (isBuiltIn(given.toLowerCase())) return given.toLowerCase();
  const folder = resolve(basename(given) === MANIFEST ? join(given, "..") : given);
  if (existsSync(join(folder, MANIFEST))) return folder;
  throw new InputError(
    existsSync(folder) || /[\\/]/.test(given)
      ? `${given} is not a folder with a ${MANIFEST} in it.`
      : `There is no game "${given}". \`textquests games\` lists them.`,
  );
}

export function fictionFiles(given: string): GameFiles & { suite: string } {
  const ref = gameRef(given);
  if (DATASET_GAMES.includes(ref))
    return { ...findFiles(ref, packagePath("games", `${ref}.yaml`)), suite: DEFAULT_SUITE };
  if (BUNDLED_GAMES.includes(ref))
    return { ...findFiles(ref, packagePath("games", ref, MANIFEST)), suite: "bundled" };
  if (isBuiltIn(ref)) throw new InputError(`${ref} is not a text adventure.`);

  const name = basename(ref)
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, "-");
  if (isBuiltIn(name)) throw new InputError(`${ref} has the name of a built-in game. Rename the folder.`);
  return { ...findFiles(name, join(ref, MANIFEST)), suite: "custom" };
}

export function loadFiction(given: string): FictionGame {
  const files = fictionFiles(given);
  return new FictionGame(files, files.suite);
}

const builtIn = new Map<string, Game>();

/** A game by its name or its folder. Plays of a built-in game share its compiled code. */
export function loadGame(given: string): Game {
  const ref = gameRef(given);
  const game = builtIn.get(ref) ?? kitchenGame(ref) ?? loadFiction(ref);
  if (isBuiltIn(ref)) builtIn.set(ref, game);
  return game;
}

export interface ListedGame {
  name: string;
  title: string;
  suite: string;
  maxScore: number;
  installed: boolean;
}

/** Works without the dataset. */
export function listGames(suite: string): ListedGame[] {
  return suiteGames(suite).map((name) => {
    const { title, maxScore } =
      suite === DEFAULT_SUITE
        ? readManifest(packagePath("games", `${name}.yaml`))
        : loadGame(name).briefing({ clues: false, scans: false, autosave: true });
    return { name, title, suite, maxScore, installed: suite !== DEFAULT_SUITE || isDatasetInstalled() };
  });
}
