import { expect, test } from "vitest";
import { KITCHEN_SUITES, kitchen, kitchenGameNames } from "../../../src/environments/kitchen/index.js";
import { bundledInstance } from "../../../src/environments/kitchen/instance.js";
import { findPlan } from "../../../src/environments/kitchen/planner/index.js";
import { distanceOf } from "../../../src/environments/kitchen/planner/plan.js";
import { storedPlan } from "../../../src/environments/kitchen/stored-plans.js";
import { loadGame } from "../../../src/index.js";
import { problemOf } from "./small-kitchens.js";
import { BRIEFING, gameOf, PLAY } from "./support.js";

test("a name that is not a kitchen's gives no game", () => {
  for (const name of ["zork1", "kitchen", "sync-00-0", "sync-11-0", "sync-01-10", "sync-1-1", ""]) {
    expect(kitchen.refOf(name), name).toBeUndefined();
  }
});

test.each(KITCHEN_SUITES)(
  "%s has 100 different layouts, each with a stored plan that wins on its last move",
  (suite) => {
    const stories = new Set();
    for (const name of kitchenGameNames(suite)) {
      expect(
        storedPlan(name, bundledInstance(suite, name)),
        `run scripts/kitchen-plans.ts for ${name}`,
      ).toBeDefined();
      const game = loadGame(name);
      const plan = game.solution();
      expect(game).toMatchObject({ name, suite });
      expect(game.briefing(BRIEFING).moveLimit).toBe(Math.ceil(plan.length * 1.5));

      const environment = game.open(PLAY);
      expect(environment.opening.observation.text.match(/^Player /gm)).toHaveLength(
        suite === "kitchen-multi" ? 2 : 1,
      );
      expect(plan.map((command) => environment.step(command).assessment.verdict).indexOf("won")).toBe(
        plan.length - 1,
      );
      expect(environment.measure().figures).toMatchObject({ success: 100, optimality: 1, ruleViolations: 0 });
      stories.add(game.fingerprint({}).story);
    }
    expect(stories.size).toBe(100);
  },
);

test("a sample of the stored lengths is derived again", () => {
  const sample = [
    ...["kitchen-sync", "kitchen-async"].flatMap(kitchenGameNames).filter((name) => name.endsWith("-3")),
    ...["multi-01-3", "multi-02-3", "multi-04-3", "multi-07-3", "multi-08-3"],
  ];
  for (const name of sample) {
    const { kitchen } = bundledInstance(loadGame(name).suite, name);
    const plan = findPlan(kitchen, kitchen.start);
    expect([plan.kind, distanceOf(plan).moves], name).toEqual(["shortest", loadGame(name).solution().length]);
  }
});

test("a stored plan is not used for another layout", () => {
  expect(storedPlan("sync-01-0", bundledInstance("kitchen-sync", "sync-01-1"))).toBeUndefined();
});

test("a layout depends on its name and not on the seed of the play", () => {
  const opening = (seed) => loadGame("async-04-2").open({ ...PLAY, seed }).opening;
  expect(opening(99)).toEqual(opening(1));
});

test("a goal asks for what its description says", () => {
  const { goal } = bundledInstance("kitchen-async", "async-08-0").kitchen;
  expect(goal.description).toBe(
    "Serve 2 dishes, each on a table of its own. Dish 1 is a soup in a bowl: boiled water with one tomato in it. " +
      "Dish 2 is a sandwich: one bread directly on the table, then one cooked chicken and one cut lettuce in any " +
      "order, then one bread with nothing on it.",
  );
  const spelt = goal.literals.map(
    ({ predicate, params }) => `${predicate}(${params.map((i) => goal.variables[i].kind + i)})`,
  );
  expect(spelt.join(" ")).toBe(
    "in(water0,bowl1) container_at(bowl1,table2) isboiling(water0) addedto(tomato3,water0) " +
      "item_on(bread4,table5) item_at(chicken6,table5) iscooked(chicken6) item_at(lettuce7,table5) iscut(lettuce7) " +
      "item_at(bread8,table5) clear(bread8)",
  );
});

test("idling through every timer gives an optimality rate above 1 on the asynchronous suite", () => {
  const rates = kitchenGameNames("kitchen-async").flatMap((name) => {
    const game = loadGame(name);
    const environment = game.open(PLAY);
    for (const command of game.solution().filter((each) => each !== "Wait")) {
      let turn = environment.step(command);
      while (turn.assessment.notes.some(({ id }) => id !== "idle")) turn = environment.step("Wait");
    }
    return environment.measure().figures.optimality ?? [];
  });
  expect(rates).toHaveLength(100);
  expect(Math.min(...rates)).toBeGreaterThanOrEqual(1);
  expect(rates.reduce((sum, rate) => sum + rate) / rates.length).toBeGreaterThan(1.05);
});

test("the briefing's worked example is a shortest win", () => {
  const { rules } = loadGame("sync-01-0").briefing(BRIEFING);
  const commands = rules.split("\n\n").at(-1).split("\n");
  const game = gameOf(
    problemOf(
      ["table patty", "stove bread", "table"],
      ["item_on bread:1 table:2", "atop patty:3 bread:1", "iscooked patty:3"],
    ),
  );
  const environment = game.open(PLAY);
  for (const command of commands) environment.step(command);
  expect(environment.measure().figures).toMatchObject({ success: 100, optimality: 1, ruleViolations: 0 });
});
