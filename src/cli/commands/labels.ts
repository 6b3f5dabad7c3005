import type { Command } from "commander";
import { readLines } from "../../core/files.js";
import { textTable } from "../../core/text.js";
import { fictionFiles, loadFiction } from "../../environments/fiction/index.js";
import { type Changes, describeChanges } from "../../environments/fiction/labelling/changes.js";
import { checkLabels } from "../../environments/fiction/labelling/check.js";
import { writeNames } from "../../environments/fiction/labelling/resolve.js";
import { seedOption } from "../game-options.js";
import { integer, jsonOption } from "../options.js";
import { print, printJson, tell } from "../output.js";
import type { Definition } from "../program.js";

interface DiffOptions {
  at: number;
  commands?: string;
  seed: number;
  allRoutines?: boolean;
  json?: boolean;
}

export const group: Definition["group"] = "Serve and extend";

export function define(command: Command): void {
  const labels = command.description("tools for writing a game's checkpoints");

  labels
    .command("diff")
    .description("show the variables and objects that a step changes")
    .argument("<game>", "a game's name or folder")
    .argument("[actions...]", "actions to play after step --at of the walkthrough")
    .option("--at <step>", "a step of the walkthrough; with no actions, that step is shown", integer(0), 0)
    .option("--commands <file>", "take the actions from a file")
    .option("--all-routines", "also list the routines that earlier steps called")
    .addOption(seedOption())
    .addOption(jsonOption())
    .action((name: string, given: string[], options: DiffOptions) => {
      const game = loadFiction(name);
      const actions = options.commands ? readLines(options.commands) : given;
      const lead = options.at > 0 ? game.solution().slice(0, options.at) : [];
      const firstStep = lead.length + (actions.length > 0 ? 1 : 0);
      const steps = describeChanges(game, [...lead, ...actions], firstStep, options.seed);
      if (options.json) printJson({ steps });
      else print(steps.map((step) => formatChanges(step, options)).join("\n\n"));
    });

  labels
    .command("resolve")
    .description("resolve the names in a game's checkpoints to addresses in its story")
    .argument("<game>", "a game's name or folder")
    .action((name: string) => tell(`Wrote ${writeNames(fictionFiles(name))}`));

  labels
    .command("check")
    .description("test a game's labels on its walkthrough and on near misses")
    .argument("<game>", "a game's name or folder")
    .addOption(jsonOption())
    .action((name: string, options: { json?: boolean }) => {
      const report = checkLabels(loadFiction(name));
      if (report.problems.length > 0) process.exitCode = 1;
      if (options.json) return printJson(report);
      const rows = report.checkpoints.map(({ id, textStep, stateStep, action, milestone }) =>
        [id, textStep, stateStep, action, milestone].map((cell) => String(cell ?? "-")),
      );
      print(textTable([["Id", "Text at", "State at", "Action", "Milestone"], ...rows], 5));
      print(`\n${report.problems.join("\n") || "No problems."}`);
    });
}

function formatChanges(changes: Changes, { allRoutines }: DiffOptions): string {
  const sections = {
    globals: changes.globals,
    objects: changes.objects,
    markers: changes.markers,
    "routines, first call": changes.newRoutines,
    "other routines": allRoutines ? changes.routines : [],
  };
  return [
    `Step ${changes.step}: ${changes.action}`,
    changes.text,
    ...Object.entries(sections)
      .filter(([, items]) => items.length > 0)
      .map(([title, items]) => `  ${title}: ${items.join("; ")}`),
  ].join("\n");
}
