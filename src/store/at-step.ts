// What a run would have recorded with a lower step limit.
import type { Assessment } from "../core/environment.js";
import type { Episode } from "../core/record.js";
import { spendUpTo } from "./calls.js";
import type { Store } from "./store.js";

type StepRow = Pick<Assessment, "verdict"> & Pick<Episode, "steps" | "score"> & { figures: string };

// The limit counts moves, and an invalid action may take a step but no move.
const STEP_AT_LIMIT = `
  SELECT step AS steps, score, verdict, figures
  FROM steps WHERE episode_id = @id AND step >= @limit AND moves >= @limit ORDER BY step LIMIT 1`;

/** The episode as `limit` would have ended it, with running metrics only. Null if nothing is cut. */
export function cutShort(store: Store, episode: Episode, limit: number): Episode | null {
  const row = store.sql<StepRow>(STEP_AT_LIMIT).get({ id: episode.id, limit });
  if (!row) return null;
  const { steps, score, verdict, figures } = row;
  const ending = verdict ?? "step-limit";
  if (steps === episode.steps && ending === episode.ending) return null;
  const spend = episode.calls > 0 && spendUpTo(store, episode.id, steps);
  return {
    ...episode,
    ...spend,
    steps,
    score,
    ending,
    detail: null,
    figures: store.parse(figures),
    bounds: [],
  };
}

/** The `> 0` lets SQLite use the partial index. */
export function simulatedSteps(store: Store, { id, steps }: Episode): number {
  return store
    .sql(
      "SELECT total(simulated_steps) FROM steps WHERE episode_id = ? AND step <= ? AND simulated_steps > 0",
    )
    .pluck()
    .get(id, steps) as number;
}
