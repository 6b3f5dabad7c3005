import { type Command, Option } from "commander";
import { FORMATS, type Format, leaderboardText } from "../../report/leaderboard/render/formats.js";
import { type LeaderboardOptions, leaderboard } from "../../run/api.js";
import { atStepOption, dbOption, given, jsonOption, path, quotedOption, unsealOption } from "../options.js";
import { print, printJson, tell } from "../output.js";
import type { Definition } from "../program.js";

export const group: Definition["group"] = "Read the results";

export function define(command: Command): void {
  command
    .description("rank the complete runs, with 95% intervals")
    .argument("[runs...]", "names or ids; all runs by default")
    .addOption(
      new Option("--format <format>", "the output format")
        .choices([...Object.keys(FORMATS), "json"])
        .default("table"),
    )
    .addOption(jsonOption().conflicts("format"))
    .option("--methods", "add a methods paragraph to each table (always on in markdown, latex and json)")
    .option("--order-by <tag>", "list the players in the order of a tag, such as step")
    .addOption(quotedOption())
    .option("--html <dir>", "also write a web site, with charts and replays", path)
    .addOption(unsealOption())
    .addOption(atStepOption())
    .addOption(dbOption())
    .action(async (runs: string[]) => {
      const {
        json,
        format = "table",
        methods,
        ...options
      } = given<LeaderboardOptions & { format?: Format | "json"; methods?: boolean }>(command);
      const boards = await leaderboard({ ...options, runs });
      if (json || format === "json") printJson(boards);
      else print(leaderboardText(boards, { format, methods }));
      if (boards.site) tell(`The site is at ${boards.site}`);
    });
}
