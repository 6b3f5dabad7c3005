// The site shares its folder with whatever the user keeps there, so each page carries proof that it is ours.
import { randomUUID } from "node:crypto";
import {
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { InputError } from "../../core/errors.js";
import { sha256 } from "../../core/files.js";

export const REPLAYS = "replays";

/** It covers the page's name and all its text, so a page that was edited or renamed is the user's. */
const seal = (name: string, page: string): string => `<!-- textquests ${sha256(`${name}\n${page}`)} -->\n`;
const SEAL_CHARS = seal("", "").length;
/** Far above any page of ours, and below the longest string that Node can hold. */
const MAX_PAGE_BYTES = 2 ** 28;

function ownerOf(dir: string, name: string): "nobody" | "us" | "user" {
  const stats = lstatSync(join(dir, name), { throwIfNoEntry: false });
  if (!stats) return "nobody";
  if (!stats.isFile() || stats.size > MAX_PAGE_BYTES) return "user";
  const text = readFileSync(join(dir, name), "utf8");
  return text.endsWith(seal(name, text.slice(0, -SEAL_CHARS))) ? "us" : "user";
}

/** Throws, before anything is written, unless every one of `names` is free or holds a page of ours. */
export function claimFolder(dir: string, names: readonly string[]): void {
  const isFile = (path: string): boolean =>
    statSync(path, { throwIfNoEntry: false })?.isDirectory() === false;
  const taken =
    [dir, join(dir, REPLAYS)].find(isFile) ??
    names.flatMap((name) => (ownerOf(dir, name) === "user" ? join(dir, name) : []))[0];
  if (taken !== undefined) {
    throw new InputError(
      `${taken} is in the site's way, and is not as textquests left it. Move it, or name another folder.`,
    );
  }
  mkdirSync(join(dir, REPLAYS), { recursive: true });
}

/** Whole or not at all: half a page would have no seal, and would stop the next build. */
export function writePage(dir: string, name: string, page: string): void {
  const path = join(dir, name);
  const draft = join(dirname(path), `.${randomUUID()}.tmp`);
  try {
    writeFileSync(draft, page + seal(name, page));
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Removes our replays of episodes that the site no longer shows, so that they are not published with it. */
export function removeStale(dir: string, names: readonly string[]): void {
  const current = new Set(names);
  for (const file of readdirSync(join(dir, REPLAYS))) {
    const name = `${REPLAYS}/${file}`;
    if (file.endsWith(".html") && !current.has(name) && ownerOf(dir, name) === "us") rmSync(join(dir, name));
  }
}
