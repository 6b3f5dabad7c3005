import type { Command } from "commander";
import { comparisonText } from "../../report/leaderboard/compare/text.js";
import { compare } from "../../run/api.js";
import { amount, atStepOption, printsResult, unsealOption } from "../options.js";
import type { Definition } from "../program.js";

export const group: Definition["group"] = "Read the results";

export function define(command: Command): void {
  command
    .description("compare two runs game by game, and test whether the gap is significant")
    .argument("<a>", "a run's name or id")
    .argument("<b>", "another run")
    .option("--gap <size>", "estimate the repeats needed to detect this gap in the ranking metric", amount)
    .addOption(unsealOption())
    .addOption(atStepOption());
  printsResult(command, (options, a: string, b: string) => compare(a, b, options), comparisonText);
}
