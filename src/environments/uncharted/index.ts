// Uncharted: adventures that are generated from a level and a seed, so that no model has read them.
import { generatedFamily } from "../generated/family.js";
import { cluesOf } from "./clues.js";
import { instructionsFor } from "./engine/verbs.js";
import { explorer } from "./explorer/index.js";
import { SKILLS } from "./facts.js";
import { METRICS } from "./figures.js";
import { frameOf, generate } from "./generate/index.js";
import { mechanismOf } from "./mechanisms/index.js";
import { solutionOf } from "./solution.js";
import { engineOf } from "./steps.js";
import { surveyorOf } from "./surveyor.js";
import { maxScoreOf } from "./tally.js";
import { MISDEEDS, type Region, type Thing } from "./world.js";

function namesOf({ locks }: Region, thing: Thing): string[] {
  const lock = thing.role === "lock" && locks[thing.lock];
  return [thing.name, ...((lock && mechanismOf(lock).entries?.(lock, thing)) || [])];
}

export const stepLimit = (par: number): number => 3 * par;

export const uncharted = generatedFamily({
  name: "uncharted",
  versions: { rules: 2, scorer: 3 },
  defaultLevels: "1-5",
  lowestLevel: 0,
  stepLimit,
  worldOptions: {
    skills: {
      description: `the skills that Uncharted's locks test, from ${SKILLS.join(", ")}`,
      default: "all",
      someOf: SKILLS,
    },
  },
  metrics: METRICS,
  labels: MISDEEDS,
  instructions: (_, world) => instructionsFor(world),
  titleOf: (level, seed) => frameOf(level, seed).title,
  generate: (level, seed, { skills }) =>
    generate(
      level,
      seed,
      SKILLS.filter((skill) => skills === "all" || skills.includes(skill)),
    ),
  engine: engineOf,
  surveyor: surveyorOf,
  maxScore: maxScoreOf,
  clues: cluesOf,
  solution: solutionOf,
  ownNames: ({ regions }) => regions.flatMap((each) => each.things.flatMap((thing) => namesOf(each, thing))),
  explorer,
});
