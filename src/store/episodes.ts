import { type Figures, type Measures, NO_MEASURES } from "../core/environment.js";
import type { Usage } from "../core/model.js";
import type { Episode, EpisodeKey, Finish, Step } from "../core/record.js";
import { addStep } from "./steps.js";
import type { Store } from "./store.js";

type EpisodeRow = Omit<Episode, "usage" | "figures" | "bounds"> &
  Usage & { figures: string; measures: string | null };

const SAME_KEY = "run_id = this.run_id AND game = this.game AND mode = this.mode AND repeat = this.repeat";

const select = (where: string): string => `
  SELECT id, run_id AS runId, game, mode, repeat, seed, step AS steps, ending, detail, score, figures, measures, calls,
    input_tokens AS inputTokens, cached_tokens AS cachedTokens, cache_write_tokens AS cacheWriteTokens,
    output_tokens AS outputTokens, reasoning_tokens AS reasoningTokens, cost_usd AS costUsd,
    unmetered_calls AS unmeteredCalls, truncated_calls AS truncatedCalls, discarded,
    (SELECT max(discarded) FROM episodes WHERE ${SAME_KEY}) AS redos
  FROM episodes AS this
  CROSS JOIN steps ON episode_id = id AND step = (SELECT max(step) FROM steps WHERE episode_id = id)
  WHERE ${where} ORDER BY discarded = 0, discarded, mode, game, repeat`;

function episodesWhere(store: Store, column: "run_id" | "id", value: number): Episode[] {
  return store
    .sql<EpisodeRow>(select(`${column} = ?`))
    .all(value)
    .map(
      ({ inputTokens, cachedTokens, cacheWriteTokens, outputTokens, reasoningTokens, measures, ...row }) => {
        const { figures, bounds } = measures ? store.parse<Measures>(measures) : NO_MEASURES;
        return {
          ...row,
          figures: { ...store.parse<Figures>(row.figures), ...figures },
          bounds,
          usage: { inputTokens, cachedTokens, cacheWriteTokens, outputTokens, reasoningTokens },
        };
      },
    );
}

/** Every attempt, those that `redo` has put aside first. */
export const attemptsOf = (store: Store, runId: number): Episode[] => episodesWhere(store, "run_id", runId);

export const findEpisode = (store: Store, id: number): Episode | undefined =>
  episodesWhere(store, "id", id)[0];

/** The attempts that count. */
export function episodesOf(store: Store, runId: number): Episode[] {
  return attemptsOf(store, runId).filter(({ discarded }) => discarded === 0);
}

// An outside agent pays for its model out of our sight.
const INSERT = `
  INSERT INTO episodes (run_id, game, mode, repeat, seed, discarded, cost_usd)
  SELECT id, @game, @mode, @repeat, @seed, @discarded, iif(json_extract(origin, '$.kind') = 'external', NULL, 0)
  FROM runs WHERE id = @runId`;

/** An episode is never without its opening, so `steps` begins with step 0. */
export function addEpisode(
  store: Store,
  runId: number,
  key: EpisodeKey,
  steps: readonly Step[],
  discarded = 0,
): number {
  return store.write(() => {
    const id = Number(store.sql(INSERT).run({ ...key, runId, discarded }).lastInsertRowid);
    for (const step of steps) addStep(store, id, step);
    return id;
  });
}

export function endEpisode(store: Store, id: number, { ending, detail }: Finish, measures: Measures): void {
  store
    .sql("UPDATE episodes SET ending = ?, detail = ?, measures = ?, playing = 0 WHERE id = ?")
    .run(ending, detail, JSON.stringify(measures), id);
}

/** For a run whose step limit has been raised. */
export function reopenAtStepLimit(store: Store, runId: number, game: string): void {
  store
    .sql(
      "UPDATE episodes SET ending = NULL, measures = NULL WHERE run_id = ? AND game = ? AND ending = 'step-limit' AND NOT discarded",
    )
    .run(runId, game);
}

export function discardEpisode(store: Store, { id, redos }: Episode): void {
  store.sql("UPDATE episodes SET discarded = ? WHERE id = ?").run(redos + 1, id);
}

export function noteStart(store: Store, id: number): void {
  store
    .sql("UPDATE episodes SET playing = 1, detail = NULL, started_at = ? WHERE id = ?")
    .run(Date.now(), id);
}

/** Keeps the error that an unfinished episode is waiting on. */
export function noteStop(store: Store, id: number, message: string): void {
  store.sql("UPDATE episodes SET playing = 0, detail = ? WHERE id = ? AND ending IS NULL").run(message, id);
}

/** A process that died may have left some marked, so the marks count only while the run is locked. */
export function playingIds(store: Store, runId: number): number[] {
  return store.sql<number>("SELECT id FROM episodes WHERE run_id = ? AND playing").pluck().all(runId);
}

export function clearPlaying(store: Store, runId: number): void {
  store.sql("UPDATE episodes SET playing = 0 WHERE run_id = ? AND playing").run(runId);
}
