import { addUsage, type Call, NO_USAGE, type Usage } from "./model.js";

export interface Spend {
  calls: number;
  usage: Usage;
  /** Null if any call's cost is unknown. */
  costUsd: number | null;
  /** Replies for which the server reported no usage, so that `usage` is too low. */
  unmeteredCalls: number;
  truncatedCalls: number;
}

/** Calls with these outcomes are assumed free if they report no usage. */
export const UNANSWERED: readonly Call["outcome"][] = ["fault", "context-limit", "refusal"];

export function spendOf({
  outcome,
  usage,
  costUsd,
  truncated,
}: Pick<Call, "outcome" | "usage" | "costUsd" | "truncated">): Spend {
  const free = !usage && UNANSWERED.includes(outcome);
  return {
    calls: 1,
    usage: usage ?? NO_USAGE,
    costUsd: free ? (costUsd ?? 0) : costUsd,
    unmeteredCalls: Number(!free && !usage),
    truncatedCalls: Number(truncated),
  };
}

const NO_SPEND: Spend = {
  calls: 0,
  usage: NO_USAGE,
  costUsd: 0,
  unmeteredCalls: 0,
  truncatedCalls: 0,
};

export function addSpend(a: Spend, b: Spend): Spend {
  return {
    calls: a.calls + b.calls,
    usage: addUsage(a.usage, b.usage),
    costUsd: a.costUsd === null || b.costUsd === null ? null : a.costUsd + b.costUsd,
    unmeteredCalls: a.unmeteredCalls + b.unmeteredCalls,
    truncatedCalls: a.truncatedCalls + b.truncatedCalls,
  };
}

export function totalSpend(spends: readonly Spend[]): Spend {
  return spends.reduce(addSpend, NO_SPEND);
}

export function cacheRate({ usage }: Spend): string {
  return `${usage.inputTokens === 0 ? 0 : Math.round((100 * usage.cachedTokens) / usage.inputTokens)}% cached`;
}
