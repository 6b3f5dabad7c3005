import { existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import envPaths from "env-paths";
import { InputError } from "../../core/errors.js";
import { expandHome, packagePath, readBytes, sha256 } from "../../core/files.js";
import { unwrapBlorb } from "../../zmachine/ifvms.js";
import { type Manifest, readManifest } from "./manifest.js";

/** A package may hold pictures and sounds. */
const MAX_BLORB_MB = 256;

export const PROGRESS_FILE = "game_progress.json";

export const DATASET_GAMES: readonly string[] = readdirSync(packagePath("games"))
  .filter((file) => file.endsWith(".yaml"))
  .map((file) => file.slice(0, -".yaml".length))
  .sort();

export function cacheFolder(): string {
  return join(envPaths("textquests", { suffix: "" }).cache, "dataset");
}

export function datasetFolder(): string {
  return resolve(expandHome(process.env.TEXTQUESTS_DATA || cacheFolder()));
}

export function isDatasetInstalled(): boolean {
  return existsSync(join(datasetFolder(), PROGRESS_FILE));
}

export function requireDataset(): string {
  if (isDatasetInstalled()) return datasetFolder();
  throw new InputError(
    process.env.TEXTQUESTS_DATA
      ? `TEXTQUESTS_DATA names ${datasetFolder()}, which has no ${PROGRESS_FILE}. Point it at the unpacked dataset, or unset it and run \`textquests data install\`.`
      : "The Infocom games are not installed. Run `textquests data install`, or use the bundled game, saltmarsh.",
  );
}

export function readStory(path: string, manifest: Partial<Manifest> = {}): Buffer {
  const story = unwrapBlorb(readBytes(path, /blo?r?b$/i.test(path) ? MAX_BLORB_MB : 1));
  if (!story) throw new InputError(`${path} has no Z-machine story in it. Glulx games cannot be played.`);
  if (!manifest.sha256 || sha256(story) === manifest.sha256) return story;
  throw new InputError(
    manifest.dataset
      ? `${path} is not the benchmark's story. Stock Infocom files print no markers and cannot be scored; run \`textquests data install\` to get the recompiled ones.`
      : `${path} does not have the sha256 that its manifest gives.`,
  );
}

/** Throws unless `folder` has every file that playing needs, and the right stories. */
export function checkDataset(folder: string): void {
  for (const name of DATASET_GAMES) {
    const manifest = readManifest(packagePath("games", `${name}.yaml`));
    const { story, manual, clues, annotations, replacements, walkthrough } = manifest;
    for (const file of [story, manual, clues, annotations, replacements, ...walkthrough]) {
      if (file && !existsSync(join(folder, name, file))) {
        throw new InputError(`This is not the whole TextQuests dataset: ${name}/${file} is missing.`);
      }
    }
    readStory(join(folder, name, story), manifest);
  }
}
