import fc from "fast-check";
import { expect, it } from "vitest";
import { mean } from "../../../src/core/collections.js";
import { NO_DIAGNOSIS } from "../../../src/core/diagnostics.js";
import { evaluate } from "../../../src/index.js";
import { leaderboardOf } from "../../../src/report/leaderboard/boards.js";
import { binOf, binsFor } from "../../../src/report/site/charts/histograms.js";
import { curveOf } from "../../../src/report/site/digest.js";
import { walkthroughs } from "../../../src/report/site/walkthrough.js";
import { outsideAgent } from "../../../src/run/setup/settings.js";
import { fitHorizon, winChance } from "../../../src/scoring/horizon.js";
import type { Store } from "../../../src/store/store.js";
import { hasDataset } from "../../support/dataset.js";
import { invent, inventedGames, newStore } from "../leaderboard/support.js";

const harms = (store: Store) =>
  leaderboardOf(store).entries.map(({ games }) =>
    mean(games.flatMap((game) => walkthroughs(store)(game)?.figures.harm ?? [])),
  );

it("draws the mean of progress, with an ended episode keeping its figure", () => {
  const digest = (moves: number, ...gains: [number, number][]) => ({
    diagnosis: NO_DIAGNOSIS,
    moves,
    gains: gains.map(([moves, gain]) => ({ moves, gain })),
  });
  expect(curveOf([digest(10, [5, 20], [10, 80]), digest(50, [5, 10], [30, 10])])).toEqual([
    { moves: 0, value: 0 },
    { moves: 5, value: 15 },
    { moves: 10, value: 55 },
    { moves: 30, value: 60 },
    { moves: 50, value: 60 },
  ]);
});

it("has a bin for every value, the ends of the range too", () => {
  const value = fc.oneof(
    fc.integer({ min: -50, max: 500 }),
    fc.integer({ min: 0, max: 300 }).map((each) => each / 100),
  );
  fc.assert(
    fc.property(fc.array(value, { minLength: 2 }), (values) => {
      const bins = binsFor(values);
      expect(bins.count).toBeLessThanOrEqual(17);
      for (const each of values) {
        const from = bins.from + binOf(bins, each) * bins.width;
        expect(binOf(bins, each)).toBeLessThan(bins.count);
        expect(each).toBeGreaterThan(from - 1e-6);
        expect(each).toBeLessThan(from + bins.width);
      }
    }),
    { seed: 1 },
  );
});

it("draws a fit of wins that crosses a half at the horizon", () => {
  const worlds = [3, 3, 2, 3, 1, 2, 0, 1].map((won, index) => ({
    par: 20 * 2 ** (index >> 1),
    played: 3,
    won,
  }));
  expect(winChance(worlds)(fitHorizon(worlds).estimate)).toBeCloseTo(0.5, 6);
  expect(winChance(worlds)(20)).toBeGreaterThan(0.9);
});

it("takes the walkthrough's harm from stored wins, and else plays it", () => {
  const store = newStore();
  // Both games are Saltmarsh, whose walkthrough does no harm. The stored win claims 10.
  invent(store, "walk", [100, 50], {
    settings: { model: null, agent: { ...outsideAgent("human"), name: "walkthrough" } },
  });
  expect(harms(store)).toEqual([5]);
});

it("has no walkthrough's harm for a game that is missing, or was scored otherwise", () => {
  const store = newStore();
  const games = inventedGames(1);
  invent(store, "gone", [1], {
    settings: { games: games.map((game) => ({ ...game, name: "gone", ref: "/no/such" })) },
  });
  invent(store, "relabelled", [1], {
    settings: {
      games: games.map((game) => ({ ...game, fingerprint: { ...game.fingerprint, labels: "x" } })),
    },
  });
  invent(store, "old", [1], { scorer: 0 });
  expect(harms(store)).toEqual([null, null, null]);
});

it.skipIf(!hasDataset)(
  "plays Zork I's walkthrough to the harm that a run of it records (needs the dataset)",
  async () => {
    const [short, whole] = [newStore(), newStore()];
    await evaluate({ db: short.path, agent: "random", games: ["zork1"], maxSteps: 1 });
    const { episodes } = await evaluate({ db: whole.path, agent: "walkthrough", games: ["zork1"] });
    expect(episodes[0]?.figures.harm).toBeGreaterThan(0);
    expect(harms(short)).toEqual([episodes[0]?.figures.harm]);
  },
);
