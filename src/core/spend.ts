import { addUsage, type Call, NO_USAGE, type Usage } from "./model.js";

/** The total of some calls. */
export interface Spend {
  calls: number;
  usage: Usage;
  /** Null if any reply's cost is unknown, as all of an outside agent's are. */
  costUsd: number | null;
  /** Replies for which the server reported no usage, so that `usage` is too low. */
  unmeteredCalls: number;
  truncatedCalls: number;
}

/** A request that ended so, with no usage, is taken to be free. */
const TURNED_AWAY: readonly Call["outcome"][] = ["fault", "context-limit", "refusal"];

export function spendOf({
  outcome,
  usage,
  costUsd,
  truncated,
}: Pick<Call, "outcome" | "usage" | "costUsd" | "truncated">): Spend {
  const free = !usage && TURNED_AWAY.includes(outcome);
  return {
    calls: 1,
    usage: usage ?? NO_USAGE,
    costUsd: free ? (costUsd ?? 0) : costUsd,
    unmeteredCalls: Number(!free && !usage),
    truncatedCalls: Number(truncated),
  };
}

export const NO_SPEND: Spend = {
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
