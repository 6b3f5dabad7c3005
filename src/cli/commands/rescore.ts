import type { Command } from "commander";
import { plural } from "../../core/text.js";
import { type MovedOptions, rescore } from "../../run/api.js";
import { dbOption, given, jsonOption, movedOption } from "../options.js";
import { printAs } from "../output.js";
import type { Definition } from "../program.js";

export const group: Definition["group"] = "Keep and share";

export function define(command: Command): void {
  command
    .description("score stored runs again with today's labels, with no model")
    .argument("[runs...]", "names or ids (default: every run)")
    .addOption(movedOption())
    .addOption(dbOption())
    .addOption(jsonOption())
    .action(async (names: string[]) => {
      const { json, ...options } = given<MovedOptions>(command);
      printAs(json, { runs: await rescore(names, options) }, ({ runs }) =>
        runs
          .map(
            ({ run, scorer, changed }) =>
              `${run}: scored by scorer ${scorer}; ${plural(changed, "episode")} changed`,
          )
          .join("\n"),
      );
    });
}
