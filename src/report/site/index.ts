// The static site. Its chart library is slow to load, so import this file only when a site is wanted.
import { resolve } from "node:path";
import { episodesOf } from "../../store/episodes.js";
import type { Store } from "../../store/store.js";
import { buildLeaderboard, rowsOf } from "../leaderboard/boards.js";
import { type Selection, selectEntries } from "../leaderboard/entries.js";
import { replayPage } from "../replay/page.js";
import { replayOf } from "../replay/replay.js";
import { claimFolder, removeStale, writePage } from "./folder.js";
import { boardId, homePage, UNRANKED_ID } from "./home.js";
import { type Digest, digestOf, replayName } from "./series.js";
import { walkthroughFigures } from "./walkthrough.js";

const INDEX = "index.html";

/** Writes the leaderboard and a replay of every episode into `dir`, and returns the front page's path. */
export async function writeSite(store: Store, dir: string, selection?: Selection): Promise<string> {
  store.read(() => {
    const entries = selectEntries(store, selection);
    const leaderboard = buildLeaderboard(entries, selection?.atStep, selection?.quoted);
    const names = [INDEX, ...entries.flatMap(({ episodes }) => episodes.map(replayName))];
    claimFolder(dir, names);

    const digests = new Map<number, Digest>();
    for (const { run, suite, mode, episodes } of entries) {
      const board = leaderboard.boards.findIndex(
        (each) =>
          each.conditions.suite === suite &&
          rowsOf(each).some(({ results }) =>
            results.some((result) => result.run === run.name && result.mode === mode),
          ),
      );
      const backHref = `../${INDEX}#${board < 0 ? UNRANKED_ID : boardId(board)}`;
      // A replay shows its episode whole, though the figures may stop at an earlier step.
      const lastCounted = new Map(episodes.map(({ id, steps }) => [id, steps]));
      for (const episode of episodesOf(store, run.id)) {
        const last = lastCounted.get(episode.id);
        if (last === undefined) continue;
        const replay = replayOf(store, run, episode);
        writePage(dir, replayName(episode), replayPage({ ...replay, backHref }));
        digests.set(episode.id, digestOf({ ...replay, steps: replay.steps.slice(0, last + 1) }));
      }
    }
    writePage(
      dir,
      INDEX,
      homePage(leaderboard, { entries, digests, walkthrough: walkthroughFigures(store) }),
    );
    removeStale(dir, names);
  });
  return resolve(dir, INDEX);
}
