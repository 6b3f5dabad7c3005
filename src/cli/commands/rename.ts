import type { Command } from "commander";
import { type DatabaseOptions, rename } from "../../run/api.js";
import { dbOption, given } from "../options.js";
import { tell } from "../output.js";
import type { Definition } from "../program.js";

export const group: Definition["group"] = "Keep and share";

export function define(command: Command): void {
  command
    .description("rename a run")
    .argument("<run>", "a run's name or id")
    .argument("<name>", "its new name")
    .addOption(dbOption())
    .action(async (name: string, newName: string) => {
      await rename(name, newName, given<DatabaseOptions>(command));
      tell(`Renamed ${name} to ${newName}.`);
    });
}
