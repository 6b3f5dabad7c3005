// Uncharted: adventures that are generated from a level and a seed, so that no model has read them.
import { generatedFamily } from "../generated/family.js";
import { cluesOf } from "./clues.js";
import { INSTRUCTIONS } from "./engine/verbs.js";
import { explorer } from "./explorer/index.js";
import { METRICS } from "./figures.js";
import { generate } from "./generate/index.js";
import { mechanismOf } from "./mechanisms/index.js";
import { solutionOf } from "./solution.js";
import { engineOf, maxScoreOf } from "./steps.js";
import { MISDEEDS, type Region, type Thing } from "./world.js";

function namesOf({ locks }: Region, thing: Thing): string[] {
  const lock = thing.role === "lock" && locks[thing.lock];
  return [thing.name, ...((lock && mechanismOf(lock).entries?.(lock, thing)) || [])];
}

export const stepLimit = (par: number): number => 3 * par;

export const uncharted = generatedFamily({
  name: "uncharted",
  versions: { rules: 2, scorer: 2 },
  defaultLevels: "1-5",
  stepLimit,
  worldOptions: {},
  metrics: METRICS,
  labels: MISDEEDS,
  instructions: () => INSTRUCTIONS,
  generate,
  engine: engineOf,
  maxScore: maxScoreOf,
  clues: cluesOf,
  solution: solutionOf,
  ownNames: ({ regions }) => regions.flatMap((each) => each.things.flatMap((thing) => namesOf(each, thing))),
  explorer,
});
