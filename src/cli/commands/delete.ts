import { createInterface } from "node:readline";
import type { Command } from "commander";
import { InputError } from "../../core/errors.js";
import { dollars, plural, printable } from "../../core/text.js";
import type { ListedRun } from "../../report/results.js";
import { type DatabaseOptions, deleteRun } from "../../run/api.js";
import { dbOption, given } from "../options.js";
import { tell } from "../output.js";
import type { Definition } from "../program.js";

export const group: Definition["group"] = "Keep and share";

export function define(command: Command): void {
  command
    .description("delete a run permanently, and free its space")
    .argument("<run>", "a run's name or id")
    .option("-y, --yes", "do not ask for confirmation")
    .addOption(dbOption())
    .action(async (name: string) => {
      const { yes, ...options } = given<DatabaseOptions & { yes?: boolean }>(command);
      if (!(await deleteRun(name, { ...options, confirm: (run) => yes ?? ask(run) })))
        throw new InputError("Nothing was deleted. Answer yes, or give --yes.");
      tell(`Deleted ${name}.`);
    });
}

async function ask({ name, steps, costUsd }: ListedRun): Promise<boolean> {
  process.stderr.write(
    printable(`Delete ${name} (${plural(steps, "step")}, cost ${dollars(costUsd)}) permanently? [y/N] `),
  );
  for await (const answer of createInterface({ input: process.stdin })) return /^\s*y(es)?\s*$/i.test(answer);
  tell("");
  return false;
}
