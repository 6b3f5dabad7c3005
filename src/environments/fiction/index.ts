// The text adventures: the benchmark's 25, our own, and anyone's from a folder or a story file.
import { existsSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { commonDiagnostics } from "../../core/diagnostics.js";
import { InputError } from "../../core/errors.js";
import type { Family } from "../../core/family.js";
import { expandHome, packagePath } from "../../core/files.js";
import { DATASET_GAMES, isDatasetInstalled } from "./dataset.js";
import { flags, METRICS, OPTIONS } from "./declarations.js";
import { FictionGame, findFiles, type GameFiles } from "./game.js";
import { MANIFEST, readManifest } from "./manifest.js";
import { manifestFor, nameFor, STORY_FILE } from "./story-file.js";

const BUNDLED_GAMES: readonly string[] = ["saltmarsh"];
export const BUILT_IN = [...DATASET_GAMES, ...BUNDLED_GAMES];

function refOf(given: string): string | undefined {
  if (BUILT_IN.includes(given.toLowerCase())) return given.toLowerCase();
  const path = resolve(expandHome(basename(given) === MANIFEST ? dirname(given) : given));
  return existsSync(join(path, MANIFEST)) || (STORY_FILE.test(path) && existsSync(path)) ? path : undefined;
}

export function fictionFiles(given: string): GameFiles {
  const ref = refOf(given);
  if (ref === undefined)
    throw new InputError(
      `${given} is not a text adventure: a name from \`textquests games\`, a folder with a ${MANIFEST}, or a story file.`,
    );
  if (DATASET_GAMES.includes(ref)) return findFiles(ref, "textquests", packagePath("games", `${ref}.yaml`));
  if (BUNDLED_GAMES.includes(ref)) return findFiles(ref, "bundled", packagePath("games", ref, MANIFEST));
  if (!existsSync(join(ref, MANIFEST)))
    return findFiles(nameFor(ref, BUILT_IN), "custom", ref, manifestFor(ref));

  const name = basename(ref)
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, "-");
  if (BUILT_IN.includes(name))
    throw new InputError(`${ref} has the name of a built-in game. Rename the folder.`);
  return findFiles(name, "custom", join(ref, MANIFEST));
}

export const loadFiction = (given: string): FictionGame => new FictionGame(fictionFiles(given));

export const fiction: Family = {
  name: "fiction",
  metrics: METRICS,
  options: OPTIONS,
  diagnostics: commonDiagnostics(),
  flags,
  suites: { textquests: DATASET_GAMES, bundled: BUNDLED_GAMES },
  refOf,
  load: loadFiction,
  describe(name) {
    if (!DATASET_GAMES.includes(name)) return undefined;
    const { title, maxScore } = readManifest(packagePath("games", `${name}.yaml`));
    return { title, maxScore, installed: isDatasetInstalled() };
  },
};
