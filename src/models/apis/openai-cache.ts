// How OpenAI's two APIs are asked to cache.
import type { ModelSpec } from "../../core/model.js";
import type { RequestContext } from "../api.js";
import type { Turn } from "../messages.js";
import { cachesAtBreakpoints, takesCacheKey } from "../providers.js";
import type { Fields } from "../settings.js";

export const BREAKPOINT = { prompt_cache_breakpoint: { mode: "explicit" } };

export function cacheSettings(spec: ModelSpec, { cacheKey, servedModel }: RequestContext): Fields {
  const avoidsWriteFee = spec.cache === false && cachesAtBreakpoints(spec, servedModel);
  return {
    prompt_cache_key: takesCacheKey(spec) ? cacheKey : undefined,
    prompt_cache_options: avoidsWriteFee ? { mode: "explicit" } : undefined,
  };
}

/**
 * The turns to mark. The server puts a breakpoint at the end by itself, which serves a history that only grows.
 * Any other prompt needs one after the system prompt, one where the last request had it, and one for the next.
 */
export function breakpointsIn(
  turns: readonly Turn[],
  spec: ModelSpec,
  { servedModel }: RequestContext,
): Turn[] {
  if (spec.cache === false || !cachesAtBreakpoints(spec, servedModel) || turns.at(-1)?.endsCache) return [];
  const cacheable = turns.slice(0, turns.findIndex(({ endsCache }) => endsCache) + 1);
  // The model's own messages cannot carry one.
  const markable = cacheable.filter(({ role }) => role !== "assistant");
  return [...markable.slice(0, 1), ...markable.slice(-2)];
}
