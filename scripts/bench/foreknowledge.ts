// How often `foreknowledge` marks players who know the games, and players who cannot.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sum } from "../../src/core/collections.js";
import { type EvaluationOptions, evaluate, show } from "../../src/run/api.js";
import type { Measurement } from "./measure.js";

const PLAYERS: Record<string, EvaluationOptions> = {
  "The walkthroughs": { agent: "walkthrough", maxSteps: 2000 },
  "Random play of the classics": { agent: "random" },
  "Uncharted's solutions": { agent: "walkthrough", suite: ["uncharted"] },
  "The explorer": { agent: "explorer", suite: ["uncharted"] },
  "Random play of Uncharted": { agent: "random", suite: ["uncharted"] },
};

export async function benchForeknowledge(): Promise<Measurement[]> {
  const folder = mkdtempSync(join(tmpdir(), "textquests-bench-"));
  const db = join(folder, "bench.db");
  const measurements: Measurement[] = [];
  for (const [name, options] of Object.entries(PLAYERS)) {
    const { run } = await evaluate({ ...options, db });
    const totals = (await show(run.name, { db })).episodes.map(({ diagnosis }) => diagnosis?.total);
    const marks = totals.map((total) => total?.foreknowledge ?? 0);
    const steps = sum(totals.map((total) => total?.steps ?? 0));
    const unit = `of ${steps} commands, in ${marks.filter(Boolean).length} of ${marks.length} games`;
    measurements.push({ name, value: sum(marks), unit });
  }
  rmSync(folder, { recursive: true });
  return measurements;
}
