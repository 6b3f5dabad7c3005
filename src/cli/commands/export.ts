import { type Command, Option } from "commander";
import { plural } from "../../core/text.js";
import { type DatabaseOptions, exportRun } from "../../run/api.js";
import { EXPORT_FORMATS, type ExportTarget } from "../../run/records/export-file.js";
import { dbOption, given, path } from "../options.js";
import { tell } from "../output.js";
import type { Definition } from "../program.js";

export const group: Definition["group"] = "Keep and share";

export function define(command: Command): void {
  command
    .description("write a run to one portable file")
    .argument("<run>", "a run's name or id")
    .option(
      "-o, --out <path>",
      "the file, or the folder for --format reference (default: stdout if redirected, else named after the run)",
      path,
    )
    .addOption(
      new Option("--format <format>", "ours, or the TextQuests harness's")
        .choices(EXPORT_FORMATS)
        .default("textquests"),
    )
    .addOption(dbOption())
    .action(async (name: string) => {
      const options = given<DatabaseOptions & ExportTarget>(command);
      const isFolder = options.format === "reference";
      const written = await exportRun(name, {
        out: isFolder || process.stdout.isTTY ? undefined : process.stdout,
        ...options,
      });
      if (written.path)
        tell(`Wrote ${isFolder ? `${plural(written.files, "file")} to ` : ""}${written.path}`);
    });
}
