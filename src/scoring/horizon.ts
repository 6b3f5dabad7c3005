// The horizon is the par at which a player wins half the time. docs/reference/leaderboard.md gives the method.
import { type Group, groupBy, sum } from "../core/collections.js";
import type { Episode, PinnedGame } from "../core/record.js";

/** The episodes of one world, or of all the worlds of one par. */
export interface Wins {
  par: number;
  played: number;
  won: number;
}

/** An estimate and its 95% interval. Each is null if it falls outside the pars played. */
export interface Bounded {
  estimate: number | null;
  low: number | null;
  high: number | null;
}

export interface Horizon extends Bounded {
  /** The shortest first. */
  byPar: Wins[];
}

/** The worlds of one par. Each has weight 1, and adds the share of its repeats that were won to `won`. */
interface Level {
  logPar: number;
  worlds: number;
  won: number;
}

/** A slope is the fall in log odds per doubling of par. This one is effectively a step function. */
const MAX_SLOPE = 100;
/** Perfectly separated data have no maximum-likelihood fit, so the slope has a weak normal prior. */
const SLOPE_PRIOR_DEVIATION = 3;
/** A slope below this counts as flat. */
const MIN_SLOPE = 0.01;
/**
 * The drop in log likelihood that bounds the interval. The asymptotic 1.92 undercovers, because only the few worlds
 * near the horizon are informative.
 */
const MAX_DROP = 2.75;
/** The interval keeps every horizon under which the observed wins have at least this log likelihood. */
const UNLIKELY = Math.log(1 / 30);
const TOLERANCE = 1e-4;
const GOLDEN = (Math.sqrt(5) - 1) / 2;

const softplus = (x: number): number => Math.max(x, 0) + Math.log1p(Math.exp(-Math.abs(x)));

/** For the curve with `logOdds` of a win at `at`. It is jointly concave in `logOdds` and `slope`. */
function logLikelihood(levels: readonly Level[], at: number, logOdds: number, slope: number): number {
  let total = 0;
  for (const { logPar, worlds, won } of levels) {
    const own = logOdds - slope * (logPar - at);
    total += won * own - worlds * softplus(own);
  }
  return total;
}

/** Maximises a concave function by golden-section search. Newton's method would diverge on separated data. */
function peak(f: (x: number) => number, from: number, to: number): { at: number; value: number } {
  let far = from;
  let near = to;
  let at = far + GOLDEN * (near - far);
  let value = f(at);
  while (Math.abs(near - far) > TOLERANCE) {
    const probe = far + GOLDEN * (at - far);
    const probed = f(probe);
    if (probed > value) [near, at, value] = [at, probe, probed];
    else [far, near] = [near, probe];
  }
  return { at, value };
}

/** Bisects for the point where `holds` turns false, rounding outwards. */
function edge(holds: (x: number) => boolean, inside: number, outside: number): number {
  if (Math.abs(inside - outside) < TOLERANCE) return outside;
  const middle = (inside + outside) / 2;
  return holds(middle) ? edge(holds, middle, outside) : edge(holds, inside, middle);
}

interface Fit {
  slope: number;
  /** At the shortest par. */
  logOdds: number;
  maxLogL: number;
}

function bestFit(levels: readonly Level[], first: number, last: number): Fit {
  const best = (slope: number): ReturnType<typeof peak> =>
    peak((logOdds) => logLikelihood(levels, first, logOdds, slope), -20, 20 + slope * (last - first));
  const { at: slope } = peak(
    (each) => best(each).value - (each / SLOPE_PRIOR_DEVIATION) ** 2 / 2,
    0,
    MAX_SLOPE,
  );
  const { at: logOdds, value } = best(slope);
  return { slope, logOdds, maxLogL: value };
}

/**
 * The variance of a world's win rate, relative to that of one episode: 1 if its repeats always agree, and 1 / repeats
 * if they are independent.
 */
function dispersion(worlds: readonly Wins[], chanceAt: (par: number) => number): number {
  const variance = (chance: number): number => chance * (1 - chance);
  const within = sum(worlds.map(({ won, played }) => variance(won / played)));
  const all = sum(worlds.map(({ par }) => variance(chanceAt(par))));
  // Add four pseudo-worlds whose repeats agree, so that a small sample cannot look independent by chance.
  const caution = 4 * variance(0.5);
  return Math.max(1 / Math.min(...worlds.map(({ played }) => played)), 1 - within / (all + caution));
}

const byParOf = (worlds: readonly Wins[]): Group<Wins>[] =>
  groupBy(worlds, ({ par }) => par).sort(([a], [b]) => a.par - b.par);

const levelOf = (own: Group<Wins>): Level => ({
  logPar: Math.log2(own[0].par),
  worlds: own.length,
  won: sum(own.map(({ won, played }) => won / played)),
});

const curveOf =
  ({ slope, logOdds }: Fit, first: number) =>
  (par: number): number =>
    1 / (1 + Math.exp(slope * (Math.log2(par) - first) - logOdds));

export function winChance(worlds: readonly Wins[]): (par: number) => number {
  const levels = byParOf(worlds).map(levelOf);
  const first = levels[0]?.logPar ?? 0;
  const last = levels.at(-1)?.logPar ?? 0;
  return curveOf(bestFit(levels, first, last), first);
}

/** A logistic fit of wins on log par, with a profile likelihood interval. There must be at least one world. */
export function fitHorizon(worlds: readonly Wins[]): Horizon {
  const groups = byParOf(worlds);
  const levels = groups.map(levelOf);
  const byPar = groups.map((own) => ({
    par: own[0].par,
    played: sum(own.map(({ played }) => played)),
    won: sum(own.map(({ won }) => won)),
  }));
  const shortest = byPar[0]?.par ?? 1;
  const longest = byPar.at(-1)?.par ?? 1;
  const first = Math.log2(shortest);
  const last = Math.log2(longest);

  const fit = bestFit(levels, first, last);
  const { slope, logOdds, maxLogL } = fit;
  const floor = maxLogL - Math.max(MAX_DROP, maxLogL - UNLIKELY) * dispersion(worlds, curveOf(fit, first));
  const isPlausible = (at: number): boolean =>
    peak((each) => logLikelihood(levels, at, 0, each), 0, MAX_SLOPE).value >= floor;

  const crossing = first + logOdds / slope;
  const nearest = Math.min(last, Math.max(first, crossing));
  const endTowards = (limit: number): number | null =>
    isPlausible(limit) ? null : 2 ** edge(isPlausible, nearest, limit);
  if (nearest === crossing) {
    const estimate = slope > MIN_SLOPE ? 2 ** crossing : null;
    return { estimate, low: endTowards(first), high: endTowards(last), byPar };
  }
  // The estimate lies outside the pars played, so report only a bound.
  return crossing > last
    ? { estimate: null, low: isPlausible(last) ? endTowards(first) : longest, high: null, byPar }
    : { estimate: null, low: null, high: isPlausible(first) ? endTowards(last) : shortest, byPar };
}

/** Empty unless every game has a par. A cluster of games counts as one world. */
export function worldsOf(episodes: readonly Episode[], games: readonly PinnedGame[]): Wins[] {
  if (games.some(({ par }) => !par)) return [];
  const byName = new Map(games.map((game) => [game.name, game]));
  const plays = episodes.flatMap(({ game, ending }) => {
    const { cluster, par } = byName.get(game) ?? {};
    return par && ending ? { cluster, par, won: ending === "won" } : [];
  });
  return groupBy(plays, ({ cluster, par }) => [cluster, par]).map((own) => ({
    par: own[0].par,
    played: own.length,
    won: own.filter(({ won }) => won).length,
  }));
}

export function horizonOf(episodes: readonly Episode[], games: readonly PinnedGame[]): Horizon | null {
  const worlds = worldsOf(episodes, games);
  return worlds.length > 0 ? fitHorizon(worlds) : null;
}

/**
 * The ratio a / b. Margins add in quadrature on the log scale. If either horizon is only a bound, the interval's end is
 * the ratio of the bounds.
 */
export function horizonRatio(a: Bounded, b: Bounded): Bounded {
  const end = (ofA: number | null, ofB: number | null, side: number): number | null => {
    if (ofA === null || ofB === null) return null;
    if (a.estimate === null || b.estimate === null) return ofA / ofB;
    const margin = Math.hypot(Math.log(ofA / a.estimate), Math.log(ofB / b.estimate));
    return (a.estimate / b.estimate) * Math.exp(side * margin);
  };
  return {
    estimate: a.estimate === null || b.estimate === null ? null : a.estimate / b.estimate,
    low: end(a.low, b.high, -1),
    high: end(a.high, b.low, 1),
  };
}
