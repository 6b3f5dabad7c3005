import type { Command } from "commander";
import { plural } from "../../core/text.js";
import { merge } from "../../run/api.js";
import type { Merged } from "../../run/records/merge.js";
import { printsResult } from "../options.js";
import type { Definition } from "../program.js";

export const group: Definition["group"] = "Keep and share";

export function define(command: Command): void {
  command
    .description("copy the runs of other databases, such as shards, into --db")
    .argument("<databases...>");
  printsResult(
    command,
    async (options, paths: string[]) => ({ merged: await merge(paths, options) }),
    ({ merged }) => merged.map(describe).join("\n"),
  );
}

function describe({ source, run, added, extended, unchanged }: Merged): string {
  return `${run} from ${source}: ${plural(added, "episode")} added, ${extended} extended, ${unchanged} already there`;
}
