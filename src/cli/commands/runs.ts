import type { Command } from "commander";
import { dollars, textTable } from "../../core/text.js";
import type { ListedRun } from "../../report/results.js";
import { runs } from "../../run/api.js";
import { printsResult } from "../options.js";
import type { Definition } from "../program.js";

export const group: Definition["group"] = "Read the results";

export function define(command: Command): void {
  command.description("list the stored runs");
  printsResult(command, async (options) => ({ runs: await runs(options) }), listText);
}

function listText({ runs: listed }: { runs: ListedRun[] }): string {
  if (listed.length === 0) return "No runs yet. Try: textquests run --agent walkthrough --games saltmarsh";
  const rows = listed.map((run) => [
    String(run.id),
    run.name,
    run.player,
    run.agent,
    run.origin.kind + (run.imported ? ", imported" : ""),
    run.createdAt.slice(0, 16).replace("T", " "),
    `${run.finished} of ${run.planned}`,
    String(run.steps),
    dollars(run.costUsd),
  ]);
  return textTable(
    [["Id", "Name", "Player", "Agent", "Origin", "Begun (UTC)", "Finished", "Steps", "Cost"], ...rows],
    6,
  );
}
