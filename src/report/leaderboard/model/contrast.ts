// The paired test of one metric, shared by `compare` and the boards.
import { mean } from "../../../core/collections.js";
import { metricOf } from "../../../core/metrics.js";
import type { Episode, PinnedGame } from "../../../core/record.js";
import {
  differences,
  EPSILON,
  type Interval,
  MIN_VALUES,
  pairedDifference,
  unitsOf,
  valuesByGame,
} from "../../../scoring/statistics.js";
import type { Entry } from "./entries.js";

/** `constant` and `equal` mean that the difference never varies, so there is no noise to measure. */
export type Verdict = "a-higher" | "b-higher" | "within-noise" | "constant" | "equal" | "too-few";

export interface Contrast {
  metric: string;
  /** Means over the games that define the metric in both runs. */
  a: number;
  b: number;
  difference: number;
  interval: Interval | null;
  /** Below 0.05 exactly when the interval excludes 0. */
  pValue: number | null;
  verdict: Verdict;
  games: { game: string; a: number; b: number; difference: number }[];
}

/** Each game's mean on both sides, where both have one. */
export function pairedMeans(
  a: readonly Episode[],
  b: readonly Episode[],
  games: readonly PinnedGame[],
  metric: string,
): { game: string; a: number; b: number }[] {
  const ofA = valuesByGame(a, games, metric);
  const ofB = valuesByGame(b, games, metric);
  return games.flatMap(({ name }, index) => {
    const first = mean(ofA[index]?.values ?? []);
    const second = mean(ofB[index]?.values ?? []);
    return first === null || second === null ? [] : { game: name, a: first, b: second };
  });
}
export function contrastOf(
  a: Entry,
  b: Entry,
  shared: readonly PinnedGame[],
  metric: string,
): Contrast | null {
  const ofA = valuesByGame(a.episodes, shared, metric);
  const ofB = valuesByGame(b.episodes, shared, metric);
  const found = pairedDifference(ofA, ofB);
  if (!found) return null;
  const [low, high] = metricOf(a.family, metric).range;
  const widest = (high ?? Infinity) - (low ?? -Infinity);
  const games = pairedMeans(a.episodes, b.episodes, shared, metric).map((game) => ({
    ...game,
    difference: game.a - game.b,
  }));
  const values =
    shared.length === 1
      ? Math.min(unitsOf(ofA).length, unitsOf(ofB).length)
      : unitsOf(differences(ofA, ofB)).length;
  return {
    metric,
    a: mean(games.map((game) => game.a)) ?? 0,
    b: mean(games.map((game) => game.b)) ?? 0,
    difference: found.mean,
    interval: found.interval && [Math.max(-widest, found.interval[0]), Math.min(widest, found.interval[1])],
    pValue: found.pValue,
    verdict: values < MIN_VALUES ? "too-few" : verdictOf(found.mean, found.interval),
    games,
  };
}

function verdictOf(difference: number, interval: Interval | null): Verdict {
  if (!interval) return Math.abs(difference) < EPSILON ? "equal" : "constant";
  if (interval[0] > EPSILON) return "a-higher";
  return interval[1] < -EPSILON ? "b-higher" : "within-noise";
}
