import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { afterAll } from "vitest";
import { packagePath } from "../../src/core/files.js";

/** Recorded traces and samples, which are kept beside the checkout and not in it. */
export const sharedPath = (...parts: string[]) => packagePath("..", "shared", ...parts);
export const hasShared = existsSync(sharedPath("traces"));

export const readGzippedJson = (path: string) => JSON.parse(gunzipSync(readFileSync(path)).toString());

const folders: string[] = [];
afterAll(() => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

/** An empty folder that is removed when the test file ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "textquests-"));
  folders.push(folder);
  return folder;
}
