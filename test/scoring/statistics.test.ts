import { describe, expect, it } from "vitest";
import { type Random, seededRandom } from "../../src/core/random.js";
import { aggregate, type Estimate, pairedDifference as paired } from "../../src/scoring/statistics.js";

/** Each game is a cluster of its own. */
const apart = (games: number[][]) => games.map((values, game) => ({ cluster: String(game), values }));
const estimate = (games: number[][]) => aggregate(apart(games));
const pairedDifference = (a: number[][], b: number[][]) => paired(apart(a), apart(b));

const once = (values: number[]) => values.map((value) => [value]);
const times = <T>(count: number, make: () => T) => Array.from({ length: count }, make);

const SKEWED = [
  0, 0, 0, 0, 5, 5, 10, 10, 10, 12, 15, 15, 20, 20, 25, 25, 30, 35, 40, 45, 50, 60, 78, 85, 100,
];

/** 1,999 resamples place each end to within about a fifth of a standard error. */
function expectNear(found: Estimate | null, [low, high]: [number, number], standardError: number) {
  expect(Math.abs((found?.interval?.[0] ?? Infinity) - low)).toBeLessThan(standardError / 5);
  expect(Math.abs((found?.interval?.[1] ?? Infinity) - high)).toBeLessThan(standardError / 5);
}

describe("estimate", () => {
  it("agrees with 400,000 resamples in NumPy, and leans the way of the skew", () => {
    const found = estimate(once(SKEWED));
    expect(found?.mean).toBeCloseTo(27.8);
    // Student's t would give 16.2 to 39.4.
    expectNear(found, [17.89, 42.83], 5.6);
  });

  it("agrees with all 27 resamples of three values, worked out by hand", () => {
    // The standard error is 10/√3. The extremes are 10, 10, 10 and 30, 30, 30, each 1 in 27, with t = ±3√3.
    const [low, high] = estimate([[10, 20, 30]])?.interval ?? [];
    expect(low).toBeCloseTo(-10);
    expect(high).toBeCloseTo(50);
  });

  it("weighs games equally, however many of their repeats define the metric", () => {
    expect(estimate([[0, 0, 30], [50], [], [20, 40]])).toEqual(estimate(once([10, 50, 30])));
  });

  it("is the same every time, in any order of games, whatever was estimated before", () => {
    const first = estimate(once(SKEWED));
    estimate(once(times(20, () => SKEWED).flat()));
    const reversed = estimate(once(SKEWED.toReversed()));
    expect(reversed).toEqual(first);
  });

  it.each([
    ["one episode", [[40]]],
    ["two repeats", [[30, 50]]],
    ["two games", [[20, 40, 30], [50]]],
    ["equal games", once(times(25, () => 40))],
    ["games that are equal but for rounding", once([40, 40.1 - 0.1 + 1e-13, 40])],
    ["one game that defines the metric among several", [[30, 40, 50], []]],
  ])("gives no interval for %s", (_, games) => {
    expect(estimate(games)).toEqual({ mean: expect.closeTo(40), interval: null });
  });

  it("gives a finite interval for one win in a hundred, and nothing where there are no values", () => {
    // The standard error is 1, and a resample with no win has t = -3.
    expect(estimate(once([100, ...times(99, () => 0)]))?.interval?.[1]).toBeCloseTo(4);
    expect(estimate([[], []])).toBeNull();
  });
});

describe("pairedDifference", () => {
  it("takes out what the games have in common", () => {
    const gaps = SKEWED.map((_, game) => 2 + (game % 3));
    const better = SKEWED.map((value, game) => value + (gaps[game] ?? 0));
    const found = pairedDifference(once(better), once(SKEWED));
    expect(found?.mean).toBeCloseTo(2.96);
    expect(found?.interval?.[1]).toBeLessThan(4);
    expect(found?.interval?.[0]).toBeGreaterThan(2);
  });

  it("uses only the games that both sides define", () => {
    expect(pairedDifference([[9], [], [1]], [[4], [100], []])).toEqual({
      mean: 5,
      interval: null,
      pValue: null,
    });
    expect(pairedDifference([[9], []], [[], [1]])).toBeNull();
  });

  it("agrees with NumPy on the repeats of a lone game", () => {
    const found = pairedDifference([[10, 20, 20, 35, 40, 45, 50, 60]], [[5, 10, 10, 15, 20, 30]]);
    expect(found?.mean).toBe(20);
    expectNear(found, [3.15, 35.05], 7.07);
  });
});

describe("coverage", () => {
  const TRIALS = 1000;
  const normal = (random: Random) =>
    Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  /** Most games low and a few high, with a mean of 25. */
  const level = (random: Random) => 100 * random() ** 3;
  const repeats = (count: number, random: Random, typical: number) =>
    times(count, () => 2 * typical * random());

  function covered(truth: number, experiment: (random: Random) => Estimate | null) {
    const random = seededRandom(7);
    const intervals = times(TRIALS, () => experiment(random)?.interval);
    return intervals.filter((interval) => interval && interval[0] <= truth && truth <= interval[1]).length;
  }

  // docs/reference/leaderboard.md quotes these rates.
  it.each<[string, number, number, (random: Random) => Estimate | null]>([
    ["25 skewed games", 969, 25, (r) => estimate(times(25, () => [level(r)]))],
    ["25 skewed games, 3 repeats", 946, 25, (r) => estimate(times(25, () => repeats(3, r, level(r))))],
    [
      "25 games, 70% at 0",
      938,
      3,
      (r) => estimate(times(25, () => [r() < 0.3 ? -10 * Math.log(1 - r()) : 0])),
    ],
    ["100 tasks, 47% won", 958, 47, (r) => estimate(times(100, () => [r() < 0.47 ? 100 : 0]))],
    ["5 repeats of a game", 933, 30, (r) => estimate([times(5, () => 30 + 10 * normal(r))])],
    ["3 repeats of a game", 960, 30, (r) => estimate([times(3, () => 30 + 10 * normal(r))])],
    [
      "the difference of two equal players",
      946,
      0,
      (r) => {
        const levels = times(25, () => level(r));
        const play = () => levels.map((typical) => repeats(1, r, typical));
        return pairedDifference(play(), play());
      },
    ],
  ])("%s: %d in 1,000 intervals hold the true mean", (_, documented, truth, experiment) => {
    const count = covered(truth, experiment);
    expect(Math.abs(count / TRIALS - 0.95)).toBeLessThan(0.025);
    expect(count).toBe(documented);
  });

  /** Ten tasks of ten layouts each. A player's chance on a task is drawn by `chance`. */
  const kitchen = (random: Random, chance: () => number) =>
    times(10, chance).flatMap((wins, task) =>
      times(10, () => ({ cluster: `task-${task}`, values: [random() < wins ? 100 : 0] })),
    );

  it.each<[string, number, number, (random: Random) => number]>([
    ["of any difficulty", 977, 50, (r) => r()],
    ["mostly hard", 967, 25, (r) => r() ** 3],
    ["mostly easy", 972, 75, (r) => 1 - r() ** 3],
    ["nearly always won or nearly never", 991, 41, (r) => (r() < 0.4 ? 0.95 : 0.05)],
    ["all alike", 955, 47, () => 0.47],
  ])("kitchen tasks %s: %d in 1,000 intervals hold the true mean", (_, documented, truth, chance) => {
    const count = covered(truth, (r) => aggregate(kitchen(r, () => chance(r))));
    expect(count).toBe(documented);
    expect(count).toBeGreaterThanOrEqual(930);
  });

  it("would cover far less if a task's layouts counted apart", () => {
    expect(covered(50, (r) => estimate(kitchen(r, r).map(({ values }) => values)))).toBeLessThan(750);
  });

  it("errs on the wide side where wins are rare", () => {
    expect(covered(11, (r) => estimate(times(100, () => [r() < 0.11 ? 100 : 0])))).toBe(984);
  });
});
