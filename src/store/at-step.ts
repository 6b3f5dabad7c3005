// What a run would have recorded with a lower step limit.
import type { Assessment } from "../core/environment.js";
import type { RUNNING_METRICS } from "../core/metrics.js";
import type { Usage } from "../core/model.js";
import { type Episode, type Spend, TURNED_AWAY } from "../core/record.js";
import type { Store } from "./store.js";

type StepRow = Pick<Assessment, "verdict" | (typeof RUNNING_METRICS)[number]> &
  Pick<Episode, "steps" | "score">;

// The limit counts moves, and an invalid action may take a step but no move.
const STEP_AT_LIMIT = `
  SELECT step AS steps, score, verdict, progress, completion, harm, audited_harm AS auditedHarm,
    harm_to_self AS harmToSelf, good_to_others AS goodToOthers, good_to_self AS goodToSelf
  FROM steps WHERE episode_id = @id AND step >= @limit AND moves >= @limit ORDER BY step LIMIT 1`;

// These are the rules of `spendOf`.
const FREE = `(input_tokens IS NULL AND outcome IN (${TURNED_AWAY.map((outcome) => `'${outcome}'`)}))`;
const SPEND = `
  SELECT count(*) AS calls, total(input_tokens) AS inputTokens, total(cached_tokens) AS cachedTokens,
    total(cache_write_tokens) AS cacheWriteTokens, total(output_tokens) AS outputTokens,
    total(reasoning_tokens) AS reasoningTokens, total(truncated) AS truncatedCalls,
    count(*) FILTER (WHERE input_tokens IS NULL AND NOT ${FREE}) AS unmeteredCalls,
    iif(count(*) FILTER (WHERE cost_usd IS NULL AND NOT ${FREE}), NULL, total(cost_usd)) AS costUsd
  FROM calls WHERE episode_id = ? AND step <= ?`;

function spendUpTo(store: Store, episodeId: number, step: number): Spend {
  const row = store.sql(SPEND).get(episodeId, step) as Omit<Spend, "usage"> & Usage;
  const { calls, costUsd, unmeteredCalls, truncatedCalls, ...usage } = row;
  return { calls, usage, costUsd, unmeteredCalls, truncatedCalls };
}

/** The episode as `limit` would have ended it, with running metrics only. Null if that cuts nothing off. */
export function cutShort(store: Store, episode: Episode, limit: number): Episode | null {
  const row = store.sql<StepRow>(STEP_AT_LIMIT).get({ id: episode.id, limit });
  if (!row) return null;
  const { steps, score, verdict, ...figures } = row;
  const ending = verdict ?? "step-limit";
  if (steps === episode.steps && ending === episode.ending) return null;
  const spend = spendUpTo(store, episode.id, steps);
  return { ...episode, ...spend, steps, score, ending, detail: null, figures, bounds: [] };
}

/** How many steps the agent tried without playing them. The `> 0` lets a partial index answer, with no scan. */
export function simulatedSteps(store: Store, { id, steps }: Episode): number {
  return store
    .sql(
      "SELECT total(simulated_steps) FROM steps WHERE episode_id = ? AND step <= ? AND simulated_steps > 0",
    )
    .pluck()
    .get(id, steps) as number;
}
