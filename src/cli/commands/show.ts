import type { Command } from "commander";
import { resultsText } from "../../report/results-text.js";
import { type DatabaseOptions, show } from "../../run/api.js";
import { dbOption, given, jsonOption } from "../options.js";
import { printAs } from "../output.js";
import type { Definition } from "../program.js";

export const group: Definition["group"] = "Read the results";

export function define(command: Command): void {
  command
    .description("show a run's results, episode by episode")
    .argument("<run>", "a run's name or id")
    .addOption(dbOption())
    .addOption(jsonOption())
    .action(async (name: string) => {
      const { json, ...options } = given<DatabaseOptions>(command);
      printAs(json, await show(name, options), resultsText);
    });
}
