// Whole episodes and runs, for moving them between databases and files.
import type { Episode, EpisodeRecord, PastScore, Run, RunRecord } from "../core/record.js";
import { reserve } from "./budget.js";
import { addCall, callsOf } from "./calls.js";
import { addDiscrepancy, discrepanciesOf } from "./discrepancies.js";
import { addEpisode, attemptsOf, endEpisode } from "./episodes.js";
import { addRun } from "./runs.js";
import { stepsOf } from "./steps.js";
import type { Store } from "./store.js";

export function episodeRecord(
  store: Store,
  { id, game, mode, repeat, seed, discarded }: Episode,
): EpisodeRecord {
  return store.read(() => {
    const [ending, detail, measures, reservedUsd] = store
      .sql("SELECT ending, detail, measures, reserved_usd FROM episodes WHERE id = ?")
      .raw()
      .get(id) as [Episode["ending"], string | null, string, number];
    const pastScores = store
      .sql<Omit<PastScore, "figures"> & { figures: string }>(
        "SELECT scorer, labels, ending, figures FROM past_scores WHERE episode_id = ? ORDER BY rowid",
      )
      .all(id);
    return {
      key: { game, mode, repeat, seed },
      discarded,
      reservedUsd,
      end: ending && { ending, detail, measures: store.parse(measures) },
      steps: stepsOf(store, id),
      calls: callsOf(store, id),
      discrepancies: discrepanciesOf(store, id),
      pastScores: pastScores.map((score) => ({ ...score, figures: store.parse(score.figures) })),
    };
  });
}

export function runRecord(store: Store, { id, ...run }: Run): RunRecord {
  return {
    run,
    episodes: {
      *[Symbol.iterator]() {
        for (const episode of attemptsOf(store, id)) yield episodeRecord(store, episode);
      },
    },
  };
}

export function addEpisodeRecord(store: Store, runId: number, record: EpisodeRecord): void {
  store.write(() => {
    const id = addEpisode(store, runId, record.key, record.steps, record.discarded);
    if (record.end) endEpisode(store, id, record.end, record.end.measures);
    reserve(store, id, record.reservedUsd);
    for (const call of record.calls) addCall(store, id, call);
    for (const discrepancy of record.discrepancies) addDiscrepancy(store, id, discrepancy);
    for (const { scorer, labels, ending, figures } of record.pastScores) {
      store
        .sql("INSERT INTO past_scores (episode_id, scorer, labels, ending, figures) VALUES (?, ?, ?, ?, ?)")
        .run(id, scorer, labels, ending, JSON.stringify(figures));
    }
  });
}

function deleteEpisode(store: Store, id: number): void {
  for (const table of ["steps", "calls", "discrepancies", "past_scores"]) {
    store.sql(`DELETE FROM ${table} WHERE episode_id = ?`).run(id);
  }
  store.sql("DELETE FROM episodes WHERE id = ?").run(id);
}

/** One query for each column that refers to `texts`. */
const TEXT_COLUMNS = `
  SELECT format('SELECT %s FROM %s WHERE %s NOT NULL', key."from", tables.name, key."from")
  FROM sqlite_schema AS tables, pragma_foreign_key_list(tables.name) AS key
  WHERE tables.type = 'table' AND key."table" = 'texts'`;

/** Also removes the texts that only this run used, and shrinks the file. */
export function deleteRunRecord(store: Store, runId: number): void {
  // With no index on those columns, checking each text's references would read every step.
  store.db.pragma("foreign_keys = OFF");
  store.write(() => {
    for (const { id } of attemptsOf(store, runId)) deleteEpisode(store, id);
    store.sql("DELETE FROM served_models WHERE run_id = ?").run(runId);
    store.sql("DELETE FROM runs WHERE id = ?").run(runId);
    const used = store.sql<string>(TEXT_COLUMNS).pluck().all().join(" UNION ");
    store.db.exec(`DELETE FROM texts WHERE id NOT IN (${used})`);
  });
  store.db.pragma("foreign_keys = ON");
  store.compact();
}

export function replaceEpisode(store: Store, { id, runId }: Episode, record: EpisodeRecord): void {
  store.write(() => {
    deleteEpisode(store, id);
    addEpisodeRecord(store, runId, record);
  });
}

export function addRunRecord(store: Store, { run, episodes }: RunRecord): Run {
  return store.write(() => {
    const added = addRun(store, run);
    for (const episode of episodes) addEpisodeRecord(store, added.id, episode);
    return added;
  });
}
