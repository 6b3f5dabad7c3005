// How long the built command takes to start, beside a Node that has nothing to run.
import { execFileSync } from "node:child_process";
import { packagePath } from "../../src/core/files.js";
import type { Measurement } from "./measure.js";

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
  // Whatever else the machine does can only add to a time, so the least is the truest.
  const [ours, bare] = [
    Math.min(...rounds.map(({ ours }) => ours)),
    Math.min(...rounds.map(({ bare }) => bare)),
  ];
  return [
    { name: "`textquests --version`", value: ours, unit: "ms" },
    { name: "`node --eval 0`", value: bare, unit: "ms" },
    { name: "Ours ÷ Node’s", value: ours / bare, unit: "times" },
  ];
}
