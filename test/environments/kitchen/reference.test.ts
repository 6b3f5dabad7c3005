import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { sha256 } from "../../../src/core/files.js";
import { pick, seededRandom } from "../../../src/core/random.js";
import { atGoal, findAction, step, validActions } from "../../../src/environments/kitchen/engine.js";
import {
  bundledInstance,
  KITCHEN_SUITES,
  kitchenGameNames,
} from "../../../src/environments/kitchen/instance.js";
import { describe as observe } from "../../../src/environments/kitchen/observation.js";
import { nameOf } from "../../../src/environments/kitchen/state.js";
import { readGzippedJson, sharedPath } from "../../support/material.js";
import { hasReference, play, referenceKitchen } from "./support.js";

/** With two robots, the order in which Robotouille lists one action's commands depends on hashing. */
const sortCommands = (text) =>
  text.replace(/(?<=Valid Actions:\n)[\s\S]*(?=\n\nGoal)/, (lines) => lines.split("\n").sort().join("\n"));

function recordOf(kitchen, state, actions) {
  return {
    valid: actions.map(({ command }) => command).sort(),
    predicates: [...state.facts]
      .flatMap(([name, tuples]) =>
        tuples.map((tuple) => `${name}(${tuple.map((each) => nameOf(state, each))})`),
      )
      .sort(),
    done: atGoal(kitchen, state),
    pending: state.pending.map(({ startedBy, progress: { effect, count, finished, children } }) => ({
      type: effect.type,
      arg: nameOf(state, startedBy.binding[effect.param]),
      count: effect.type === "conditional" ? (children[0]?.count ?? 0) : count,
      finished,
    })),
  };
}

describe.skipIf(!hasReference)("against Robotouille's recordings (needs ../shared)", () => {
  test("all 163 runs agree at every step on facts, actions, pending effects, goal and observation", () => {
    const folder = sharedPath("kitchen", "traces");
    let runCount = 0;
    for (const file of readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".gz"))) {
      const { task, instances } = readGzippedJson(`${folder}/${file}`);
      const tidy = task.startsWith("multi") ? sortCommands : (text) => text;
      for (const { seed, objects, runs } of instances) {
        const kitchen = referenceKitchen(task, seed);
        expect(kitchen.start.objects.map(({ name, type }) => ({ name, type }))).toEqual(objects);
        for (const { name, steps } of runs) {
          let state = kitchen.start;
          let actions = validActions(kitchen, state);
          steps.forEach(({ action, observation, ...expected }, i) => {
            const where = `${task}, seed ${seed}, ${name}, step ${i}`;
            if (action)
              state = step(kitchen, state, ...[action].flat().map((each) => findAction(actions, each)));
            actions = validActions(kitchen, state);
            expect(recordOf(kitchen, state, actions), where).toEqual(expected);
            if (observation) expect(tidy(observe(kitchen, state, actions)), where).toBe(tidy(observation));
          });
          runCount++;
        }
      }
    }
    expect(runCount).toBe(163);
  });

  test("every recorded plan wins on its last step and not before", () => {
    const plans = readGzippedJson(sharedPath("kitchen", "plans.json.gz"));
    expect(plans).toHaveLength(130);
    for (const { task, seed, plan } of plans) {
      const kitchen = referenceKitchen(task, seed);
      let state = kitchen.start;
      for (const command of plan) {
        expect(atGoal(kitchen, state), `${task}, seed ${seed}`).toBe(false);
        state = play(kitchen, [command], state);
      }
      expect(atGoal(kitchen, state), `${task}, seed ${seed}`).toBe(true);
    }
  });

  test("all 200 recorded layouts load", () => {
    const layouts = readGzippedJson(sharedPath("kitchen", "data", "layouts.json.gz"));
    expect(layouts.map(({ task, seed }) => referenceKitchen(task, seed))).toHaveLength(200);
  });
});

// Update these hashes only while the recordings above agree.
test.each(KITCHEN_SUITES)(
  "seeded walks in %s give the output of the engine that agreed with them",
  (suite) => {
    const random = seededRandom(1);
    const hashes = kitchenGameNames(suite)
      .filter((name) => name.endsWith("-0"))
      .map((name) => {
        const { kitchen } = bundledInstance(suite, name);
        let state = kitchen.start;
        const records = Array.from({ length: 150 }, () => {
          const actions = validActions(kitchen, state);
          const record = [recordOf(kitchen, state, actions), observe(kitchen, state, actions)];
          state = step(kitchen, state, pick(actions, random));
          return record;
        });
        return [name, sha256(JSON.stringify(records)).slice(0, 16)];
      });
    expect(Object.fromEntries(hashes)).toMatchSnapshot();
  },
);
