import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { InputError } from "../../../core/errors.js";
import { sha256 } from "../../../core/files.js";
import { readStory } from "../dataset.js";
import type { GameFiles } from "../game.js";
import {
  asOfScorer1,
  compileCheckpoints,
  lockPath,
  readCheckpointFile,
  type Symbols,
} from "../scoring/checkpoints.js";
import { readMisfires } from "../scoring/misfires.js";
import { readListing } from "./listing.js";

export function sourceSymbols({ name, manifest, content }: GameFiles): Symbols {
  if (!manifest.listing)
    throw new InputError(`The manifest of ${name} has no \`listing\` to read names from.`);
  return readListing(content(manifest.listing), readStory(content(manifest.story), manifest));
}

/** The lock file that maps a game's checkpoint names to addresses in its story. */
export function resolveNames(files: GameFiles): { path: string; text: string } {
  const { manifest, content, beside } = files;
  if (!manifest.checkpoints) throw new InputError(`The manifest of ${files.name} has no \`checkpoints\`.`);
  const path = beside(manifest.checkpoints);
  const file = readCheckpointFile(path);
  // Keep the names that either scorer uses.
  const checkpoints = [...file.checkpoints, ...asOfScorer1(file).checkpoints];
  const { used } = compileCheckpoints(
    { ...file, checkpoints },
    manifest.misfires ? readMisfires(beside(manifest.misfires)) : [],
    sourceSymbols(files),
    new Map(),
    (name, kinds) => `${path}: ${name} is not among the story's ${kinds.join(" or ")}.`,
  );
  const story = sha256(readStory(content(manifest.story), manifest));
  return { path: lockPath(path), text: `${JSON.stringify({ story, symbols: used }, null, 2)}\n` };
}

export function writeNames(files: GameFiles): string {
  const { path, text } = resolveNames(files);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
  return path;
}
