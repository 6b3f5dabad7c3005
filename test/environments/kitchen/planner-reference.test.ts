import { describe, expect, test } from "vitest";
import { atGoal } from "../../../src/environments/kitchen/engine.js";
import { findPlan } from "../../../src/environments/kitchen/planner/index.js";
import { readGzippedJson, sharedPath } from "../../support/material.js";
import { hasReference, play, referenceKitchen } from "./support.js";

function lengths(wanted) {
  return readGzippedJson(sharedPath("kitchen", "plans.json.gz"))
    .filter(wanted)
    .map(({ task, seed, shortest }) => {
      const kitchen = referenceKitchen(task, seed);
      const plan = findPlan(kitchen, kitchen.start);
      expect(plan.kind, task).toBe("shortest");
      expect(atGoal(kitchen, play(kitchen, plan.commands)), task).toBe(true);
      return { task, seed, recorded: shortest, found: plan.commands.length };
    });
}

const differs = ({ recorded, found }) => recorded !== found;

describe.skipIf(!hasReference)("against the recorded shortest lengths (needs ../shared)", () => {
  test("the 20 single-robot base tasks", () => {
    const results = lengths(({ task, seed }) => seed === null && !task.startsWith("multi"));
    expect(results).toHaveLength(20);
    expect(results.filter(differs)).toEqual([]);
  });

  test("the 100 randomised instances", () => {
    const results = lengths(({ seed }) => seed !== null);
    expect(results).toHaveLength(100);
    expect(results.filter(differs)).toEqual([]);
  });

  test("the 10 two-robot tasks, one of which has a plan shorter than the recorded one", () => {
    const results = lengths(({ task }) => task.startsWith("multi"));
    expect(results).toHaveLength(10);
    expect(results.filter(differs)).toMatchObject([
      { task: expect.stringContaining("/10_"), recorded: 55, found: 54 },
    ]);
  });
});
