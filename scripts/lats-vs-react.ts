// Prints the comparison in docs/agents.md. Its model is scripted, so it says nothing about real ones.
// Usage: npx tsx scripts/lats-vs-react.ts

import { textTable } from "../src/core/text.js";
import { loadGame } from "../src/environments/catalog.js";
import { ACCURACY, type Entrant, trial } from "../test/agents/real-games.js";
import { hasDataset } from "../test/support/dataset.js";

const STEPS = 100;
const SEEDS = [1, 2, 3, 4, 5];
const FIGURES = ["steps", "progress", "score", "calls", "simulatedSteps"] as const;
const ENTRANTS: Record<string, Entrant> = {
  react: { agent: "react" },
  "lats, value=false": { agent: "lats", options: { value: "false" } },
  lats: { agent: "lats" },
};

const rows = [["Game", "Agent", "Steps", "Progress", "Score", "Calls", "Simulated steps"]];
for (const name of hasDataset ? ["saltmarsh", "zork1"] : ["saltmarsh"]) {
  for (const [label, entrant] of Object.entries(ENTRANTS)) {
    const trials: Awaited<ReturnType<typeof trial>>[] = [];
    for (const seed of SEEDS) trials.push(await trial(loadGame(name), entrant, STEPS, seed));
    const means = FIGURES.map((figure) => trials.reduce((sum, each) => sum + each[figure], 0) / SEEDS.length);
    rows.push([name, label, ...means.map((mean) => mean.toFixed(1))]);
  }
}
console.log(`A scripted model, right ${100 * ACCURACY}% of the time. Means over ${SEEDS.length} seeds.\n`);
console.log(textTable(rows, 2));
if (!hasDataset) console.log("\nzork1 needs the dataset: run `textquests data install`.");
