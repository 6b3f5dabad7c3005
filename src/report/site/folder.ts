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
import { sha256, writeParts } from "../../core/files.js";
import { VERSION } from "../../core/version.js";
import { FOLDERS } from "./paths.js";
import type { SiteFile } from "./site.js";

/** Lists each file's seal, and a stamp of what it was drawn from. A page also ends with its seal. */
const SEALS = ".textquests-seals";

const isPage = (name: string): boolean => name.endsWith(".html");

/** It covers the file's name and all its text, so a file that was edited or renamed is the user's. */
const sealing = (name: string): Hash => createHash("sha256").update(`${name}\n`);
const seal = (hash: Hash): string => `<!-- textquests ${hash.digest("hex")} -->\n`;
const SEAL_BYTES = seal(sealing("")).length;

/** The time tells apart two builds of one version. */
const BUILD = [VERSION, statSync(new URL(import.meta.url)).mtimeMs];

const stampOf = ({ source }: SiteFile, seal: string): string =>
  `${sha256(JSON.stringify([BUILD, source(), seal]))}\n`;

type Found = { owner: "nobody" | "user" } | { owner: "us"; seal: string };

function inspect(dir: string, name: string, listed: ReadonlySet<string>): Found {
  const stats = lstatSync(join(dir, name), { throwIfNoEntry: false });
  if (!stats) return { owner: "nobody" };
  if (!stats.isFile()) return { owner: "user" };
  const [hash, block, file] = [sealing(name), Buffer.allocUnsafe(2 ** 16), openSync(join(dir, name), "r")];
  const next = (bytes: number): Buffer =>
    block.subarray(0, readSync(file, block, 0, Math.min(bytes, block.length), null));
  try {
    const sealed = isPage(name) ? stats.size - SEAL_BYTES : stats.size;
    for (let left = sealed; left > 0; left -= block.length) hash.update(next(left));
    const found = seal(hash);
    const holds = isPage(name) ? next(SEAL_BYTES).toString() === found : listed.has(found);
    return holds ? { owner: "us", seal: found } : { owner: "user" };
  } finally {
    closeSync(file);
  }
}

/** Gives what is at each of `names`. Throws, before anything is written, unless each is free or is a file of ours. */
function claim(dir: string, names: readonly string[], listed: ReadonlySet<string>): Found[] {
  const inTheWay = (path: string): InputError =>
    new InputError(
      `${path} is where the site needs to write, and textquests did not write it or it has been edited. Move it, or name another folder.`,
    );
  const folders = [...new Set(names.map((name) => join(dir, dirname(name))))];
  for (const path of [dir, ...folders])
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory() === false) throw inTheWay(path);
  const found = names.map((name) => {
    const there = inspect(dir, name, listed);
    if (there.owner === "user") throw inTheWay(join(dir, name));
    return there;
  });
  for (const folder of folders) mkdirSync(folder, { recursive: true });
  return found;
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
  const made = seal(hash);
  list(made);
  if (isPage(path)) yield made;
}

/** Removes our files that the site no longer has, so that they are not published with it. */
function removeStale(dir: string, names: ReadonlySet<string>, listed: ReadonlySet<string>): void {
  for (const folder of FOLDERS) {
    if (!statSync(join(dir, folder), { throwIfNoEntry: false })?.isDirectory()) continue;
    for (const name of readdirSync(join(dir, folder)).map((file) => `${folder}/${file}`)) {
      if (/\.(html|svg|csv)$/.test(name) && !names.has(name) && inspect(dir, name, listed).owner === "us")
        rmSync(join(dir, name));
    }
  }
}

/** Draws only the files whose sources have changed since they were written. */
export function writeFolder(dir: string, files: readonly SiteFile[]): void {
  const [names, list] = [files.map(({ path }) => path), join(dir, SEALS)];
  const listed = new Set(existsSync(list) ? readFileSync(list, "utf8").split(/(?<=\n)/) : []);
  const found = claim(dir, names, listed);
  const lines: string[] = [];
  for (const [index, file] of files.entries()) {
    // A seal is listed before its file is in place, so that a build that is cut short does not block the next.
    const record = (seal: string): void => {
      const entry = seal + stampOf(file, seal);
      lines.push(entry);
      appendFileSync(list, entry);
    };
    const there = found[index];
    const isCurrent = there?.owner === "us" && listed.has(stampOf(file, there.seal));
    if (isCurrent) record(there.seal);
    else replace(join(dir, file.path), sealed(file, record));
  }
  removeStale(dir, new Set(names), listed);
  replace(list, lines);
}
