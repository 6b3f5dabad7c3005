import { describe, expect, it } from "vitest";
import { explorerAgent, luck, notes, play, prove, worldsOf } from "../../../scripts/bench/rosetta-proofs.js";
import { parOf } from "../../../src/environments/generated/levels.js";
import { generate } from "../../../src/environments/rosetta/generate/index.js";

describe.each([1, 2, 3])("at depth %i", (depth) => {
  it.each([1, 2, 3])("every world of level %i is winnable and fair", (level) => {
    expect(prove(worldsOf(level, depth, 12))).toMatchObject({ winnable: 100, afterMischief: 100, fair: 100 });
  });

  it("the explorer takes about par, and about as long for each door", () => {
    const { explorerSteps, doorSteps, ...shares } = prove(worldsOf(5, depth, 6));
    expect(shares).toEqual({ winnable: 100, afterMischief: 100, fair: 100 });
    expect(Math.abs(explorerSteps.mean / parOf(5) - 1)).toBeLessThan(0.2);
    expect(doorSteps.filter((share) => Math.abs(share - 1) > 0.5)).toEqual([]);
  });

  it("luck completes under 5%", () => {
    const { random, guesser } = luck(worldsOf(3, depth, 60));
    expect(Math.max(random, guesser)).toBeLessThan(5);
  });

  it("notes of under a tenth of the transcript are enough", () => {
    const { wins, share } = notes(worldsOf(6, depth, 1));
    expect(wins).toBe(100);
    expect(share).toBeLessThan(10);
  });
});

it("the guesser can open a door that asks little, so its failures mean something", () => {
  expect(luck(worldsOf(2, 1, 100)).guesser).toBeGreaterThan(0);
});

it("a longer memory wins longer worlds", () => {
  const wins = (memory, level) =>
    worldsOf(level, 2, 3).filter((world) => play(world, explorerAgent(memory)).won).length;
  expect([wins(50, 3), wins(50, 5), wins(400, 5)]).toEqual([3, 0, 3]);
});

describe("rare worlds", () => {
  it("the solution finishes a route that was stopped in its last room", () => {
    expect(prove([generate(5, 40, { depth: 2 })])).toMatchObject({ winnable: 100, afterMischief: 100 });
  });

  it("the explorer recovers from a drift that a wrong guess had hidden", () => {
    expect(play(generate(7, 3, { depth: 2 }), explorerAgent()).won).toBe(true);
  });
});
