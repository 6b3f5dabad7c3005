// Whole episodes and runs, for moving them between databases and files.
import type { Episode, EpisodeRecord, PastScore, Run, RunRecord } from "../core/record.js";
import { addCall, callsOf } from "./calls.js";
import { addDiscrepancy, discrepanciesOf } from "./discrepancies.js";
import { addEpisode, endEpisode, episodesOf } from "./episodes.js";
import { addRun } from "./runs.js";
import { stepsOf } from "./steps.js";
import type { Store } from "./store.js";

export function episodeRecord(store: Store, { id, game, clues, repeat, seed }: Episode): EpisodeRecord {
  return store.read(() => {
    const [ending, detail, measures] = store
      .sql("SELECT ending, detail, measures FROM episodes WHERE id = ?")
      .raw()
      .get(id) as [Episode["ending"], string | null, string];
    const pastScores = store
      .sql<Omit<PastScore, "figures"> & { figures: string }>(
        "SELECT scorer, labels, ending, figures FROM past_scores WHERE episode_id = ? ORDER BY rowid",
      )
      .all(id);
    return {
      key: { game, clues, repeat, seed },
      end: ending && { ending, detail, measures: JSON.parse(measures) },
      steps: stepsOf(store, id),
      calls: callsOf(store, id),
      discrepancies: discrepanciesOf(store, id),
      pastScores: pastScores.map((score) => ({ ...score, figures: JSON.parse(score.figures) })),
    };
  });
}

export function runRecord(store: Store, { id, ...run }: Run): RunRecord {
  return {
    run,
    episodes: {
      *[Symbol.iterator]() {
        for (const episode of episodesOf(store, id)) yield episodeRecord(store, episode);
      },
    },
  };
}

export function addEpisodeRecord(store: Store, runId: number, record: EpisodeRecord): void {
  store.write(() => {
    const id = addEpisode(store, runId, record.key, record.steps);
    if (record.end) endEpisode(store, id, record.end, record.end.measures);
    for (const call of record.calls) addCall(store, id, call);
    for (const discrepancy of record.discrepancies) addDiscrepancy(store, id, discrepancy);
    for (const { scorer, labels, ending, figures } of record.pastScores) {
      store
        .sql("INSERT INTO past_scores (episode_id, scorer, labels, ending, figures) VALUES (?, ?, ?, ?, ?)")
        .run(id, scorer, labels, ending, JSON.stringify(figures));
    }
  });
}

/** Puts `record` in the place of a stored episode, which it must contain. */
export function replaceEpisode(store: Store, { id, runId }: Episode, record: EpisodeRecord): void {
  store.write(() => {
    for (const table of ["steps", "calls", "discrepancies", "past_scores"]) {
      store.sql(`DELETE FROM ${table} WHERE episode_id = ?`).run(id);
    }
    store.sql("DELETE FROM episodes WHERE id = ?").run(id);
    addEpisodeRecord(store, runId, record);
  });
}

/** All of it is stored, or none. */
export function addRunRecord(store: Store, { run, episodes }: RunRecord): Run {
  return store.write(() => {
    const added = addRun(store, run);
    for (const episode of episodes) addEpisodeRecord(store, added.id, episode);
    return added;
  });
}
