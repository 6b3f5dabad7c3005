import type { Command } from "commander";
import { compareRuns } from "../report/leaderboard/compare.js";
import { comparisonText } from "../report/leaderboard/compare-text.js";
import { withStore } from "./database.js";
import { atStepOption } from "./leaderboard.js";
import { dbOption, jsonOption } from "./options.js";
import { print, printJson } from "./output.js";

export function addCompare(program: Command): void {
  program
    .command("compare")
    .description("give the difference between two runs, game by game, and say if it is noise")
    .argument("<a>", "a run's name or id")
    .argument("<b>", "another")
    .addOption(atStepOption())
    .addOption(dbOption())
    .addOption(jsonOption())
    .action((a: string, b: string, options: { atStep?: number; db: string; json?: boolean }) =>
      withStore(options.db, (store) => {
        const comparison = compareRuns(store, a, b, options.atStep ?? null);
        if (options.json) printJson(comparison);
        else print(comparisonText(comparison));
      }),
    );
}
