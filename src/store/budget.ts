// Spending is tracked in the database, so that the limit survives a kill and holds across processes.
import type { Store } from "./store.js";

export interface Committed {
  spentUsd: number;
  /** For calls in flight, and calls that never got a response. */
  reservedUsd: number;
}

// An episode's total is NULL once the cost of any call is unknown.
const COMMITTED = `
  SELECT total(coalesce(cost_usd, (SELECT total(cost_usd) FROM calls WHERE episode_id = id))) AS spentUsd,
    total(reserved_usd) AS reservedUsd
  FROM episodes
  WHERE run_id IN (SELECT value FROM runs, json_each(coalesce(budget_runs, json_array(runs.id))) WHERE runs.id = ?)`;

export const committedTo = (store: Store, runId: number): Committed =>
  store.sql<Committed>(COMMITTED).get(runId) as Committed;

/** A negative amount releases. */
export function reserve(store: Store, episodeId: number, usd: number): void {
  store
    .sql("UPDATE episodes SET reserved_usd = max(0, round(reserved_usd + ?, 9)) WHERE id = ?")
    .run(usd, episodeId);
}

/** Makes these runs' combined spending count against the limit of each. */
export function shareBudget(store: Store, runIds: readonly number[]): void {
  for (const id of runIds)
    store.sql("UPDATE runs SET budget_runs = ? WHERE id = ?").run(JSON.stringify(runIds), id);
}
