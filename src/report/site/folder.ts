// The site shares its folder with whatever the user keeps there, so each file has proof that it is ours.
import { createHash, type Hash, randomUUID } from "node:crypto";
import {
  appendFileSync,
  closeSync,
  existsSync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  renameSync,
  rmSync,
  statSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { InputError } from "../../core/errors.js";
import { writeParts } from "../../core/files.js";
import { FOLDERS } from "./paths.js";
import type { SiteFile } from "./site.js";

/** A page ends with its seal. A chart's files are for other programs to read, so theirs are listed in this file. */
const SEALS = ".textquests-seals";

const isPage = (name: string): boolean => name.endsWith(".html");

/** It covers the file's name and all its text, so a file that was edited or renamed is the user's. */
const sealing = (name: string): Hash => createHash("sha256").update(`${name}\n`);
const seal = (hash: Hash): string => `<!-- textquests ${hash.digest("hex")} -->\n`;
const SEAL_BYTES = seal(sealing("")).length;

function ownerOf(dir: string, name: string, listed: ReadonlySet<string>): "nobody" | "us" | "user" {
  const stats = lstatSync(join(dir, name), { throwIfNoEntry: false });
  if (!stats) return "nobody";
  if (!stats.isFile()) return "user";
  const [hash, block, file] = [sealing(name), Buffer.allocUnsafe(2 ** 16), openSync(join(dir, name), "r")];
  const next = (bytes: number): Buffer =>
    block.subarray(0, readSync(file, block, 0, Math.min(bytes, block.length), null));
  try {
    const sealed = isPage(name) ? stats.size - SEAL_BYTES : stats.size;
    for (let left = sealed; left > 0; left -= block.length) hash.update(next(left));
    const holds = isPage(name) ? next(SEAL_BYTES).toString() === seal(hash) : listed.has(seal(hash));
    return holds ? "us" : "user";
  } finally {
    closeSync(file);
  }
}

/** Throws, before anything is written, unless every one of `names` is free or holds a file of ours. */
function claim(dir: string, names: readonly string[], listed: ReadonlySet<string>): void {
  const isFile = (path: string): boolean =>
    statSync(path, { throwIfNoEntry: false })?.isDirectory() === false;
  const folders = [...new Set(names.map((name) => join(dir, dirname(name))))];
  const taken =
    [dir, ...folders].find(isFile) ??
    names.flatMap((name) => (ownerOf(dir, name, listed) === "user" ? join(dir, name) : []))[0];
  if (taken !== undefined) {
    throw new InputError(
      `${taken} is in the site's way, and is not as textquests left it. Move it, or name another folder.`,
    );
  }
  for (const folder of folders) mkdirSync(folder, { recursive: true });
}

/** Whole or not at all: half a file would have no seal, and would stop the next build. */
function replace(path: string, parts: Iterable<string>): void {
  const draft = join(dirname(path), `.${randomUUID()}.tmp`);
  try {
    writeParts(draft, parts);
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

function* sealed({ path, content }: SiteFile, list: (seal: string) => void): Generator<string> {
  const hash = sealing(path);
  for (const part of content()) {
    hash.update(part);
    yield part;
  }
  if (isPage(path)) yield seal(hash);
  else list(seal(hash));
}

/** Removes our files that the site no longer has, so that they are not published with it. */
function removeStale(dir: string, names: ReadonlySet<string>, listed: ReadonlySet<string>): void {
  for (const folder of FOLDERS) {
    if (!statSync(join(dir, folder), { throwIfNoEntry: false })?.isDirectory()) continue;
    for (const name of readdirSync(join(dir, folder)).map((file) => `${folder}/${file}`)) {
      if (/\.(html|svg|csv)$/.test(name) && !names.has(name) && ownerOf(dir, name, listed) === "us")
        rmSync(join(dir, name));
    }
  }
}

export function writeFolder(dir: string, files: readonly SiteFile[]): void {
  const [names, list] = [files.map(({ path }) => path), join(dir, SEALS)];
  const listed = new Set(existsSync(list) ? readFileSync(list, "utf8").split(/(?<=\n)/) : []);
  claim(dir, names, listed);
  const seals: string[] = [];
  // A seal is listed before its file is in place, so a build that is cut short leaves nothing in the next one's way.
  const add = (seal: string): void => {
    seals.push(seal);
    appendFileSync(list, seal);
  };
  for (const file of files) replace(join(dir, file.path), sealed(file, add));
  removeStale(dir, new Set(names), listed);
  replace(list, seals);
}
