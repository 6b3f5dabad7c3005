// The static site. Its chart library is slow to load, so import this file only when a site is wanted.
import { resolve } from "node:path";
import { publishingWarnings } from "../../environments/catalog.js";
import type { Store } from "../../store/store.js";
import type { Selection } from "../leaderboard/entries.js";
import { filesOf } from "./files.js";
import { writeFolder } from "./folder.js";
import { INDEX } from "./paths.js";
import { siteOf } from "./site.js";

/** Writes the whole site into `dir`, and returns the front page's path. */
export async function writeSite(
  store: Store,
  dir: string,
  selection?: Selection,
  onWarning?: (message: string) => void,
): Promise<string> {
  store.read(() => {
    const site = siteOf(store, selection);
    writeFolder(dir, filesOf(store, site));
    for (const warning of publishingWarnings(site.entries.map(({ run }) => run)))
      onWarning?.(`warning: ${warning}`);
  });
  return resolve(dir, INDEX);
}
