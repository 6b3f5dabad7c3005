import type { Command } from "commander";
import { plannedEpisodes, playerLabel, type Run, type Spend } from "../core/record.js";
import { dollars, textTable } from "../core/text.js";
import { totalSpend } from "../scoring/totals.js";
import { episodesOf } from "../store/episodes.js";
import { listRuns } from "../store/runs.js";
import type { Store } from "../store/store.js";
import { withStoreOrEmpty } from "./database.js";
import { dbOption, jsonOption } from "./options.js";
import { print, printJson } from "./output.js";

interface Listed extends Omit<Run, "settings">, Spend {
  player: string;
  agent: string;
  planned: number;
  finished: number;
  steps: number;
}

function listed(store: Store, run: Run): Listed {
  const { settings, ...identity } = run;
  const episodes = episodesOf(store, run.id);
  return {
    ...identity,
    player: playerLabel(run),
    agent: settings.agent.name,
    planned: plannedEpisodes(settings).length,
    finished: episodes.filter(({ ending }) => ending !== null).length,
    steps: episodes.reduce((sum, { steps }) => sum + steps, 0),
    ...totalSpend(episodes),
  };
}

export function addRuns(program: Command): void {
  program
    .command("runs")
    .description("list the stored runs")
    .addOption(dbOption())
    .addOption(jsonOption())
    .action(async ({ db, json }: { db: string; json?: boolean }) => {
      const runs = await withStoreOrEmpty(db, (store) => listRuns(store).map((run) => listed(store, run)));
      if (json) return printJson({ runs });
      if (runs.length === 0)
        return print("No runs yet. Try: textquests run --agent walkthrough --games saltmarsh");
      const rows = runs.map((run) => [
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
      print(
        textTable(
          [["Id", "Name", "Player", "Agent", "Origin", "Begun (UTC)", "Finished", "Steps", "Cost"], ...rows],
          6,
        ),
      );
    });
}
