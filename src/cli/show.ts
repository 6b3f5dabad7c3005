import type { Command } from "commander";
import { resultsJson, resultsText } from "../report/results.js";
import { diagnose } from "../scoring/diagnostics.js";
import { servedModels } from "../store/calls.js";
import { episodesOf } from "../store/episodes.js";
import { findRun } from "../store/runs.js";
import { stepsOf } from "../store/steps.js";
import { withStore } from "./database.js";
import { dbOption, jsonOption } from "./options.js";
import { print, printJson } from "./output.js";

export function addShow(program: Command): void {
  program
    .command("show")
    .description("show a run's results, episode by episode")
    .argument("<run>", "a run's name or id")
    .addOption(dbOption())
    .addOption(jsonOption())
    .action((name: string, options: { db: string; json?: boolean }) =>
      withStore(options.db, (store) => {
        const run = findRun(store, name);
        const episodes = episodesOf(store, run.id).map((episode) => ({
          ...episode,
          diagnosis: diagnose(stepsOf(store, episode.id)),
        }));
        if (options.json) printJson(resultsJson(run, episodes, servedModels(store, run.id)));
        else print(resultsText(run, episodes, servedModels(store, run.id)));
      }),
    );
}
