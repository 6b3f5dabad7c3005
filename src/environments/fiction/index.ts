// The text adventures: the benchmark's 25, our own, and anyone's from a folder or a story file.
import { existsSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { commonDiagnostics, type Played } from "../../core/diagnostics.js";
import { InputError } from "../../core/errors.js";
import type { Family } from "../../core/family.js";
import { expandHome, packagePath } from "../../core/files.js";
import { foreknowledge, type Lexicon } from "../../core/foreknowledge.js";
import { type PinnedGame, pinnedGame, setupOf } from "../../core/record.js";
import { DATASET_GAMES, isDatasetInstalled } from "./dataset.js";
import { flags, METRICS, OPTIONS } from "./declarations.js";
import { FictionGame, findFiles, type GameFiles } from "./game.js";
import { lexicons } from "./lexicon.js";
import { MANIFEST, readManifest } from "./manifest.js";
import { manifestFor, nameFor, STORY_FILE } from "./story-file.js";
import { VERSIONS } from "./versions.js";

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

/** By the story's hash. Null for a game that is not here as it was played. */
const readers = new Map<string, { game: FictionGame; lexicon: ReturnType<typeof lexicons> } | null>();

function readerOf({ ref, fingerprint: { story } }: PinnedGame): ReturnType<typeof readers.get> {
  if (readers.has(story)) return readers.get(story);
  try {
    const game = loadFiction(ref);
    readers.set(story, game.fingerprint({}).story === story ? { game, lexicon: lexicons(game.story) } : null);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  return readers.get(story);
}

function lexiconOf({ run, key }: Played): Lexicon | null {
  const reader = readerOf(pinnedGame(run, key.game));
  return reader ? { briefing: reader.game.briefing(setupOf(run, key)), ...reader.lexicon() } : null;
}

export const fiction: Family = {
  name: "fiction",
  versions: VERSIONS,
  metrics: METRICS,
  options: OPTIONS,
  diagnostics: [...commonDiagnostics(), foreknowledge(lexiconOf)],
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
