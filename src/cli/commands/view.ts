import { once } from "node:events";
import { existsSync } from "node:fs";
import type { Command } from "commander";
import { readQuotations } from "../../report/leaderboard/quoted.js";
import { type ViewOptions, view } from "../../serve/view/index.js";
import { databasePath } from "../../store/open.js";
import { atStepOption, dbOption, integer, path, unsealOption } from "../options.js";
import { outliveReader, print, tell } from "../output.js";
import type { Definition } from "../program.js";

export const group: Definition["group"] = "Read the results";

export function define(command: Command): void {
  command
    .description("serve the site from the database, and follow runs as they play")
    .argument("[runs...]", "names or ids; all runs by default")
    .option("--port <n>", "0 picks a free one", integer(0, 65_535), 8400)
    .option("--quoted <file>", "a CSV file of published results, to show beside ours and not rank", path)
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
        tell(`There is no database at ${options.db} yet. Its runs will be shown once there is.`);
      tell("Open that address in a browser. Ctrl-C stops the server.");
      await stopped;
      close();
    });
}
