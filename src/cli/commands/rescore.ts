import type { Command } from "commander";
import { plural } from "../../core/text.js";
import { rescore } from "../../run/api.js";
import type { Rescored } from "../../run/records/rescore.js";
import { movedOption, printsResult } from "../options.js";
import type { Definition } from "../program.js";

export const group: Definition["group"] = "Keep and share";

export function define(command: Command): void {
  command
    .description("rescore stored runs with the current labels and scorer, without calling a model")
    .argument("[runs...]", "names or ids (default: every run)")
    .addOption(movedOption());
  printsResult(
    command,
    async (options, names: string[]) => ({ runs: await rescore(names, options) }),
    ({ runs }) => runs.map(describe).join("\n"),
  );
}

const describe = ({ run, scorer, changed }: Rescored): string =>
  `${run}: scored by scorer ${scorer}; ${plural(changed, "episode")} changed`;
