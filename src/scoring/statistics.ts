// Means with 95% intervals. docs/reference/leaderboard.md gives the method's measured coverage.

import { groupBy, mean, sum } from "../core/collections.js";
import { seededRandom } from "../core/random.js";
import type { Episode, PinnedGame } from "../core/record.js";
import { normalTails, Z_95 } from "./distributions.js";

export type Interval = readonly [low: number, high: number];

export interface Estimate {
  mean: number;
  /** Null where the values cannot show their noise: there are too few, or they are all alike. */
  interval: Interval | null;
}

export interface Difference extends Estimate {
  /** Two-sided. It is below 0.05 just when the interval leaves out 0, and null when there is no interval. */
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
 * A resample of mostly equal values, such as a model's zeros, may have no spread and so an infinite t.
 * Its standard error is held to this share of the sample's.
 */
const MIN_ERROR_SHARE = 1 / 3;
/**
 * Between equal players, a few large gaps one way are luck, but the bootstrap would take them for skew and find
 * a winner 11% of the time. So each end of a difference's interval is at least this many standard errors out.
 */
export const MIN_DIFFERENCE_ERRORS = 2;
/** Differences below this come from rounding. */
export const EPSILON = 1e-9;

let draws = new Float64Array();

/** Every interval takes the same draws, and making them again would be most of a large leaderboard's time. */
function firstDraws(count: number): Float64Array {
  if (draws.length < count) draws = new Float64Array(2 * count).map(seededRandom(SEED));
  return draws;
}

function varianceOfMean(count: number, total: number, squares: number): number {
  return Math.max(0, squares - total ** 2 / count) / (count - 1) / count;
}

interface Resampled {
  centre: number;
  /** The standard error, and each resample's t in order. Null where the values cannot show their noise. */
  noise: { error: number; ts: Float64Array } | null;
}

/**
 * The sum of the means of independent samples, by the bootstrap-t. Resampling t, and not the mean
 * itself, corrects for the skew of scores: the percentile interval is too short on 25 of them.
 */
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

/** The level at which the interval would just reach 0. Each of its two rules gives one, and the larger holds. */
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

/** The mean over games of each game's mean over its repeats. Null where no game has a value. */
export const meanOverGames = (games: ByGame): number | null =>
  mean(games.flatMap(({ values }) => mean(values) ?? []));

/**
 * What to resample: a value for each cluster, whose plain mean is the mean over games. A cluster's mean already
 * holds the noise of its games and repeats, and drawing those again would count it twice. A lone cluster has only
 * its games to resample, and a lone game its repeats.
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

/** Each game's mean in `a` less that in `b`, where both have one. */
export function differences(a: ByGame, b: ByGame): ByGame {
  return a.map(({ cluster, values }, game) => {
    const [first, second] = [mean(values), mean(b[game]?.values ?? [])];
    return { cluster, values: first === null || second === null ? [] : [first - second] };
  });
}

/** `a` less `b`, paired by game. The repeats of a lone game do not pair, so each side is resampled apart. */
export function pairedDifference(a: ByGame, b: ByGame): Difference | null {
  const paired = unitsOf(differences(a, b));
  if (paired.length === 0) return null;
  const resampled = bootstrap(a.length > 1 ? [paired] : [unitsOf(a), unitsOf(b).map((value) => -value)]);
  return { ...estimateOf(resampled, MIN_DIFFERENCE_ERRORS), pValue: pValueOf(resampled) };
}
