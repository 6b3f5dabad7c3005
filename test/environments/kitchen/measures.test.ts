import { expect, test } from "vitest";
import { bundledInstance } from "../../../src/environments/kitchen/instance.js";
import { measure, moveLimit } from "../../../src/environments/kitchen/measures.js";
import { storedPlan } from "../../../src/environments/kitchen/stored-plans.js";

const instance = bundledInstance("kitchen-multi", "multi-10-4");
const { kitchen } = instance;
const result = { state: kitchen.start, lastAttempt: null };

test("steps to go is listed as a bound when its search runs out", () => {
  const shortest = { moves: storedPlan("multi-10-4", instance).length, proven: true };
  const { figures, bounds } = measure(kitchen, shortest, { ...result, moves: 1, won: false });
  expect(bounds).toEqual(["stepsToGo"]);
  // The state is the start, so the true figure is 1.
  expect(figures.stepsToGo).toBeGreaterThan(0.9);
  expect(figures.stepsToGo).toBeLessThanOrEqual(1);
});

test("with no proven shortest length there is no move limit, and optimality is a bound", () => {
  const unproven = { moves: 10, proven: false };
  expect(moveLimit(unproven)).toBeNull();
  expect(measure(kitchen, unproven, { ...result, moves: 70, won: true })).toMatchObject({
    figures: { success: 100, optimality: 7 },
    bounds: ["optimality"],
  });
});
