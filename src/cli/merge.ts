import { existsSync, realpathSync } from "node:fs";
import type { Command } from "commander";
import { plural } from "../core/text.js";
import { mergeStores } from "../run/records/merge.js";
import { Store } from "../store/store.js";
import { withStore } from "./database.js";
import { dbOption, jsonOption } from "./options.js";
import { print, printJson } from "./output.js";

export function addMerge(program: Command): void {
  program
    .command("merge")
    .description("copy the runs of other databases, such as shards, into --db")
    .argument("<databases...>")
    .addOption(dbOption())
    .addOption(jsonOption())
    .action(async (paths: string[], { db, json }: { db: string; json?: boolean }) => {
      // `merge results/*.db` names the target too.
      const isTarget = ({ path }: Store): boolean =>
        existsSync(db) && realpathSync(path) === realpathSync(db);
      const opened = paths.map((path) => Store.open(path));
      const sources = opened.filter((source) => !isTarget(source));
      const merged = await withStore(db, (target) => mergeStores(target, sources), { create: true });
      for (const source of opened) source.close();
      if (json) return printJson({ merged });
      for (const { source, run, added, extended, unchanged } of merged) {
        print(
          `${run} from ${source}: ${plural(added, "episode")} added, ${extended} extended, ${unchanged} already there`,
        );
      }
    });
}
