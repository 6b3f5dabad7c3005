// Usage: npm run bench [-- PART...]. docs/reference/performance.md gives the method and the latest figures.
import { cpus } from "node:os";
import { isDatasetInstalled } from "../../src/environments/fiction/dataset.js";
import { benchForeknowledge } from "./foreknowledge.js";
import { benchBranches, benchSteps } from "./games.js";
import { benchGenerated } from "./generated.js";
import { benchHorizon } from "./horizon.js";
import { benchJericho } from "./jericho.js";
import { benchKitchen } from "./kitchen.js";
import { benchLeaderboard } from "./leaderboard.js";
import { benchRosettaMemory, benchRosettaProofs } from "./rosetta-proofs.js";
import { benchRuns, benchScale, benchSite } from "./runs.js";
import { benchLive, benchServe } from "./serve.js";
import { benchStartup } from "./startup.js";
import { benchStorage } from "./storage.js";
import { benchUnchartedProofs } from "./uncharted-proofs.js";

const PARTS = [
  { name: "steps", measure: benchSteps, needsDataset: true },
  { name: "jericho", measure: benchJericho, needsDataset: true },
  { name: "branches", measure: benchBranches, needsDataset: true },
  { name: "kitchen", measure: benchKitchen, needsDataset: false },
  { name: "generated", measure: benchGenerated, needsDataset: false },
  { name: "uncharted-proofs", measure: benchUnchartedProofs, needsDataset: false },
  { name: "rosetta-proofs", measure: benchRosettaProofs, needsDataset: false },
  { name: "rosetta-memory", measure: benchRosettaMemory, needsDataset: false },
  { name: "horizon", measure: benchHorizon, needsDataset: false },
  { name: "foreknowledge", measure: benchForeknowledge, needsDataset: true },
  { name: "runs", measure: benchRuns, needsDataset: true },
  { name: "scale", measure: benchScale, needsDataset: true },
  { name: "site", measure: benchSite, needsDataset: true },
  { name: "storage", measure: benchStorage, needsDataset: false },
  { name: "serve", measure: benchServe, needsDataset: true },
  { name: "live", measure: benchLive, needsDataset: true },
  { name: "leaderboard", measure: benchLeaderboard, needsDataset: false },
  { name: "startup", measure: benchStartup, needsDataset: false },
];

const asked = process.argv.slice(2);
const chosen = PARTS.filter(({ name }) => asked.length === 0 || asked.includes(name));
if (chosen.length < asked.length) {
  console.error(`The parts are ${PARTS.map(({ name }) => name).join(", ")}.`);
  process.exit(1);
}

console.log(`${cpus().length} cores of ${cpus()[0]?.model}, Node ${process.version}`);
for (const { name, measure, needsDataset } of chosen) {
  console.log(`\n${name}`);
  if (needsDataset && !isDatasetInstalled()) {
    console.log("  skipped: it needs `textquests data install`");
    continue;
  }
  for await (const { name: figure, value, unit } of await measure()) {
    console.log(`  ${figure}: ${value.toLocaleString("en-US", { maximumSignificantDigits: 3 })} ${unit}`);
  }
}
