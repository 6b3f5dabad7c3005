// The site shares its folder with whatever the user keeps there, so each page carries proof that it is ours.
import { createHash, type Hash, randomUUID } from "node:crypto";
import {
  closeSync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readSync,
  renameSync,
  rmSync,
  statSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { InputError } from "../../core/errors.js";
import { writeParts } from "../../core/files.js";

export const REPLAYS = "replays";

/** It covers the page's name and all its text, so a page that was edited or renamed is the user's. */
const sealing = (name: string): Hash => createHash("sha256").update(`${name}\n`);
const seal = (hash: Hash): string => `<!-- textquests ${hash.digest("hex")} -->\n`;
const SEAL_BYTES = seal(sealing("")).length;

function ownerOf(dir: string, name: string): "nobody" | "us" | "user" {
  const stats = lstatSync(join(dir, name), { throwIfNoEntry: false });
  if (!stats) return "nobody";
  if (!stats.isFile()) return "user";
  const [hash, block, file] = [sealing(name), Buffer.allocUnsafe(2 ** 16), openSync(join(dir, name), "r")];
  const next = (bytes: number): Buffer =>
    block.subarray(0, readSync(file, block, 0, Math.min(bytes, block.length), null));
  try {
    for (let left = stats.size - SEAL_BYTES; left > 0; left -= block.length) hash.update(next(left));
    return next(SEAL_BYTES).toString() === seal(hash) ? "us" : "user";
  } finally {
    closeSync(file);
  }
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

function* sealed(name: string, page: Iterable<string>): Generator<string> {
  const hash = sealing(name);
  for (const part of page) {
    hash.update(part);
    yield part;
  }
  yield seal(hash);
}

/** Whole or not at all: half a page would have no seal, and would stop the next build. */
export function writePage(dir: string, name: string, page: Iterable<string>): void {
  const path = join(dir, name);
  const draft = join(dirname(path), `.${randomUUID()}.tmp`);
  try {
    writeParts(draft, sealed(name, page));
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
