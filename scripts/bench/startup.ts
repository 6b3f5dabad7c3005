// How long the built command takes to start, beside a Node that has nothing to run.
import { execFileSync } from "node:child_process";
import { packagePath } from "../../src/core/files.js";
import { type Measurement, median } from "./measure.js";

const ROUNDS = 41;

function elapsedMs(...args: string[]): number {
  const start = performance.now();
  execFileSync(process.execPath, args);
  return performance.now() - start;
}

export async function benchStartup(): Promise<Measurement[]> {
  const rounds = Array.from({ length: ROUNDS }, () => ({
    ours: elapsedMs(packagePath("dist", "cli", "main.js"), "--version"),
    bare: elapsedMs("--eval", "0"),
  }));
  return [
    { name: "`textquests --version`", value: median(rounds.map(({ ours }) => ours)), unit: "ms" },
    { name: "`node --eval 0`", value: median(rounds.map(({ bare }) => bare)), unit: "ms" },
    {
      name: "The first over the second (target: at most 2.5)",
      value: median(rounds.map(({ ours, bare }) => ours / bare)),
      unit: "times",
    },
  ];
}
