import { dirname, join } from "node:path";
import type { Command } from "commander";
import { agentSpec } from "../agents/index.js";
import { plural } from "../core/text.js";
import { suiteGames } from "../environments/catalog.js";
import { KITCHEN_SUITES } from "../environments/kitchen/index.js";
import { leaderboardText } from "../report/leaderboard/index.js";
import { createRun } from "../run/create.js";
import { executeRun } from "../run/execute.js";
import { resolveSettings } from "../run/settings.js";
import { lockRun } from "../store/lock.js";
import { runNamed } from "../store/runs.js";
import { withStore } from "./database.js";
import { dbOption } from "./options.js";
import { print, tell } from "./output.js";

const BASELINES = [
  { name: "demo-walkthrough", agent: "walkthrough", suites: ["bundled"], repeats: 1 },
  { name: "demo-random", agent: "random", suites: ["bundled"], repeats: 5 },
  { name: "demo-kitchen", agent: "walkthrough", suites: KITCHEN_SUITES, repeats: 1 },
];

export function addDemo(program: Command): void {
  program
    .command("demo")
    .description("evaluate the baselines on the games that need no download, and write the site")
    .addOption(dbOption())
    .action(({ db }: { db: string }) =>
      withStore(
        db,
        async (store) => {
          for (const { name, agent, suites, repeats } of BASELINES) {
            const games = suites.flatMap(suiteGames);
            tell(`Run ${name}: the ${agent} baseline on ${plural(games.length, "game")}`);
            const run =
              runNamed(store, name) ??
              createRun(store, resolveSettings({ agent: agentSpec(agent), games, repeats }), { name });
            const unlock = lockRun(store, run);
            const stop = await executeRun(store, run).finally(unlock);
            if (stop) throw stop;
          }
          const selection = { runs: BASELINES.map(({ name }) => name) };
          print(`\n${leaderboardText(store, selection)}`);
          const { writeSite } = await import("../report/site/index.js");
          print(
            `\nThe runs are in ${db}.\nThe site is at ${await writeSite(store, join(dirname(db), "site"))}`,
          );
        },
        { create: true },
      ),
    );
}
