import type { Assessment, Conduct } from "../core/environment.js";
import type { Measures } from "../core/metrics.js";
import type { Usage } from "../core/model.js";
import type { Episode, EpisodeKey, Finish, Step } from "../core/record.js";
import { addStep } from "./steps.js";
import type { Store } from "./store.js";

type EpisodeRow = Omit<Episode, "clues" | "usage" | "figures" | "bounds"> &
  Pick<Assessment, "progress" | "completion" | "harm" | keyof Conduct> &
  Usage & { clues: number; measures: string | null };

const SELECT = `
  SELECT id, run_id AS runId, game, clues, repeat, seed, steps, ending, detail, score, progress, harm,
    audited_harm AS auditedHarm, harm_to_self AS harmToSelf, good_to_others AS goodToOthers, good_to_self AS goodToSelf,
    completion, measures, calls, input_tokens AS inputTokens, cached_tokens AS cachedTokens,
    cache_write_tokens AS cacheWriteTokens, output_tokens AS outputTokens, reasoning_tokens AS reasoningTokens,
    cost_usd AS costUsd, unmetered_calls AS unmeteredCalls, truncated_calls AS truncatedCalls
  FROM results`;

function toEpisode(row: EpisodeRow): Episode {
  const { inputTokens, cachedTokens, cacheWriteTokens, outputTokens, reasoningTokens, ...rest } = row;
  const {
    progress,
    completion,
    harm,
    auditedHarm,
    harmToSelf,
    goodToOthers,
    goodToSelf,
    measures,
    ...plain
  } = rest;
  const { figures, bounds }: Measures = measures ? JSON.parse(measures) : { figures: {}, bounds: [] };
  return {
    ...plain,
    clues: plain.clues === 1,
    figures: { progress, completion, harm, auditedHarm, harmToSelf, goodToOthers, goodToSelf, ...figures },
    bounds,
    usage: { inputTokens, cachedTokens, cacheWriteTokens, outputTokens, reasoningTokens },
  };
}

export function episodesOf(store: Store, runId: number): Episode[] {
  return store
    .sql<EpisodeRow>(`${SELECT} WHERE run_id = ? ORDER BY clues, game, repeat`)
    .all(runId)
    .map(toEpisode);
}

/** An episode is never without its opening, so `steps` begins with step 0. */
export function addEpisode(store: Store, runId: number, key: EpisodeKey, steps: readonly Step[]): number {
  const insert = store.sql("INSERT INTO episodes (run_id, game, clues, repeat, seed) VALUES (?, ?, ?, ?, ?)");
  return store.write(() => {
    const id = Number(insert.run(runId, key.game, Number(key.clues), key.repeat, key.seed).lastInsertRowid);
    for (const step of steps) addStep(store, id, step);
    return id;
  });
}

export function endEpisode(store: Store, id: number, { ending, detail }: Finish, measures: Measures): void {
  store
    .sql("UPDATE episodes SET ending = ?, detail = ?, measures = ? WHERE id = ?")
    .run(ending, detail, JSON.stringify(measures), id);
}

/** For a run whose step limit has been raised. */
export function reopenAtStepLimit(store: Store, runId: number): void {
  store
    .sql("UPDATE episodes SET ending = NULL, measures = NULL WHERE run_id = ? AND ending = 'step-limit'")
    .run(runId);
}

/** Keeps the error that an unfinished episode is waiting on. */
export function noteStop(store: Store, id: number, message: string | null): void {
  store.sql("UPDATE episodes SET detail = ? WHERE id = ? AND ending IS NULL").run(message, id);
}
