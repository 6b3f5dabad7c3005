import type { Command } from "commander";
import { comparisonText } from "../../report/leaderboard/compare/text.js";
import { type CompareOptions, compare } from "../../run/api.js";
import { amount, atStepOption, dbOption, given, jsonOption, unsealOption } from "../options.js";
import { printAs } from "../output.js";
import type { Definition } from "../program.js";

export const group: Definition["group"] = "Read the results";

export function define(command: Command): void {
  command
    .description("give the difference between two runs, game by game, and say if it is noise")
    .argument("<a>", "a run's name or id")
    .argument("<b>", "another")
    .option("--gap <size>", "say how many repeats would detect this gap in the ranking metric", amount)
    .addOption(unsealOption())
    .addOption(atStepOption())
    .addOption(dbOption())
    .addOption(jsonOption())
    .action(async (a: string, b: string) => {
      const { json, ...options } = given<CompareOptions>(command);
      printAs(json, await compare(a, b, options), comparisonText);
    });
}
