import type { Command } from "commander";
import { plural } from "../../core/text.js";
import { importRuns } from "../../run/api.js";
import type { Imported } from "../../run/records/import.js";
import { dbFlag } from "../../store/open.js";
import { printsResult } from "../options.js";
import type { Definition } from "../program.js";

export const group: Definition["group"] = "Keep and share";

const LISTED_STEPS = 10;

export function define(command: Command): void {
  command
    .description("import exported runs, or result files of the TextQuests paper's harness")
    .argument("<paths...>", "files, or folders of them")
    .option("--name <run>", "the name to give the run");
  printsResult(
    command,
    async (options, paths: string[]) => ({ runs: await importRuns(paths, options) }),
    ({ runs }) => runs.map((run) => describe(run, command.opts().db)).join("\n"),
  );
}

function describe({ run, episodes, discrepancies }: Imported, db: string): string {
  return [
    `Imported ${run}: ${plural(episodes, "episode")}. Check it with: textquests verify ${run}${dbFlag(db)}`,
    ...discrepancies.map(({ episode, steps }) => {
      const listed = steps.slice(0, LISTED_STEPS).join(", ") + (steps.length > LISTED_STEPS ? ", …" : "");
      return `warning: ${episode}: our game differs from the file at ${plural(steps.length, "step")}: ${listed}`;
    }),
  ].join("\n");
}
