// Rosetta: generated games in which a language must be learned, and what was learned stays needed.
import { generatedFamily } from "../generated/family.js";
import { cluesOf } from "./clues.js";
import { commentary } from "./commentary.js";
import { instructions } from "./engine/instructions.js";
import { explorer } from "./explorer/index.js";
import { METRICS } from "./figures.js";
import { DEFAULT_DEPTH, DEPTH_CHOICES } from "./generate/difficulty.js";
import { frameOf, generate } from "./generate/index.js";
import { solutionOf } from "./solution.js";
import { engineOf } from "./steps.js";
import { surveyorOf } from "./surveyor.js";

export const stepLimit = (par: number): number => 2 * par;

export const rosetta = generatedFamily({
  name: "rosetta",
  versions: { rules: 1, scorer: 1 },
  defaultLevels: "2-7",
  lowestLevel: 1,
  stepLimit,
  worldOptions: {
    depth: {
      description: "how hard each part of a Rosetta world is: 1 suits small models, and 3 is the hardest",
      default: DEFAULT_DEPTH,
      choices: DEPTH_CHOICES,
    },
  },
  metrics: METRICS,
  labels: {},
  instructions,
  titleOf: (level, seed) => frameOf(level, seed).title,
  generate,
  engine: engineOf,
  surveyor: surveyorOf,
  maxScore: ({ doors }) => doors.length,
  clues: cluesOf,
  solution: solutionOf,
  remarks: commentary,
  explorer,
});
