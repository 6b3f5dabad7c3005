import { type Command, Option } from "commander";
import { plural } from "../../core/text.js";
import { exportRun } from "../../run/api.js";
import { EXPORT_FORMATS } from "../../run/records/export.js";
import { rewardOptions } from "../game-options.js";
import { dbOption, given, integer, path, unsealOption } from "../options.js";
import { tell } from "../output.js";
import type { Definition } from "../program.js";

export const group: Definition["group"] = "Keep and share";

export function define(command: Command): void {
  command
    .description("write a run to one portable file")
    .argument("<run>", "a run's name or id")
    .option(
      "-o, --out <path>",
      "the file, or the folder for --format reference or inspect (default: stdout if redirected, else named after the run)",
      path,
    )
    .addOption(
      new Option(
        "--format <format>",
        "reference is the TextQuests paper's, chat is training data, inspect is an Inspect log, and steps is for analysis",
      )
        .choices(EXPORT_FORMATS)
        .default("textquests"),
    )
    .addOption(unsealOption())
    .addOption(dbOption())
    .optionsGroup("For --format chat:")
    .option("--wins-only", "export only the episodes that were won")
    .option("--window <steps>", "split each episode into conversations of this many steps", integer(1));
  rewardOptions(command)
    .optionsGroup("Options:")
    .action(async (name: string) => {
      const options = given<NonNullable<Parameters<typeof exportRun>[1]>>(command);
      const isFolder = options.format === "reference";
      const out = isFolder || process.stdout.isTTY ? undefined : process.stdout;
      const written = await exportRun(name, { out, ...options });
      if (written.path)
        tell(`Wrote ${isFolder ? `${plural(written.files, "file")} to ` : ""}${written.path}`);
    });
}
