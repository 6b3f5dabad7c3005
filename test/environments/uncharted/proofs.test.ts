// A quick sample of the claims in docs/reference/uncharted.md. `npm run bench -- proofs` takes the full one.
import { describe, expect, it } from "vitest";
import { play, prove } from "../../../scripts/bench/proofs.js";
import { explorerAgent } from "../../../src/agents/explorer/index.js";
import { lazy, sum } from "../../../src/core/collections.js";
import { SKILLS } from "../../../src/environments/uncharted/facts.js";
import { generate } from "../../../src/environments/uncharted/generate/index.js";
import { range } from "../../../src/environments/uncharted/laws/rows.js";
import { parOf } from "../../../src/environments/uncharted/levels.js";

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

  it.runIf(level >= 2)("has too many answers to try", () => expect(own().guessing).toBeGreaterThan(1));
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
