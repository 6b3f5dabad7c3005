// A story straight from an archive, with no manifest.
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { basename, extname, join } from "node:path";
import { stringify } from "yaml";
import { withoutUndefined } from "../../core/collections.js";
import { InputError } from "../../core/errors.js";
import { readBytes } from "../../core/files.js";
import { Machine } from "../../zmachine/machine.js";
import { readStory } from "./dataset.js";
import { MANIFEST, type Manifest, manifestSchema } from "./manifest.js";
import { probe, requirePrompt } from "./probe.js";
import { defaultCheckpoints } from "./scoring/checkpoints.js";

export const STORY_FILE = /\.(z[1-8]|zblorb|zlb|blorb|blb|gblorb|dat)$/i;

/** The file's name, with its extension too if it would be one of `taken`. */
export function nameFor(path: string, taken: readonly string[]): string {
  const slug = (text: string): string =>
    text
      .toLowerCase()
      .replace(/[^a-z0-9]+/g, "-")
      .replace(/^-|-$/g, "");
  const stem = slug(basename(path, extname(path)));
  return stem === "" || taken.includes(stem) ? slug(basename(path)) : stem;
}

function described(path: string): object {
  const {
    title = basename(path, extname(path)),
    maxScore,
    score,
    room,
  } = probe(new Machine(readStory(path), path));
  return withoutUndefined({
    title,
    story: basename(path),
    maxScore,
    score,
    room,
    refuse: { hints: ["hint", "hints"] },
  });
}

export const manifestFor = (path: string): Manifest => manifestSchema.parse(described(path));

/** Makes a game's folder from a story, with a manifest and checkpoints to start from. */
export function addStory(path: string, folder: string): Manifest {
  const machine = new Machine(readStory(path), path);
  requirePrompt(machine, machine.start(1), path);
  const fields = { ...described(path), checkpoints: "checkpoints.yaml" };
  const manifest = manifestSchema.parse(fields);
  const files = {
    [MANIFEST]: `# Found by playing the story's opening, so check it. docs/reference/games.md lists the fields.\n${stringify(fields)}`,
    [fields.checkpoints]: `# A start. Put the game's own milestones here, as docs/recipes/add-a-game.md shows.\n${stringify(defaultCheckpoints(manifest.maxScore))}`,
    [manifest.story]: readBytes(path, Infinity),
  };
  const isStory = (name: string): boolean =>
    name === manifest.story && readBytes(join(folder, name), Infinity).equals(files[name] as Buffer);
  const taken = Object.keys(files).find((name) => existsSync(join(folder, name)) && !isStory(name));
  if (taken)
    throw new InputError(`${join(folder, taken)} is there already. Choose another folder with --out.`);
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of Object.entries(files))
    if (!existsSync(join(folder, name))) writeFileSync(join(folder, name), content);
  return manifest;
}
