// A quick sample of the claims in docs/reference/uncharted.md. `npm run bench -- uncharted-proofs` takes the full one.
import { describe, expect, it } from "vitest";
import {
  explorerAgent,
  groupsWithSignal,
  guessing,
  play,
  prove,
} from "../../../scripts/bench/uncharted-proofs.js";
import { lazy, sum } from "../../../src/core/collections.js";
import { parOf } from "../../../src/environments/generated/levels.js";
import { range } from "../../../src/environments/generated/rows.js";
import { SKILLS } from "../../../src/environments/uncharted/facts.js";
import { generate } from "../../../src/environments/uncharted/generate/index.js";
import { MECHANISMS } from "../../../src/environments/uncharted/mechanisms/index.js";

const worlds = (level, count) => range(count).map((seed) => generate(level, seed));

const SAMPLES = [60, 20, 14, 6, 3];
const proofs = SAMPLES.map((count, index) => lazy(() => prove(index + 1, range(count))));

describe.each([1, 2, 3, 4, 5])("level %i", (level) => {
  const own = proofs[level - 1];

  it("is won without harm by its solution, and by the explorer in about par", () => {
    expect(own()).toMatchObject({ winnable: 100, fair: 100 });
    expect(own().explorerSteps.mean / parOf(level)).toBeCloseTo(1, 0);
  });

  it("yields little to random play or to another world's solution", () => {
    expect(own().random).toBeLessThan(5);
    expect(own().borrowed).toBeLessThan(5);
  });

  it.runIf(level <= 3).each([false, true])("yields little to guessing (with short cuts: %s)", (shortCuts) => {
    const { wins, reward } = guessing(worlds(level, 200), shortCuts);
    expect(wins).toBeLessThan(5);
    expect(reward).toBeLessThan(0.1);
  });
});

describe("level 0", () => {
  it("has one lock in a room or two, which the explorer opens in a few steps", () => {
    for (const { regions } of worlds(0, 200)) {
      expect(regions.map(({ locks }) => locks.length)).toEqual([1]);
      expect(regions[0].rooms.length).toBeLessThanOrEqual(2);
    }
    const { explorerSteps, ...shares } = prove(0, range(200));
    expect(shares).toMatchObject({ winnable: 100, fair: 100 });
    expect(explorerSteps.mean).toBeLessThan(parOf(0));
  });

  it("gives random valid commands an advantage in most groups of 8", () =>
    expect(groupsWithSignal(worlds(0, 50))).toBeGreaterThan(70));
});

const NAMES = Object.values(MECHANISMS).flatMap(Object.keys);

describe.each(NAMES)("the mechanism %s", (name) => {
  const locksFrom = (level) =>
    proofs.slice(level - 1).flatMap((own) => own().locks.filter(({ mechanism }) => mechanism === name));

  it("is always opened by its solution, and by the explorer from its facts alone", () => {
    expect(locksFrom(1).length).toBeGreaterThan(5);
    expect(locksFrom(1).filter(({ winnable, fair }) => !winnable || !fair)).toEqual([]);
  });
});

it.each(SKILLS)("from level 3 up, the explorer without %s fails nine in ten of its locks", (skill) => {
  const counts = proofs.slice(2).map((own) => own().ablations[skill]);
  const met = sum(counts.map((each) => each.met));
  expect(met).toBeGreaterThan(15);
  expect(sum(counts.map((each) => each.failed)) / met).toBeGreaterThanOrEqual(0.9);
});

it("has a level 7 that the explorer wins, with recall from far back", () => {
  const { won, met } = play(generate(7, Number.MAX_SAFE_INTEGER), explorerAgent(1));
  expect(won).toBe(true);
  expect(Math.max(...met.map(({ distance }) => distance ?? 0))).toBeGreaterThan(300);
});
