import type { MetricName } from "../core/metrics.js";
import { addUsage, NO_USAGE } from "../core/model.js";
import type { Episode, Spend } from "../core/record.js";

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

export function mean(values: readonly number[]): number | null {
  return values.length === 0 ? null : values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** The mean over games of each game's mean over repeats. Null where no episode defines the metric. */
export function meanOverGames(episodes: readonly Episode[], metric: MetricName): number | null {
  const byGame = new Map<string, number[]>();
  for (const { game, figures } of episodes) {
    const value = figures[metric];
    if (value !== undefined) byGame.set(game, [...(byGame.get(game) ?? []), value]);
  }
  return mean([...byGame.values()].flatMap((values) => mean(values) ?? []));
}
