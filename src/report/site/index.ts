// The static site. Its chart library is slow to load, so import this file only when a site is wanted.
import { resolve } from "node:path";
import type { Store } from "../../store/store.js";
import type { Selection } from "../leaderboard/boards.js";
import type { Leaderboard } from "../leaderboard/model/board.js";
import { filesOf } from "./files.js";
import { writeFolder } from "./folder.js";
import { INDEX } from "./paths.js";
import { siteOf } from "./site.js";

/** Writes the site into `dir`. Gives its leaderboard, and the front page's path. */
export function writeSite(store: Store, dir: string, selection?: Selection): Leaderboard & { site: string } {
  return store.read(() => {
    const site = siteOf(store, selection);
    writeFolder(dir, filesOf(store, site));
    return { ...site.leaderboard, site: resolve(dir, INDEX) };
  });
}
