// Power analysis: how much more two runs must play for their paired test to detect a given gap.
import { mean, sum } from "../core/collections.js";
import { MAX_REPEATS } from "../core/record.js";
import { noncentralQuantile, studentQuantile } from "./distributions.js";
import {
  type ByGame,
  differences,
  EPSILON,
  MIN_DIFFERENCE_ERRORS,
  MIN_VALUES,
  unitsOf,
} from "./statistics.js";

/** The target power, in %. */
export const POWER = 80;

export type Needed = { gap: number } & (
  | { kind: "repeats"; repeats: number }
  /** With one repeat, within-game and between-game variance cannot be separated. `games` would also be enough. */
  | { kind: "at-least"; repeats: number; games: number }
  /** No number of repeats detects a gap below `smallestGap`. `games` would, at the current repeats. */
  | { kind: "more-games"; smallestGap: number; games: number }
  /** Too few values, or no variance. */
  | { kind: "unknown" }
);

function variance(values: readonly number[]): number | null {
  const centre = mean(values) ?? 0;
  return values.length < 2 ? null : sum(values.map((value) => (value - centre) ** 2)) / (values.length - 1);
}

/**
 * The detectable gap in standard errors, for a test with `degrees` of freedom. It allows for the variance having been
 * estimated with only `seen` degrees: with three repeats, ignoring that gives 68% power.
 */
const errorsNeeded = (degrees: number, seen = degrees): number =>
  noncentralQuantile(POWER / 100, seen, Math.max(MIN_DIFFERENCE_ERRORS, studentQuantile(0.975, degrees)));

/** Binary search for the smallest sufficient count. */
function fewest(isEnough: (count: number) => boolean, least: number): number {
  let low = least;
  let high = Number.MAX_SAFE_INTEGER;
  while (low < high) {
    const middle = low + Math.floor((high - low) / 2);
    if (isEnough(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The mean variance between a game's repeats (null if there are none), and the mean number of repeats. */
function repeatNoise(games: ByGame): { noise: number | null; repeats: number } {
  return {
    noise: mean(games.flatMap(({ values }) => variance(values) ?? [])),
    repeats: mean(games.flatMap(({ values }) => values.length || [])) ?? 1,
  };
}

/** The smallest gap that the runs can already detect. Null if the variance cannot be estimated. */
export function detectableGap(a: ByGame, b: ByGame): number | null {
  const samples = a.length === 1 ? [unitsOf(a), unitsOf(b)] : [unitsOf(differences(a, b))];
  const error = Math.sqrt(sum(samples.map((each) => (variance(each) ?? 0) / each.length)));
  if (samples.some(({ length }) => length < MIN_VALUES) || error < EPSILON) return null;
  return errorsNeeded(sum(samples.map(({ length }) => length - 1))) * error;
}

/** Repeats shrink the variance within a game, but not the player-by-game interaction. */
export function neededFor(gap: number, a: ByGame, b: ByGame): Needed {
  const ofA = repeatNoise(a);
  const ofB = repeatNoise(b);
  // A run with no repeats is taken to be as noisy as the other.
  const noiseA = ofA.noise ?? ofB.noise;
  const noiseB = ofB.noise ?? ofA.noise;
  const noise = noiseA === null || noiseB === null ? null : noiseA + noiseB;
  const finds = (meanVariance: number, degrees: number, seen?: number): boolean =>
    errorsNeeded(degrees, seen) * Math.sqrt(meanVariance) <= gap;

  if (a.length === 1) {
    if (!noise) return { gap, kind: "unknown" };
    const seen = ofA.repeats + ofB.repeats - 2;
    const repeats = fewest((count) => finds(noise / count, 2 * count - 2, seen), MIN_VALUES);
    return { gap, kind: "repeats", repeats };
  }

  const paired = differences(a, b);
  const units = unitsOf(paired);
  const played = paired.filter(({ values }) => values.length > 0).length;
  const total = (variance(units) ?? 0) / units.length;
  if (units.length < MIN_VALUES || total + (noise ?? 0) < EPSILON) return { gap, kind: "unknown" };
  const degrees = units.length - 1;
  const unitsNeeded = fewest(
    (count) => finds((total * units.length) / count, count - 1, degrees),
    MIN_VALUES,
  );
  const games = Math.ceil((unitsNeeded * played) / units.length);

  if (noise === null) {
    const repeats = fewest((count) => finds(total / count, degrees), 1);
    return repeats === 1 ? { gap, kind: "repeats", repeats } : { gap, kind: "at-least", repeats, games };
  }
  const within = ((noiseA ?? 0) / ofA.repeats + (noiseB ?? 0) / ofB.repeats) / played;
  const varianceWith = (repeats: number): number => Math.max(0, total - within) + noise / repeats / played;
  if (finds(varianceWith(MAX_REPEATS), degrees))
    return { gap, kind: "repeats", repeats: fewest((count) => finds(varianceWith(count), degrees), 1) };
  const smallestGap = errorsNeeded(degrees) * Math.sqrt(varianceWith(MAX_REPEATS));
  return { gap, kind: "more-games", smallestGap, games };
}
