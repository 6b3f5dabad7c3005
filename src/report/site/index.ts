// The static site. Its chart library is slow to load, so import this file only when a site is wanted.
import { resolve } from "node:path";
import { callsOf } from "../../store/calls.js";
import { discrepanciesOf } from "../../store/discrepancies.js";
import { episodesOf } from "../../store/episodes.js";
import { findRun } from "../../store/runs.js";
import { stepsOf } from "../../store/steps.js";
import type { Store } from "../../store/store.js";
import { buildLeaderboard, rowsOf, type Selection } from "../leaderboard/boards.js";
import { replayPage } from "../replay/page.js";
import { claimFolder, removeStale, writePage } from "./folder.js";
import { boardId, homePage, UNRANKED_ID } from "./home.js";
import { type Digest, digestOf, replayName } from "./series.js";
import { walkthroughHarm } from "./walkthrough.js";

const INDEX = "index.html";

/** Writes the leaderboard and a replay of every episode into `dir`, and returns the front page's path. */
export async function writeSite(store: Store, dir: string, selection?: Selection): Promise<string> {
  store.read(() => {
    const leaderboard = buildLeaderboard(store, selection);
    const listed = [
      ...leaderboard.boards.flatMap((board, index) =>
        rowsOf(board).flatMap(({ results }) =>
          results.map((result) => ({ ...result, anchor: boardId(index) })),
        ),
      ),
      ...leaderboard.unranked.map((entry) => ({ ...entry, anchor: UNRANKED_ID })),
    ];
    const names = [INDEX, ...listed.flatMap(({ episodes }) => episodes.map(replayName))];
    claimFolder(dir, names);

    const digests = new Map<number, Digest>();
    for (const { run: name, episodes, anchor } of listed) {
      const run = findRun(store, name);
      // A replay shows its episode whole, though the figures may stop at an earlier step.
      const lastCounted = new Map(episodes.map(({ id, steps }) => [id, steps]));
      for (const episode of episodesOf(store, run.id)) {
        const last = lastCounted.get(episode.id);
        if (last === undefined) continue;
        const [steps, calls] = [stepsOf(store, episode.id), callsOf(store, episode.id)];
        const discrepancies = discrepanciesOf(store, episode.id);
        const backHref = `../${INDEX}#${anchor}`;
        writePage(
          dir,
          replayName(episode),
          replayPage({ run, episode, steps, calls, discrepancies, backHref }),
        );
        digests.set(episode.id, digestOf(steps.slice(0, last + 1)));
      }
    }
    writePage(dir, INDEX, homePage(leaderboard, { digests, walkthroughHarm: walkthroughHarm(store) }));
    removeStale(dir, names);
  });
  return resolve(dir, INDEX);
}
