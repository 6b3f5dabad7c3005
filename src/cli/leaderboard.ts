import { type Command, InvalidArgumentError, Option } from "commander";
import { buildLeaderboard, leaderboardJson, TEXT_FORMATS } from "../report/leaderboard/index.js";
import { withStore, withStoreOrEmpty } from "./database.js";
import { dbOption, integer, jsonOption } from "./options.js";
import { print, printJson, tell } from "./output.js";

interface Options {
  format: keyof typeof TEXT_FORMATS | "json";
  json?: boolean;
  html?: string;
  atStep?: number;
  db: string;
}

/** An empty name, as from an unset shell variable, would scatter the site over the working folder. */
function folder(text: string): string {
  if (text === "") throw new InvalidArgumentError("Expected a folder.");
  return text;
}

export const atStepOption = (): Option =>
  new Option("--at-step <n>", "give the figures that this step limit would have").argParser(integer(1));

export function addLeaderboard(program: Command): void {
  program
    .command("leaderboard")
    .description("rank the complete runs, with 95% intervals")
    .argument("[runs...]", "names or ids; all runs by default")
    .addOption(
      new Option("--format <format>", "how to print it")
        .choices([...Object.keys(TEXT_FORMATS), "json"])
        .default("table"),
    )
    .addOption(jsonOption().conflicts("format"))
    .option("--html <dir>", "also write a site, with charts and replays", folder)
    .addOption(atStepOption())
    .addOption(dbOption())
    .action((runs: string[], { format, json, html, atStep, db }: Options) =>
      (runs.length > 0 ? withStore : withStoreOrEmpty)(db, async (store) => {
        const leaderboard = buildLeaderboard(store, { runs, atStep });
        if (json || format === "json") printJson(leaderboardJson(leaderboard));
        else print(TEXT_FORMATS[format](leaderboard));
        if (html === undefined) return;
        // The chart library takes longer to load than the leaderboard does to build.
        const { writeSite } = await import("../report/site/index.js");
        tell(`The site is at ${await writeSite(store, html, { runs, atStep })}`);
      }),
    );
}
