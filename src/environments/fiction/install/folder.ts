import { createReadStream, existsSync } from "node:fs";
import { readdir, realpath, stat } from "node:fs/promises";
import { join } from "node:path";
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

/** The real path of the dataset's root, at or below `top`. */
export async function findRoot(top: string, { limits, signal }: Job): Promise<string> {
  const isRoot = (folder: string): boolean => existsSync(join(folder, ROOT_MARKER));
  let level = [top];
  for (let depth = 0; depth < MAX_ROOT_DEPTH && !level.some(isRoot); depth++) {
    const next: string[] = [];
    for (const folder of level) {
      signal?.throwIfAborted();
      // Keep links, which may lead to folders.
      const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
      for (const entry of entries) {
        if (!entry.isFile() && !isJunk(entry.name)) next.push(join(folder, entry.name));
      }
      checkEntryCount(next.length, limits);
    }
    level = next;
  }
  const roots = await Promise.all(level.filter(isRoot).map((root) => realpath(root)));
  return onlyRoot([...new Set(roots)]);
}

/** Follows links, because download caches store their files as links. */
export async function copyFolder(root: string, folder: string, job: Job): Promise<void> {
  const files: SourceFile[] = [];
  let entryCount = 0;

  async function visit(parts: readonly string[]): Promise<void> {
    job.signal?.throwIfAborted();
    checkEntryCount(entryCount++, job.limits);
    checkDepth(parts, job.limits);
    const path = join(root, ...parts);
    const stats = await stat(path);
    if (stats.isFile()) {
      files.push({ parts, sizeBytes: stats.size, read: () => createReadStream(path) });
    } else if (stats.isDirectory()) {
      for (const name of await readdir(path)) if (!isJunk(name)) await visit([...parts, name]);
    } else {
      throw new Error(`${path} is neither a file nor a folder. Remove it`);
    }
  }

  await visit([]);
  await writeTree(files, folder, "copy", job);
}
