import { dirname, join } from "node:path";
import type { Command } from "commander";
import { InputError } from "../../core/errors.js";
import { KITCHEN_SUITES } from "../../environments/kitchen/index.js";
import { terminalText } from "../../report/leaderboard/render/tables.js";
import { evaluate, leaderboard, resume, runs } from "../../run/api.js";
import { databasePath } from "../../store/open.js";
import { dbOption } from "../options.js";
import { print, tell } from "../output.js";
import type { Definition } from "../program.js";

export const group: Definition["group"] = "Begin";

const BASELINES = [
  { name: "demo-walkthrough", agent: "walkthrough", suite: ["bundled"] },
  { name: "demo-random", agent: "random", suite: ["bundled"], repeats: 5 },
  { name: "demo-explorer", agent: "explorer", suite: ["uncharted"], worldsPerLevel: 2 },
  { name: "demo-random-uncharted", agent: "random", suite: ["uncharted"], worldsPerLevel: 2 },
  { name: "demo-kitchen", agent: "walkthrough", suite: KITCHEN_SUITES },
];

export function define(command: Command): void {
  command
    .description("evaluate the baselines on the games that need no download, and write the site")
    .addOption(dbOption())
    .action(async ({ db }: { db: string }) => {
      const stored = (await runs({ db })).map(({ name }) => name);
      for (const baseline of BASELINES) {
        tell(`Run ${baseline.name}: the ${baseline.agent} baseline on ${baseline.suite.join(", ")}`);
        const { stopped } = await (stored.includes(baseline.name)
          ? resume(baseline.name, { db })
          : evaluate({ ...baseline, db }));
        if (stopped) throw new InputError(stopped.message);
      }
      print(`\n${terminalText(await leaderboard({ db, runs: BASELINES.map(({ name }) => name) }))}`);
      const { site } = await leaderboard({
        db,
        html: join(dirname(databasePath(db)), "site"),
        onWarning: tell,
      });
      print(`\nThe runs are in ${db}.\nThe site is at ${site}`);
    });
}
