import { type Command, Option } from "commander";
import { csvText } from "../../report/leaderboard/csv.js";
import { markdownText, terminalText } from "../../report/leaderboard/tables.js";
import { type BoardOptions, leaderboard } from "../../run/api.js";
import { atStepOption, dbOption, given, jsonOption, path } from "../options.js";
import { print, printJson, tell } from "../output.js";
import type { Definition } from "../program.js";

export const group: Definition["group"] = "Read the results";

const FORMATS = { table: terminalText, markdown: markdownText, csv: csvText };

export function define(command: Command): void {
  command
    .description("rank the complete runs, with 95% intervals")
    .argument("[runs...]", "names or ids; all runs by default")
    .addOption(
      new Option("--format <format>", "how to print it")
        .choices([...Object.keys(FORMATS), "json"])
        .default("table"),
    )
    .addOption(jsonOption().conflicts("format"))
    .option("--html <dir>", "also write a site, with charts and replays", path)
    .addOption(atStepOption())
    .addOption(dbOption())
    .action(async (runs: string[]) => {
      const {
        json,
        format = "table",
        ...options
      } = given<BoardOptions & { format?: keyof typeof FORMATS | "json" }>(command);
      const boards = await leaderboard({ ...options, runs });
      if (json || format === "json") printJson(boards);
      else print(FORMATS[format](boards));
      if (boards.site) tell(`The site is at ${boards.site}`);
    });
}
