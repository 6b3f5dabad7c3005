import type { Command } from "commander";
import { plannedEpisodes } from "../core/record.js";
import { MAX_STEPS } from "../core/record-schema.js";
import { plural } from "../core/text.js";
import { prepare } from "../run/prepare.js";
import { amend, storeAmended } from "../run/resume.js";
import { episodesOf } from "../store/episodes.js";
import { lockRun } from "../store/lock.js";
import { findRun } from "../store/runs.js";
import { withStore } from "./database.js";
import { concurrencyOption, costLimit, drive, maxCostOption } from "./drive.js";
import { dbOption, integer, jsonOption } from "./options.js";
import { tell } from "./output.js";
import {
  type ConnectionOptions,
  chosenConnection,
  connectionOptions,
  environmentWithKeys,
} from "./player-options.js";

interface ResumeOptions extends ConnectionOptions {
  maxSteps?: number;
  maxOutputTokens?: number;
  maxCost?: number;
  concurrency: number;
  db: string;
  json?: boolean;
}

export function addResume(program: Command): void {
  const command = program
    .command("resume")
    .description("go on with a run from its last committed steps")
    .argument("<run>", "a run's name or id")
    .option("--max-steps <n>", "raise the step limit", integer(1, MAX_STEPS))
    .option(
      "--max-output-tokens <n>",
      "change the cap on a reply, if no reply so far has reached it",
      integer(1),
    );
  connectionOptions(command)
    .addOption(maxCostOption())
    .addOption(concurrencyOption())
    .addOption(dbOption())
    .addOption(jsonOption())
    .action((name: string, options: ResumeOptions) =>
      withStore(options.db, async (store) => {
        const stored = findRun(store, name);
        const unlock = lockRun(store, stored);
        const { maxSteps, maxCost } = options;
        const run = amend(store, stored, {
          maxSteps,
          maxCostUsd: costLimit(maxCost),
          maxOutputTokens: options.maxOutputTokens,
          connection: chosenConnection(options),
        });
        const connection = await prepare(run.settings, run.maxCostUsd, environmentWithKeys());
        storeAmended(store, stored, run);
        await drive(store, [{ run, connection }], options);
        unlock();
        const elsewhere = plannedEpisodes(run.settings).length - episodesOf(store, run.id).length;
        if (elsewhere > 0)
          tell(`\nOther shards hold ${plural(elsewhere, "episode")} of this run. Merge them to finish it.`);
      }),
    );
}
