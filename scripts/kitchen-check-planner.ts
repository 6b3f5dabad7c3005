// The long form of the planner's tests: npx tsx scripts/kitchen-check-planner.ts
import { seededRandom } from "../src/core/random.js";
import { bundledDomain } from "../src/environments/kitchen/bundled.js";
import { bundledInstance, KITCHEN_SUITES, kitchenGameNames } from "../src/environments/kitchen/instance.js";
import { findPlan } from "../src/environments/kitchen/planner/index.js";
import { distanceOf } from "../src/environments/kitchen/planner/plan.js";
import { overestimates, SMALL, TINY, trueDistances } from "../test/environments/kitchen/exhaustive.js";
import { kitchenOf, problemOf } from "../test/environments/kitchen/small-kitchens.js";

const SAMPLES_PER_KITCHEN = 1500;
const STEPS_PER_LAYOUT = 1000;

// Small kitchens: every state is listed with the engine, which gives true distances with no estimate at all.
for (const [name, [row, goal, robots, skippedTick = false]] of Object.entries({ ...TINY, ...SMALL })) {
  const kitchen = kitchenOf(problemOf(row, goal, robots), { ...bundledDomain().domain, skippedTick });
  const all = trueDistances(kitchen);
  const sample = all.filter((_, i) => i % Math.ceil(all.length / SAMPLES_PER_KITCHEN) === 0);
  let wrong = 0;
  let bounds = 0;
  for (const { state, distance } of sample) {
    const plan = findPlan(kitchen, state, 100_000);
    if (plan.kind === "bound") bounds++;
    if (plan.kind === "bound" ? plan.atLeast > distance : distanceOf(plan).moves !== distance) wrong++;
  }
  console.log(`${name}: ${all.length} states, ${sample.length} checked, ${bounds} bounds, ${wrong} wrong`);
  if (wrong > 0) process.exitCode = 1;
}

// Full-size kitchens: no plan may beat the estimate.
for (const suite of KITCHEN_SUITES) {
  const faulty = kitchenGameNames(suite).filter(
    (name, i) =>
      overestimates(bundledInstance(suite, name).kitchen, STEPS_PER_LAYOUT, seededRandom(i)).length > 0,
  );
  console.log(`${suite}: the estimate is too high in ${faulty.length} layouts`, ...faulty);
  if (faulty.length > 0) process.exitCode = 1;
}
