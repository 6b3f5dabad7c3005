import type { Command } from "commander";
import { MAX_STEPS } from "../core/record-schema.js";
import { type Amendments, amend, storeAmended } from "../run/resume.js";
import { lockRun } from "../store/lock.js";
import { findRun } from "../store/runs.js";
import { withStore } from "./database.js";
import { concurrencyOption, costLimit, drive, maxCostOption, prepare } from "./drive.js";
import { dbOption, integer, jsonOption } from "./options.js";

interface ResumeOptions extends Pick<Amendments, "maxSteps" | "baseUrl"> {
  maxCost?: number;
  concurrency: number;
  db: string;
  json?: boolean;
}

export function addResume(program: Command): void {
  program
    .command("resume")
    .description("go on with a run from its last committed steps")
    .argument("<run>", "a run's name or id")
    .option("--max-steps <n>", "raise the step limit", integer(1, MAX_STEPS))
    .option("--base-url <url>", "the server's new address, if it has moved")
    .addOption(maxCostOption())
    .addOption(concurrencyOption())
    .addOption(dbOption())
    .addOption(jsonOption())
    .action((name: string, options: ResumeOptions) =>
      withStore(options.db, async (store) => {
        const stored = findRun(store, name);
        const unlock = lockRun(store, stored);
        const run = amend(stored, { ...options, maxCostUsd: costLimit(options.maxCost) });
        const connection = await prepare(run.settings, run.maxCostUsd);
        storeAmended(store, stored, run);
        await drive(store, [{ run, connection }], options);
        unlock();
      }),
    );
}
