import { createWriteStream } from "node:fs";
import { mkdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { PROGRESS_FILE } from "../dataset.js";
import { type InstallLimits, type Job, MEGABYTE } from "./job.js";

export const ROOT_MARKER = PROGRESS_FILE;
export const MAX_ROOT_DEPTH = 4;

export interface SourceFile {
  readonly parts: readonly string[];
  readonly sizeBytes: number;
  read(): AsyncIterable<Buffer>;
}

/** What archivers and version control add: __MACOSX, ._zork1.z3, .DS_Store, .git. */
export function isJunk(name: string): boolean {
  return name === "__MACOSX" || name.startsWith(".");
}

/** Throws unless there is exactly one candidate. */
export function onlyRoot(candidates: readonly string[]): string {
  const [root, other] = candidates.toSorted();
  if (root === undefined) {
    throw new Error(
      `it has no ${ROOT_MARKER} within ${MAX_ROOT_DEPTH} folders of its top. Give the dataset's folder or zip`,
    );
  }
  if (other !== undefined) throw new Error(`it holds both ${root} and ${other}. Give one dataset`);
  return root;
}

export function checkEntryCount(count: number, { maxEntries }: InstallLimits): void {
  if (count > maxEntries) throw new Error(`it is over the limit of ${maxEntries} files and folders`);
}

export function checkDepth(parts: readonly string[], { maxDepth }: InstallLimits): void {
  if (parts.length > maxDepth) {
    throw new Error(`${parts.slice(0, maxDepth).join("/")} is over the limit of ${maxDepth} nested folders`);
  }
}

export async function writeTree(
  files: readonly SourceFile[],
  folder: string,
  phase: "unpack" | "copy",
  { limits, signal, onProgress }: Job,
): Promise<void> {
  const totalBytes = files.reduce((sum, file) => sum + file.sizeBytes, 0);
  if (totalBytes > limits.maxUnpackedMegabytes * MEGABYTE) {
    throw new Error(`its files are over the limit of ${limits.maxUnpackedMegabytes} MB`);
  }

  let doneBytes = 0;
  async function* counted(file: SourceFile): AsyncGenerator<Buffer> {
    for await (const chunk of file.read()) {
      doneBytes += chunk.length;
      onProgress?.({ phase, doneBytes, totalBytes });
      yield chunk;
    }
  }

  onProgress?.({ phase, doneBytes, totalBytes });
  for (const file of files) {
    const path = join(folder, ...file.parts);
    await mkdir(dirname(path), { recursive: true });
    // "wx", because two names may collide on a case-insensitive disk.
    await pipeline(counted(file), createWriteStream(path, { flags: "wx" }), { signal });
  }
}
