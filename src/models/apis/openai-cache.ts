// Prompt caching in OpenAI's two APIs.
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
 * The server adds a breakpoint at the end, which is enough for a history that only grows. Other prompts need one after
 * the system prompt, one where the last request had it, and one for the next request.
 */
export function breakpointsIn(
  turns: readonly Turn[],
  spec: ModelSpec,
  { servedModel }: RequestContext,
): Turn[] {
  if (spec.cache === false || !cachesAtBreakpoints(spec, servedModel) || turns.at(-1)?.endsCache) return [];
  const cacheable = turns.slice(0, turns.findIndex(({ endsCache }) => endsCache) + 1);
  // Assistant messages cannot carry a breakpoint.
  const markable = cacheable.filter(({ role }) => role !== "assistant");
  return [...markable.slice(0, 1), ...markable.slice(-2)];
}
