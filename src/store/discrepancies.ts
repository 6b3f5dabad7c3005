import type { Discrepancy } from "../core/record.js";
import type { Store } from "./store.js";

export function addDiscrepancy(store: Store, episodeId: number, { step, field, theirs }: Discrepancy): void {
  store
    .sql("INSERT INTO discrepancies (episode_id, step, field, theirs) VALUES (?, ?, ?, ?)")
    .run(episodeId, step, field, theirs);
}

export function discrepanciesOf(store: Store, episodeId: number): Discrepancy[] {
  return store
    .sql<Discrepancy>(
      "SELECT step, field, theirs FROM discrepancies WHERE episode_id = ? ORDER BY step, rowid",
    )
    .all(episodeId);
}

/** For each episode that has any, the number of steps that differ. */
export function discrepancyCounts(store: Store, runId: number): Map<number, number> {
  const counts = store.sql<[number, number]>(
    `SELECT episode_id, count(DISTINCT step) FROM discrepancies
     WHERE episode_id IN (SELECT id FROM episodes WHERE run_id = ?) GROUP BY episode_id`,
  );
  return new Map(counts.raw().all(runId));
}
