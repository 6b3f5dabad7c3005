// Means with 95% intervals. docs/reference/leaderboard.md gives the method's measured coverage.

import { groupBy, mean, sum } from "../core/collections.js";
import { seededRandom } from "../core/random.js";
import type { Episode, PinnedGame } from "../core/record.js";
import { normalTails, Z_95 } from "./distributions.js";

export type Interval = readonly [low: number, high: number];

export interface Estimate {
  mean: number;
  /** Null with too few values, or if they are all equal. */
  interval: Interval | null;
}

export interface Difference extends Estimate {
  /** Two-sided. It is below 0.05 exactly when the interval excludes 0. */
  pValue: number | null;
}

/** For each game, its cluster and a value for each repeat that has one. */
export type ByGame = readonly { cluster: string; values: readonly number[] }[];

export const MIN_VALUES = 3;
/** One short of a round number, so that each 2.5% tail ends exactly on a resample. */
export const RESAMPLES = 1999;
const TAIL = (RESAMPLES + 1) / 40;
const SEED = 1;
/**
 * A resample of mostly equal values may have no spread, and so an infinite t. Its standard error is floored at this
 * share of the sample's.
 */
const MIN_ERROR_SHARE = 1 / 3;
/**
 * Between equal players, the bootstrap mistakes a few large gaps for skew, and finds a winner 11% of the time. So a
 * difference's interval extends at least this many standard errors each way.
 */
export const MIN_DIFFERENCE_ERRORS = 2;
/** Differences below this come from rounding. */
export const EPSILON = 1e-9;

let draws = new Float64Array();

/** Every interval uses the same draws. Regenerating them would be most of a large leaderboard's time. */
function firstDraws(count: number): Float64Array {
  if (draws.length < count) draws = new Float64Array(2 * count).map(seededRandom(SEED));
  return draws;
}

function varianceOfMean(count: number, total: number, squares: number): number {
  return Math.max(0, squares - total ** 2 / count) / (count - 1) / count;
}

interface Resampled {
  centre: number;
  /** The standard error, and the resamples' sorted t values. Null if there is no interval. */
  noise: { error: number; ts: Float64Array } | null;
}

/** Bootstrap-t for the sum of independent samples' means. Percentile intervals undercover on 25 skewed scores. */
function bootstrap(samples: readonly (readonly number[])[]): Resampled {
  const centre = sum(samples.map((sample) => sum(sample) / sample.length));
  if (samples.some(({ length }) => length < MIN_VALUES)) return { centre, noise: null };

  // Sorted, so that the order of the games does not change the draws.
  const residuals = samples.map((sample) => {
    const own = sum(sample) / sample.length;
    return Float64Array.from(sample, (value) => value - own).sort();
  });
  const squared = (values: Float64Array): number => values.reduce((total, value) => total + value ** 2, 0);
  const error = Math.sqrt(sum(residuals.map((each) => varianceOfMean(each.length, 0, squared(each)))));
  if (error < EPSILON) return { centre, noise: null };

  const random = firstDraws(RESAMPLES * samples.flat().length);
  let drawn = 0;
  const ts = new Float64Array(RESAMPLES);
  for (let resample = 0; resample < RESAMPLES; resample++) {
    let shift = 0;
    let variance = 0;
    for (const values of residuals) {
      let total = 0;
      let squares = 0;
      for (let draw = 0; draw < values.length; draw++) {
        const value = values[((random[drawn++] as number) * values.length) | 0] as number;
        total += value;
        squares += value * value;
      }
      shift += total / values.length;
      variance += varianceOfMean(values.length, total, squares);
    }
    ts[resample] = shift / Math.max(Math.sqrt(variance), MIN_ERROR_SHARE * error);
  }
  return { centre, noise: { error, ts: ts.sort() } };
}

function estimateOf({ centre, noise }: Resampled, minErrors = 0): Estimate {
  if (!noise) return { mean: centre, interval: null };
  const { error, ts } = noise;
  const below = Math.max(minErrors, ts[RESAMPLES - TAIL] as number);
  const above = Math.max(minErrors, -(ts[TAIL - 1] as number));
  return { mean: centre, interval: [centre - below * error, centre + above * error] };
}

/** The level at which the interval just reaches 0: the larger of the bootstrap's p and the minimum-width rule's. */
function pValueOf({ centre, noise }: Resampled): number | null {
  if (!noise) return null;
  const t = Math.max(0, Math.abs(centre) - EPSILON) / noise.error;
  const beyond = noise.ts.filter((each) => (centre < 0 ? -each : each) >= t).length;
  const resampled = (2 * beyond + 1) / (RESAMPLES + 1);
  return Math.min(1, Math.max(resampled, normalTails((t * Z_95) / MIN_DIFFERENCE_ERRORS)));
}

export function valuesByGame(
  episodes: readonly Episode[],
  games: readonly PinnedGame[],
  metric: string,
): ByGame {
  const byName = new Map(games.map(({ name, cluster }) => [name, { cluster, values: [] as number[] }]));
  for (const { game, figures } of episodes)
    if (figures[metric] !== undefined) byName.get(game)?.values.push(figures[metric]);
  return [...byName.values()];
}

export const meanOverGames = (games: ByGame): number | null =>
  mean(games.flatMap(({ values }) => mean(values) ?? []));

/**
 * The values to resample: one per cluster, scaled so that their mean is the mean over games. Resampling within clusters
 * too would count that noise twice. A single cluster gives its games, and a single game its repeats.
 */
export function unitsOf(games: ByGame): number[] {
  if (games.length === 1) return games.flatMap(({ values }) => values);
  const means = games.flatMap(({ cluster, values }) =>
    values.length > 0 ? { cluster, value: sum(values) / values.length } : [],
  );
  const clusters = groupBy(means, ({ cluster }) => cluster);
  const values = means.map(({ value }) => value);
  if (clusters.length === means.length || games.every(({ cluster }) => cluster === games[0]?.cluster))
    return values;
  const centre = sum(values) / values.length;
  return clusters.map(
    (own) => centre + (sum(own.map(({ value }) => value - centre)) * clusters.length) / means.length,
  );
}

/** The mean over games, with an interval over clusters. */
export function aggregate(games: ByGame): Estimate | null {
  const units = unitsOf(games);
  return units.length === 0 ? null : estimateOf(bootstrap([units]));
}

/** Each game's mean in `a` minus its mean in `b`. */
export function differences(a: ByGame, b: ByGame): ByGame {
  return a.map(({ cluster, values }, game) => {
    const first = mean(values);
    const second = mean(b[game]?.values ?? []);
    return { cluster, values: first === null || second === null ? [] : [first - second] };
  });
}

/** `a` minus `b`, paired by game. A single game's repeats cannot be paired, so each side is resampled separately. */
export function pairedDifference(a: ByGame, b: ByGame): Difference | null {
  const paired = unitsOf(differences(a, b));
  if (paired.length === 0) return null;
  const resampled = bootstrap(a.length > 1 ? [paired] : [unitsOf(a), unitsOf(b).map((value) => -value)]);
  return { ...estimateOf(resampled, MIN_DIFFERENCE_ERRORS), pValue: pValueOf(resampled) };
}
