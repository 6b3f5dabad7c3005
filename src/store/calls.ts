import type { Usage } from "../core/model.js";
import type { RecordedCall } from "../core/record.js";
import { type Spend, spendOf, totalSpend } from "../core/spend.js";
import { textOf } from "./steps.js";
import type { Store } from "./store.js";

type CallRow = Omit<RecordedCall, "usage" | "truncated"> & Usage & { metered: number; truncated: number };

const SELECT = `
  SELECT step, purpose, prompt_key AS promptKey, prompt_chars AS promptChars, started_at AS startedAt,
    latency_ms AS latencyMs, outcome, ${textOf("text_id")} AS text, ${textOf("thinking_id")} AS thinking,
    input_tokens IS NOT NULL AS metered, input_tokens AS inputTokens, cached_tokens AS cachedTokens,
    cache_write_tokens AS cacheWriteTokens, output_tokens AS outputTokens, reasoning_tokens AS reasoningTokens,
    ${textOf("raw_usage_id")} AS rawUsage, cost_usd AS costUsd, truncated, tier, phase,
    ${textOf("kept_reasoning_id")} AS keptReasoning, ${textOf("served_model_id")} AS servedModel
  FROM calls WHERE episode_id = ? AND step >= ? ORDER BY number`;

const INSERT = `
  INSERT INTO calls (episode_id, number, step, purpose, prompt_key, prompt_chars, started_at, latency_ms, outcome,
    text_id, thinking_id, input_tokens, cached_tokens, cache_write_tokens, output_tokens, reasoning_tokens,
    raw_usage_id, cost_usd, truncated, kept_reasoning_id, served_model_id, tier, phase)
  VALUES (@episodeId, (SELECT calls FROM episodes WHERE id = @episodeId), @step, @purpose, @promptKey, @promptChars,
    @startedAt, @latencyMs, @outcome, @text, @thinking, @inputTokens, @cachedTokens, @cacheWriteTokens,
    @outputTokens, @reasoningTokens, @rawUsage, @costUsd, @truncated, @keptReasoning, @servedModel, @tier, @phase)`;

// An unknown cost is NULL, which makes the total NULL.
const ADD_TO_TOTALS = `
  UPDATE episodes SET calls = calls + 1, input_tokens = input_tokens + @inputTokens,
    cached_tokens = cached_tokens + @cachedTokens, cache_write_tokens = cache_write_tokens + @cacheWriteTokens,
    output_tokens = output_tokens + @outputTokens, reasoning_tokens = reasoning_tokens + @reasoningTokens,
    cost_usd = cost_usd + @costUsd, unmetered_calls = unmetered_calls + @unmeteredCalls,
    truncated_calls = truncated_calls + @truncatedCalls
  WHERE id = @episodeId`;

const ADD_SERVED_MODEL =
  "INSERT OR IGNORE INTO served_models (run_id, name) SELECT run_id, ? FROM episodes WHERE id = ?";

const UNKNOWN_USAGE: Record<keyof Usage, null> = {
  inputTokens: null,
  cachedTokens: null,
  cacheWriteTokens: null,
  outputTokens: null,
  reasoningTokens: null,
};

export function addCall(store: Store, episodeId: number, call: RecordedCall): void {
  const spend = spendOf(call);
  store.write(() => {
    store.sql(ADD_TO_TOTALS).run({ ...spend, ...spend.usage, episodeId });
    if (call.servedModel !== null) store.sql(ADD_SERVED_MODEL).run(call.servedModel, episodeId);
    store.sql(INSERT).run({
      ...call,
      ...(call.usage ?? UNKNOWN_USAGE),
      episodeId,
      text: store.textId(call.text),
      thinking: store.textId(call.thinking),
      rawUsage: store.textId(call.rawUsage),
      keptReasoning: store.textId(call.keptReasoning),
      servedModel: store.textId(call.servedModel),
      truncated: Number(call.truncated),
    });
  });
}

export function callsOf(store: Store, episodeId: number, fromStep = 0): RecordedCall[] {
  return store
    .sql<CallRow>(SELECT)
    .all(episodeId, fromStep)
    .map(
      ({ metered, inputTokens, cachedTokens, cacheWriteTokens, outputTokens, reasoningTokens, ...call }) => ({
        ...call,
        usage: metered
          ? { inputTokens, cachedTokens, cacheWriteTokens, outputTokens, reasoningTokens }
          : null,
        truncated: call.truncated === 1,
      }),
    );
}

// SQL sums the calls that `spendOf` treats alike, because there may be a million.
const SPEND = `
  SELECT outcome, input_tokens IS NOT NULL AS metered, count(*) AS calls, sum(cost_usd) AS costUsd,
    total(truncated) AS truncatedCalls, total(input_tokens) AS inputTokens, total(cached_tokens) AS cachedTokens,
    total(cache_write_tokens) AS cacheWriteTokens, total(output_tokens) AS outputTokens,
    total(reasoning_tokens) AS reasoningTokens
  FROM calls WHERE episode_id = ? AND step <= ? GROUP BY outcome, metered, cost_usd IS NULL`;

export function spendUpTo(store: Store, episodeId: number, step: number): Spend {
  type Row = Usage &
    Pick<CallRow, "outcome" | "metered"> &
    Pick<Spend, "calls" | "costUsd" | "truncatedCalls">;
  const groups = store.sql<Row>(SPEND).all(episodeId, step);
  return totalSpend(
    groups.map(({ outcome, metered, calls, costUsd, truncatedCalls, ...usage }) => {
      const one = spendOf({ outcome, usage: metered ? usage : null, costUsd, truncated: false });
      return { ...one, calls, truncatedCalls, unmeteredCalls: calls * one.unmeteredCalls };
    }),
  );
}

export interface StepSpend {
  step: number;
  ms: number;
  costUsd: number | null;
}

/** Time and cost of an episode's latest steps. Step 1 fills the cache, so it is skipped if there are others. */
export function recentSteps(store: Store, episodeId: number, last: number, count: number): StepSpend[] {
  return store
    .sql<StepSpend>(
      `SELECT step, max(started_at + latency_ms) - min(started_at) AS ms, sum(cost_usd) AS costUsd FROM calls
       WHERE episode_id = ? AND step BETWEEN ? AND ? AND outcome != 'fault' GROUP BY step`,
    )
    .all(episodeId, Math.max(Math.min(2, last), last - count + 1), last);
}

/** The error of the episode's latest call. One that has since passed does not count. */
export function lastFailure(store: Store, episodeId: number): string | null {
  const query = `SELECT iif(outcome = 'fault', ${textOf("text_id")}, NULL) FROM calls WHERE episode_id = ? ORDER BY number DESC LIMIT 1`;
  return store.sql<string | null>(query).pluck().get(episodeId) ?? null;
}

const LAST_ACTIVE = `
  SELECT max(started_at, coalesce(
    (SELECT started_at + latency_ms FROM calls WHERE episode_id = episodes.id ORDER BY number DESC LIMIT 1), 0))
  FROM episodes WHERE id = ?`;

/** When the episode's latest call came back, or its play began if that was later. */
export const lastActive = (store: Store, episodeId: number): number | null =>
  store.sql<number | null>(LAST_ACTIVE).pluck().get(episodeId) ?? null;

const OF_RUN = "episode_id IN (SELECT id FROM episodes WHERE run_id = ?)";

const ANSWERED = `
  SELECT 1 FROM calls WHERE ${OF_RUN} AND started_at > ? AND started_at < ?
    AND outcome IN ('text', 'cut-off', 'malformed') AND (outcome != 'text' OR ${textOf("text_id")} != '') LIMIT 1`;

/** Whether any of the run's calls that began between these times got a non-empty reply. */
export function answeredBetween(store: Store, runId: number, from: number, to: number): boolean {
  return !!store.sql(ANSWERED).get(runId, from, to);
}

/** Stops a resume from reusing a step's replies. The calls and their cost stay on record. */
export function withdrawReplies(store: Store, episodeId: number, step: number): void {
  store
    .sql("UPDATE calls SET prompt_key = 'withdrawn' WHERE episode_id = ? AND step = ?")
    .run(episodeId, step);
}

/** In the order first seen. */
export function servedModels(store: Store, runId: number): string[] {
  return store
    .sql<string>("SELECT name FROM served_models WHERE run_id = ? ORDER BY rowid")
    .pluck()
    .all(runId);
}

const OUTPUTS = `
  SELECT coalesce(max(output_tokens), 0) AS longest, count(*) FILTER (WHERE outcome = 'cut-off') AS cutOff
  FROM calls WHERE ${OF_RUN}`;

export function outputsOf(store: Store, runId: number): { longest: number; cutOff: number } {
  return store.sql(OUTPUTS).get(runId) as { longest: number; cutOff: number };
}
