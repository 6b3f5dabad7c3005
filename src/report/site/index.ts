// The static site. Its chart library is slow to load, so import this file only when a site is wanted.
import { resolve } from "node:path";
import type { Store } from "../../store/store.js";
import type { Selection } from "../leaderboard/entries.js";
import { filesOf } from "./files.js";
import { writeFolder } from "./folder.js";
import { INDEX } from "./paths.js";
import { siteOf } from "./site.js";

/** Writes the whole site into `dir`, and returns the front page's path. */
export function writeSite(store: Store, dir: string, selection?: Selection): string {
  store.read(() => writeFolder(dir, filesOf(store, siteOf(store, selection))));
  return resolve(dir, INDEX);
}
