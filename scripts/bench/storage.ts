// Bytes a step in a database and an export, which should not grow with the length of the game.
import { statSync } from "node:fs";
import { join } from "node:path";
import { sum } from "../../src/core/collections.js";
import { exportRun } from "../../src/index.js";
import { inScratchFolder, timed } from "./command.js";
import type { Measurement } from "./measure.js";

const SUITES = ["uncharted", "rosetta"];

/** The explorer plays about as many steps in all at each level, so that an empty database's size weighs alike. */
function bytesPerStep(suite: string, level: number): Promise<{ database: number; export: number }> {
  return inScratchFolder(async (folder) => {
    const db = join(folder, "bench.db");
    const out = join(folder, "bench.jsonl");
    const run = `run --name bench --agent explorer --suite ${suite} --levels ${level} --worlds-per-level ${2 ** (10 - level)}`;
    const { output } = await timed<{ episodes: { steps: number }[] }>([...run.split(" "), "--db", db]);
    await exportRun("bench", { db, out });
    const steps = sum(output.episodes.map((episode) => episode.steps));
    return { database: statSync(db).size / steps, export: statSync(out).size / steps };
  });
}

export async function* benchStorage(): AsyncGenerator<Measurement> {
  for (const suite of SUITES) {
    const short = await bytesPerStep(suite, 7);
    const long = await bytesPerStep(suite, 10);
    for (const file of ["database", "export"] as const) {
      yield { name: `${suite}, ${file}, level 10`, value: long[file], unit: "bytes a step" };
      yield { name: `${suite}, ${file}, level 10 ÷ level 7`, value: long[file] / short[file], unit: "" };
    }
  }
}
