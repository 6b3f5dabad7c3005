import { once } from "node:events";
import { existsSync } from "node:fs";
import type { Command } from "commander";
import { readQuotations } from "../../report/leaderboard/quoted.js";
import { type ViewOptions, view } from "../../serve/view/index.js";
import { databasePath } from "../../store/open.js";
import { atStepOption, dbOption, integer, quotedOption, unsealOption } from "../options.js";
import { outliveReader, print, tell } from "../output.js";
import type { Definition } from "../program.js";

export const group: Definition["group"] = "Read the results";

export function define(command: Command): void {
  command
    .description("browse the leaderboard and replays, and follow runs as they play")
    .argument("[runs...]", "names or ids; all runs by default")
    .option("--port <n>", "the port; 0 picks a free one", integer(0, 65_535), 8400)
    .addOption(quotedOption())
    .addOption(unsealOption())
    .addOption(atStepOption())
    .addOption(dbOption())
    .action(async (runs: string[], options: Omit<ViewOptions, "quoted"> & { quoted?: string }) => {
      const quoted = options.quoted === undefined ? [] : readQuotations(options.quoted);
      const { url, close } = await view({ ...options, runs, quoted, onWarning: tell });
      const stopped = Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
      outliveReader();
      print(url);
      if (!existsSync(databasePath(options.db)))
        tell(`There is no database at ${options.db} yet. Runs will appear once it is created.`);
      tell("Open that address in a browser. Ctrl-C stops the server.");
      await stopped;
      close();
    });
}
