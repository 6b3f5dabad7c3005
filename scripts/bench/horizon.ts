// How often the horizon's interval holds the truth, for simulated players whose horizon is known.
import { deriveSeed, type Random, seededRandom } from "../../src/core/random.js";
import {
  type Bounded,
  fitHorizon,
  type Horizon,
  horizonRatio,
  type Wins,
} from "../../src/scoring/horizon.js";
import { cpuMs, type Measurement, median } from "./measure.js";

export interface Suite {
  levels: number;
  worldsPerLevel: number;
  repeats: number;
  /** How far a world's own difficulty can move the log odds of a win, either way. It ties its repeats together. */
  spread: number;
}

export interface Player {
  horizon: number;
  /** The fall in log odds for each doubling of par. */
  slope: number;
}

export const DEFAULT_SUITE: Suite = { levels: 5, worldsPerLevel: 5, repeats: 1, spread: 0 };

const SUITES: Record<string, Suite> = {
  "5 levels of 5 worlds": DEFAULT_SUITE,
  "5 levels of 2": { ...DEFAULT_SUITE, worldsPerLevel: 2 },
  "5 levels of 20": { ...DEFAULT_SUITE, worldsPerLevel: 20 },
  "8 levels of 10": { ...DEFAULT_SUITE, levels: 8, worldsPerLevel: 10 },
  "5 levels of 5, 5 independent repeats": { ...DEFAULT_SUITE, repeats: 5 },
  "5 levels of 5, 5 repeats, uneven worlds": { ...DEFAULT_SUITE, repeats: 5, spread: 4 },
};
const PLAYERS: Player[] = [12, 25, 40, 57, 100, 190, 320, 600].flatMap((horizon) =>
  [0.5, 1, 2, 4, 10].map((slope) => ({ horizon, slope })),
);
const TRIALS = 1000;

/** Each player on the same worlds. Difficulty is symmetric, so it leaves the true horizon where it is. */
export function simulate(players: readonly Player[], suite: Suite, random: Random): Wins[][] {
  const worlds = Array.from({ length: suite.levels * suite.worldsPerLevel }, (_, index) => ({
    par: 20 * 2 ** (index % suite.levels),
    difficulty: suite.spread * (2 * random() - 1),
  }));
  return players.map(({ horizon, slope }) =>
    worlds.map(({ par, difficulty }) => {
      const chance = 1 / (1 + Math.exp(slope * Math.log2(par / horizon) + difficulty));
      const wins = Array.from({ length: suite.repeats }, random).filter((draw) => draw < chance);
      return { par, played: suite.repeats, won: wins.length };
    }),
  );
}

const holds = ({ low, high }: Bounded, truth: number): boolean =>
  (low ?? 0) <= truth && truth <= (high ?? Infinity);

/** Of one player's horizon, or of the ratio of two. `width` is the median of high over low. */
export function coverage(
  players: readonly [Player, Player?],
  suite: Suite,
  trials: number,
): { percent: number; width: number } {
  const [a, b] = players;
  const random = seededRandom(deriveSeed(JSON.stringify([players, suite])));
  const found = Array.from({ length: trials }, () => {
    const [first, second] = simulate(b ? [a, b] : [a], suite, random).map(fitHorizon) as [
      Horizon,
      ...Horizon[],
    ];
    return second ? horizonRatio(first, second) : first;
  });
  return {
    percent: (100 * found.filter((each) => holds(each, a.horizon / (b?.horizon ?? 1))).length) / trials,
    width: median(found.map(({ low, high }) => (high ?? Infinity) / (low ?? 0))),
  };
}

function coverageOver(name: string, percents: readonly number[]): Measurement[] {
  return [
    { name: `${name}, median coverage`, value: median(percents), unit: "%" },
    { name: `${name}, lowest coverage`, value: Math.min(...percents), unit: "%" },
  ];
}

export async function benchHorizon(trials = TRIALS): Promise<Measurement[]> {
  const typical = { horizon: 80, slope: 2 };
  const bySuite = Object.entries(SUITES).flatMap(([name, suite]) => [
    ...coverageOver(
      name,
      PLAYERS.map((player) => coverage([player], suite, trials).percent),
    ),
    {
      name: `${name}, typical high over low`,
      value: coverage([typical], suite, trials).width,
      unit: "times",
    },
  ]);
  const ratios = PLAYERS.map((player) => coverage([player, typical], DEFAULT_SUITE, trials).percent);
  const runs = simulate(Array(100).fill(typical), DEFAULT_SUITE, seededRandom(1));
  return [
    ...bySuite,
    ...coverageOver("ratio of two horizons", ratios),
    { name: "100 fits", value: await cpuMs(() => runs.map(fitHorizon)), unit: "ms" },
  ];
}
