import type { Command } from "commander";
import type { Comparison } from "../../report/leaderboard/compare/compare.js";
import { reasonsToFail } from "../../report/leaderboard/compare/gate.js";
import { comparisonText } from "../../report/leaderboard/compare/text.js";
import { type CompareOptions, compare } from "../../run/api.js";
import { amount, atStepOption, printsResult, unsealOption } from "../options.js";
import { tell } from "../output.js";
import type { Definition } from "../program.js";

export const group: Definition["group"] = "Read the results";

export function define(command: Command): void {
  command
    .description("compare two runs game by game, and test whether the gap is significant")
    .argument("<a>", "a run's name or id")
    .argument("<b>", "another run")
    .option("--gap <size>", "estimate the repeats needed to detect this gap in the ranking metric", amount)
    .option("--fail-if-worse", "exit with 1 if b ranks significantly below a, or if the runs cannot tell")
    .addOption(unsealOption())
    .addOption(atStepOption());
  printsResult(command, compareAndGate, comparisonText);
}

async function compareAndGate(
  { failIfWorse, ...options }: CompareOptions & { failIfWorse?: boolean },
  a: string,
  b: string,
): Promise<Comparison> {
  const comparison = await compare(a, b, options);
  for (const reason of failIfWorse ? reasonsToFail(comparison) : []) {
    tell(`failed: ${reason}`);
    process.exitCode = 1;
  }
  return comparison;
}
