import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { crc32 } from "node:zlib";
import { type Entry, openPromise, type ZipFile } from "yauzl";
import { messageOf } from "../../../core/errors.js";
import type { Job } from "./job.js";
import {
  checkDepth,
  checkEntryCount,
  isJunk,
  MAX_ROOT_DEPTH,
  onlyRoot,
  ROOT_MARKER,
  type SourceFile,
  writeTree,
} from "./tree.js";

const UNIX_TYPE_MASK = 0o170000;
const UNIX_SYMLINK = 0o120000;

export async function checkHash(file: string, expected: string, { signal }: Job): Promise<void> {
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(file, { signal })) hash.update(chunk);
  const actual = hash.digest("hex");
  if (actual !== expected.toLowerCase()) {
    throw new Error(`its SHA-256 is ${actual}, not ${expected}. Get a fresh copy`);
  }
}

/** Unpacks the dataset's root into `folder`. Nothing is written until every name has been checked. */
export async function unpackZip(file: string, folder: string, job: Job): Promise<void> {
  const zip = await openPromise(file, { autoClose: false }).catch((error) => {
    throw error.syscall ? error : new Error("it is not a zip, or it is truncated. Get a fresh copy");
  });
  try {
    await writeTree(underRoot(await listFiles(zip, job)), folder, "unpack", job);
  } finally {
    zip.close();
  }
}

async function listFiles(zip: ZipFile, { limits, signal }: Job): Promise<SourceFile[]> {
  checkEntryCount(zip.entryCount, limits);
  const files = new Map<string, SourceFile>();
  for await (const entry of entriesOf(zip)) {
    signal?.throwIfAborted();
    const parts = entry.fileName.split("/").filter((part) => part !== "" && part !== ".");
    const name = parts.join("/");
    if (entry.fileName.endsWith("/") || parts.some(isJunk)) continue;
    checkDepth(parts, limits);
    if (((entry.externalFileAttributes >>> 16) & UNIX_TYPE_MASK) === UNIX_SYMLINK) {
      throw new Error(`${name} is a symbolic link. Zip the files themselves`);
    }
    if (entry.isEncrypted()) throw new Error(`${name} has a password. Unpack the zip and give the folder`);
    if (name.includes("\0")) throw damaged(`${name} is not a file name`);
    if (files.has(name)) throw damaged(`it holds ${name} twice`);
    files.set(name, { parts, sizeBytes: entry.uncompressedSize, read: () => readEntry(zip, entry) });
  }
  for (const { parts } of files.values()) {
    const clash = parts.map((_, depth) => parts.slice(0, depth).join("/")).find((name) => files.has(name));
    if (clash) throw damaged(`${clash} is both a file and a folder`);
  }
  return [...files.values()];
}

/** yauzl converts backslashes to slashes, and rejects ".." and absolute paths. */
async function* entriesOf(zip: ZipFile): AsyncGenerator<Entry> {
  try {
    yield* zip.eachEntry();
  } catch (error) {
    throw damaged(messageOf(error));
  }
}

/** yauzl enforces an entry's stated size, but not its checksum. */
async function* readEntry(zip: ZipFile, entry: Entry): AsyncGenerator<Buffer> {
  let checksum = 0;
  try {
    for await (const chunk of await zip.openReadStreamPromise(entry)) {
      checksum = crc32(chunk, checksum);
      yield chunk;
    }
  } catch (error) {
    throw damaged(`${entry.fileName}: ${messageOf(error)}`);
  }
  if (checksum !== entry.crc32) throw damaged(`${entry.fileName}: wrong checksum`);
}

function underRoot(files: readonly SourceFile[]): SourceFile[] {
  const markers = files.map((file) => file.parts).filter((parts) => parts.at(-1) === ROOT_MARKER);
  const depth = Math.min(MAX_ROOT_DEPTH, ...markers.map((parts) => parts.length - 1));
  const folderOf = (parts: readonly string[]): string => parts.slice(0, depth).join("/");
  const root = onlyRoot(markers.filter((parts) => parts.length - 1 === depth).map(folderOf));
  return files
    .filter(({ parts }) => parts.length > depth && folderOf(parts) === root)
    .map((file) => ({ ...file, parts: file.parts.slice(depth) }));
}

function damaged(detail: string): Error {
  return new Error(`the zip is damaged or unsafe (${detail}). Get a fresh copy`);
}
