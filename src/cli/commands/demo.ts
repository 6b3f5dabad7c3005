import { dirname, join } from "node:path";
import type { Command } from "commander";
import { mean } from "../../core/collections.js";
import { InputError } from "../../core/errors.js";
import type { Episode } from "../../core/record.js";
import { textTable, wrapped } from "../../core/text.js";
import { type EvaluationOptions, evaluate, leaderboard, replay, resume, runs } from "../../run/api.js";
import { databasePath } from "../../store/open.js";
import { dbOption } from "../options.js";
import { print, tell } from "../output.js";
import type { Definition } from "../program.js";

export const group: Definition["group"] = "Begin";

const STORY = { name: "demo-walkthrough", agent: "walkthrough", games: ["saltmarsh"] };
const SHOWN_STEPS = 3;

const SHOWN_METRIC = "completion";
const WORLDS = { suite: ["uncharted"], levels: "1-4", worldsPerLevel: 3 };
const PLAYERS = {
  "A script that solves every puzzle": { name: "demo-explorer", agent: "explorer" },
  "The same script, but it forgets": {
    name: "demo-forgetful",
    agent: "explorer",
    agentOptions: { without: "recall" },
  },
  "Random commands": { name: "demo-random-uncharted", agent: "random" },
};

export function define(command: Command): void {
  command
    .description("show a few turns of play and a small evaluation, with no API key or download")
    .addOption(dbOption())
    .action(async ({ db }: { db: string }) => {
      await played({ ...STORY, db });
      const { steps } = await replay(STORY.name, "saltmarsh", { db, to: SHOWN_STEPS });
      print(
        "A model reads a game's text and types a command, for hundreds of steps. A game begins like this:\n",
      );
      for (const { move, observation } of steps) {
        const lines = [
          ...(move ? [`> ${move.action}`] : []),
          ...observation.text.split("\n").map((line) => wrapped(line).join("\n")),
        ];
        print(`${lines.join("\n")}\n`);
      }

      const rows = [["Player", "Won", "Completion"]];
      for (const [label, player] of Object.entries(PLAYERS)) {
        const episodes = await played({ ...player, ...WORLDS, db });
        const won = episodes.filter(({ ending }) => ending === "won").length;
        const completion = mean(episodes.map(({ figures }) => figures[SHOWN_METRIC] ?? 0)) ?? 0;
        rows.push([label, `${won} of ${episodes.length}`, `${completion.toFixed(0)}%`]);
      }
      print(`Three scripted players, not models, on generated games:\n\n${textTable(rows)}\n`);

      const { site } = await leaderboard({
        db,
        html: join(dirname(databasePath(db)), "site"),
        onWarning: tell,
      });
      print(`For charts and a replay of each game, open ${site}`);
      print("Next, play a game yourself: npx textquests play saltmarsh");
    });
}

/** Plays a run, unless an earlier demo has. */
async function played(
  options: EvaluationOptions & { name: string; db: string },
): Promise<readonly Episode[]> {
  const { name, db } = options;
  const isStored = (await runs({ db })).some((run) => run.name === name);
  const { stopped, episodes } = await (isStored ? resume(name, { db }) : evaluate(options));
  if (stopped) throw new InputError(stopped.message);
  return episodes;
}
