import { describe, expect, test } from "vitest";
import { seededRandom } from "../../../src/core/random.js";
import { bundledDomain } from "../../../src/environments/kitchen/bundled.js";
import { compileDomain } from "../../../src/environments/kitchen/domain.js";
import { atGoal } from "../../../src/environments/kitchen/engine.js";
import {
  bundledInstance,
  KITCHEN_SUITES,
  kitchenGameNames,
} from "../../../src/environments/kitchen/instance.js";
import { findPlan } from "../../../src/environments/kitchen/planner/index.js";
import { readOrder } from "../../../src/environments/kitchen/planner/order.js";
import { distanceOf } from "../../../src/environments/kitchen/planner/plan.js";
import { recogniseRules } from "../../../src/environments/kitchen/planner/rules.js";
import { storedPlan } from "../../../src/environments/kitchen/stored-plans.js";
import { overestimates, TINY, trueDistances } from "./exhaustive.js";
import { kitchenOf, problemOf } from "./small-kitchens.js";
import { play } from "./support.js";

function editedDomain(edit) {
  const file = structuredClone(bundledDomain().file);
  edit(file, (name) => file.action_defs.find((action) => action.name === name));
  return compileDomain(file, "domain.json");
}

const solve = (kitchen) => findPlan(kitchen, kitchen.start);
const CUT_LETTUCE = ["item_on lettuce:1 table:2", "iscut lettuce:1"];

describe("against every state of a tiny kitchen, listed with no estimate", () => {
  test.each(Object.entries(TINY))("%s", (_, [row, goal, robots]) => {
    const kitchen = kitchenOf(problemOf(row, goal, robots));
    const all = trueDistances(kitchen);
    expect(all.length).toBeGreaterThan(100);
    for (const { state, distance } of all.filter((_, i) => i % Math.ceil(all.length / 100) === 0)) {
      const plan = findPlan(kitchen, state);
      expect(plan.kind).toBe(distance === Infinity ? "dead-end" : "shortest");
      expect(distanceOf(plan).moves).toBe(distance);
      if (plan.commands) expect(atGoal(kitchen, play(kitchen, plan.commands, state))).toBe(true);
    }
  });
});

test.each(KITCHEN_SUITES)("no plan beats the estimate on a walk through each task of %s", (suite) => {
  for (const name of kitchenGameNames(suite).filter((each) => each.endsWith("-0"))) {
    expect(overestimates(bundledInstance(suite, name).kitchen, 150, seededRandom(1)), name).toEqual([]);
  }
});

test("nor on a walk that cooks an item on one stove and takes it back to a timer on another", () => {
  expect(
    overestimates(bundledInstance("kitchen-async", "async-01-1").kitchen, 1000, seededRandom(1)),
  ).toEqual([]);
});

test("a search that runs out gives the same true bound every time", () => {
  const instance = bundledInstance("kitchen-multi", "multi-10-0");
  const { kitchen } = instance;
  const plan = findPlan(kitchen, kitchen.start, 20_000);
  expect(plan.kind).toBe("bound");
  expect(plan.atLeast).toBeGreaterThan(50);
  expect(plan.atLeast).toBeLessThanOrEqual(storedPlan("multi-10-0", instance).length);
  expect(findPlan(kitchen, kitchen.start, 20_000)).toEqual(plan);
});

test("a missing board makes a dead end", () => {
  expect(solve(kitchenOf(problemOf(["table lettuce", "stove"], CUT_LETTUCE)))).toEqual({ kind: "dead-end" });
});

test("wording, parameter names and the order of literals do not hide our rules", () => {
  const reworded = JSON.parse(
    JSON.stringify(bundledDomain().file).replaceAll('"lower"', '"i2"').replaceAll("{lower}", "{i2}"),
  );
  for (const action of reworded.action_defs) {
    action.precons.reverse();
    action.language_description = `Please: ${action.language_description}`;
  }
  expect(recogniseRules(compileDomain(reworded, "domain.json"))?.size).toBe(15);
});

describe("where the estimate would be too high, the planner does without it", () => {
  const problem = problemOf(["table lettuce", "board"], CUT_LETTUCE);

  test("our rules: take, go, put, three cuts, take, go, put", () => {
    expect(distanceOf(solve(kitchenOf(problem))).moves).toBe(9);
  });

  test("a domain in which any station will do for cutting", () => {
    const domain = editedDomain((_, action) => {
      action("cut").precons = action("cut").precons.filter(({ predicate }) => predicate !== "isboard");
    });
    expect(solve(kitchenOf(problem, domain)).commands).toEqual(
      Array(3).fill("robot1 cuts lettuce1 on table1"),
    );
  });

  test("a problem whose table is also a board", () => {
    const odd = structuredClone(problem);
    odd.stations[0].predicates = ["isboard"];
    expect(distanceOf(solve(kitchenOf(odd))).moves).toBe(3);
  });

  test("a goal that is no dish", () => {
    const kitchen = kitchenOf(problemOf(["table lettuce", "board"], ["iscut lettuce:1"]));
    expect(readOrder(kitchen.goal)).toBeNull();
    expect(distanceOf(solve(kitchen)).moves).toBe(6);
    expect(findPlan(kitchen, kitchen.start, 400)).toEqual({ kind: "bound", atLeast: 3 });
  });
});

test("a plan that the engine refuses is never returned", () => {
  // Cutting takes away `isfryable` from an item that is not `isfryableifcut`, so this one must be fried first.
  const problem = problemOf(["table", "board lettuce", "fryer"], [...CUT_LETTUCE, "isfried lettuce:1"], [1]);
  problem.items[0].predicates = ["iscuttable", "isfryable"];
  const kitchen = kitchenOf(problem);
  const plan = solve(kitchen);
  expect(distanceOf(plan).moves).toBe(trueDistances(kitchen)[0].distance);
  expect(atGoal(kitchen, play(kitchen, plan.commands))).toBe(true);
});

test("with the skipped tick on, plans are still shortest", () => {
  const domain = editedDomain((file) => {
    file.skipped_tick = true;
  });
  const goal = ["item_on patty:1 table:2", "atop patty:3 patty:1", "iscooked patty:1", "iscooked patty:3"];
  const kitchen = kitchenOf(problemOf(["stove patty", "stove patty", "table"], goal, [0, 1]), domain);
  const bothStarted = play(kitchen, [
    "robot1 starts cooking patty1 on stove1",
    "robot2 starts cooking patty2 on stove2",
  ]);
  // Two waits, then each robot takes, goes and puts, and the first has to step aside.
  expect(distanceOf(findPlan(kitchen, bothStarted)).moves).toBe(9);
});
