import type { Command } from "commander";
import { plural } from "../core/text.js";
import { rescoreRun } from "../run/records/rescore.js";
import { SCORER_VERSION } from "../scoring/steps.js";
import { lockRun } from "../store/lock.js";
import { findRun, listRuns } from "../store/runs.js";
import { withStore } from "./database.js";
import { dbOption, jsonOption } from "./options.js";
import { print, printJson } from "./output.js";

export function addRescore(program: Command): void {
  program
    .command("rescore")
    .description("score stored runs again with today's labels, with no model")
    .argument("[runs...]", "names or ids (default: every run)")
    .addOption(dbOption())
    .addOption(jsonOption())
    .action((names: string[], { db, json }: { db: string; json?: boolean }) =>
      withStore(db, (store) => {
        const runs = (names.length > 0 ? names.map((name) => findRun(store, name)) : listRuns(store)).map(
          (run) => {
            const unlock = lockRun(store, run);
            const changed = rescoreRun(store, run);
            unlock();
            if (!json)
              print(`${run.name}: scored by scorer ${SCORER_VERSION}; ${plural(changed, "episode")} changed`);
            return { run: run.name, scorer: SCORER_VERSION, changed };
          },
        );
        if (json) printJson({ runs });
      }),
    );
}
