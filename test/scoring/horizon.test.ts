import fc from "fast-check";
import { expect, it } from "vitest";
import { coverage, DEFAULT_SUITE } from "../../scripts/bench/horizon.js";
import { fitHorizon, horizonRatio } from "../../src/scoring/horizon.js";

/** So many wins of `count` worlds at pars 20, 40 and so on. A world's repeats all end alike. */
const worlds = (wins, count = 5, repeats = 1) =>
  wins.flatMap((won, level) =>
    Array.from({ length: count }, (_, world) => ({
      par: 20 * 2 ** level,
      played: repeats,
      won: world < won ? repeats : 0,
    })),
  );

it("finds where the wins cross a half", () => {
  const { estimate, low, high, byPar } = fitHorizon(worlds([900, 750, 500, 250, 100], 1000));
  expect(estimate).toBeCloseTo(80, 1);
  expect(low).toBeGreaterThan(75);
  expect(high).toBeLessThan(85);
  expect(byPar[1]).toEqual({ par: 40, played: 1000, won: 750 });
});

it("puts a clean break between its two pars, with a finite interval", () => {
  const { estimate, low, high } = fitHorizon(worlds([5, 5, 5, 0, 0]));
  expect(estimate).toBeCloseTo(Math.sqrt(80 * 160), 0);
  expect([low > 70, low < 81, high > 159, high < 180]).toEqual([true, true, true, true]);
});

it.each([
  ["every world is won", [5, 5, 5, 5, 5], 320, null],
  ["none is", [0, 0, 0, 0, 0], null, 20],
  ["wins rise with par", [1, 2, 2, 3, 4], null, null],
  ["the only level is won", [5], 20, null],
  ["the only level is lost", [0], null, 20],
  ["the only level is split", [3], null, null],
])("gives only a bound when %s", (_, wins, low, high) => {
  expect(fitHorizon(worlds(wins))).toMatchObject({ estimate: null, low, high });
});

it("leaves open an end that lies beyond what was played", () => {
  expect(fitHorizon(worlds([5, 5, 5, 4, 2]))).toMatchObject({
    estimate: expect.any(Number),
    low: expect.any(Number),
    high: null,
  });
});

it("learns nothing from repeats that all end alike", () => {
  const { byPar: _, ...once } = fitHorizon(worlds([5, 4, 3, 1, 0]));
  expect(fitHorizon(worlds([5, 4, 3, 1, 0], 5, 10))).toMatchObject(once);
});

it("keeps its figures in order and within the pars played, whatever the wins", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(5), { minLength: 1, maxLength: 10 }), (wins) => {
      const { estimate, low, high } = fitHorizon(worlds(wins));
      const all = [19.99, low, estimate, high, 20.01 * 2 ** (wins.length - 1)].filter((x) => x !== null);
      expect(all.every(Number.isFinite)).toBe(true);
      expect(all).toEqual(all.toSorted((a, b) => a - b));
    }),
    { seed: 1, numRuns: 200 },
  );
});

it.each([
  [{ horizon: 80, slope: 2 }, {}, 4],
  [{ horizon: 57, slope: 10 }, {}, 2.5],
  [{ horizon: 190, slope: 1 }, {}, Infinity],
  [{ horizon: 100, slope: 2 }, { worldsPerLevel: 20 }, 2],
  [{ horizon: 100, slope: 2 }, { repeats: 5, spread: 4 }, 6],
])("covers the horizon of %j in %j, and is narrow", (player, suite, widest) => {
  const { percent, width } = coverage([player], { ...DEFAULT_SUITE, ...suite }, 300);
  expect(percent).toBeGreaterThanOrEqual(93);
  expect(width).toBeLessThanOrEqual(widest);
});

it("covers the ratio of two horizons, and bounds it where one is a bound", () => {
  const players = [60, 120].map((horizon) => ({ horizon, slope: 2 }));
  expect(coverage(players, DEFAULT_SUITE, 200).percent).toBeGreaterThanOrEqual(93);
  const ratio = horizonRatio({ estimate: null, low: 320, high: null }, { estimate: 50, low: 30, high: 80 });
  expect(ratio).toEqual({ estimate: null, low: 4, high: null });
});
