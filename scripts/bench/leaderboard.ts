// The whole `leaderboard` command, and `view` as far as its front page, start-up included, on 100 runs of 25 games and 500 steps.

import { once } from "node:events";
import { join } from "node:path";
import { pick, seededRandom } from "../../src/core/random.js";
import { plannedEpisodes } from "../../src/core/record.js";
import { evaluate } from "../../src/index.js";
import { addEpisode } from "../../src/store/episodes.js";
import { addRun } from "../../src/store/runs.js";
import { Store } from "../../src/store/store.js";
import { cliJson, startCli } from "../../test/support/cli.js";
import { startFakeProvider } from "../../test/support/fake-provider.js";
import { inScratchFolder } from "./command.js";
import type { Measurement } from "./measure.js";

const RUNS = 100;
const GAMES = 25;
const STEPS = 500;
const TRIES = 3;
const ACTIONS = ["north", "south", "east", "west", "look", "take all", "inventory"];

async function playOne(db: string) {
  const random = seededRandom(1);
  const reply = (): string => JSON.stringify({ reasoning: "Exploring.", action: pick(ACTIONS, random) });
  const server = await startFakeProvider(reply, { keepRequests: false });
  try {
    const baseUrl = server.baseUrlFor("local");
    const model = { provider: "local", name: "scripted", baseUrl, price: { input: 1, output: 4 } };
    return await evaluate({ db, model, games: ["saltmarsh"], maxSteps: STEPS });
  } finally {
    await server.close();
  }
}

/** One real episode, copied under 25 games' names into each of 100 runs. */
async function fill(db: string): Promise<string[]> {
  const { run, episodes } = await playOne(db);
  const [[episode], [game]] = [episodes, run.settings.games];
  if (episode?.steps !== STEPS || !game) throw new Error("The episode to copy did not reach its limit.");
  const games = Array.from({ length: GAMES }, (_, index) => ({ ...game, name: `game-${index}` }));
  const settings = { ...run.settings, games };

  const store = Store.open(db);
  const columnsOf = (table: string): string[] =>
    store.sql<string>("SELECT name FROM pragma_table_info(?)").pluck().all(table);
  const copy = (table: string): string => {
    // Figures differ between episodes, since equal ones need no bootstrap.
    const varied = game.metrics.map((metric) => `'${metric}', step * (@id * 37 % 101) / ${STEPS}`);
    const vary = (name: string): string => (name === "figures" ? `json_object(${varied})` : name);
    const values = columnsOf(table).slice(1).map(vary);
    return `INSERT INTO ${table} SELECT @id, ${values} FROM ${table} WHERE episode_id = ${episode.id}`;
  };
  const totals = columnsOf("episodes").slice(columnsOf("episodes").indexOf("ending"));
  const statements = [
    copy("steps"),
    copy("calls"),
    `UPDATE episodes SET (${totals}) = (SELECT ${totals} FROM episodes WHERE id = ${episode.id}) WHERE id = @id`,
  ];
  const names = Array.from({ length: RUNS }, (_, index) => `copy-${index}`);
  for (const name of names) {
    store.write(() => {
      const copied = addRun(store, { ...run, name, settings });
      for (const key of plannedEpisodes(settings)) {
        const id = BigInt(addEpisode(store, copied.id, key, []));
        for (const statement of statements) store.sql(statement).run({ id });
      }
    });
  }
  store.close();
  return names;
}

async function bestSeconds(args: string[]): Promise<number> {
  let best = Infinity;
  for (let attempt = 0; attempt < TRIES; attempt++) {
    const start = performance.now();
    const { boards } = await cliJson(["leaderboard", ...args]);
    best = Math.min(best, (performance.now() - start) / 1000);
    const rows: { results: { figures: { progress: { interval: unknown } } }[] }[] =
      boards[0].rankings[0].rows;
    if (rows.filter(({ results }) => results[0]?.figures.progress.interval).length !== RUNS) {
      throw new Error("The leaderboard did not rank every run with an interval.");
    }
  }
  return best;
}

/** From the start of the process to the last byte of the front page. */
async function bestViewSeconds(args: string[]): Promise<number> {
  let best = Infinity;
  for (let attempt = 0; attempt < TRIES; attempt++) {
    const start = performance.now();
    const { child, done } = startCli(["view", "--port", "0", ...args]);
    try {
      const [url] = await once(child.stdout, "data");
      const page = await (await fetch(url.trim())).text();
      best = Math.min(best, (performance.now() - start) / 1000);
      if (page.match(/href="replays\//g)?.length !== RUNS * GAMES)
        throw new Error("The front page did not link to every episode.");
    } finally {
      child.kill();
      await done;
    }
  }
  return best;
}

export const benchLeaderboard = (): Promise<Measurement[]> =>
  inScratchFolder(async (folder) => {
    const db = join(folder, "bench.db");
    const args = [...(await fill(db)), "--db", db];
    return [
      { name: "leaderboard of 100 runs (1.25 million steps)", value: await bestSeconds(args), unit: "s" },
      { name: "view of them, to its front page", value: await bestViewSeconds(args), unit: "s" },
      {
        name: "leaderboard with --at-step 250",
        value: await bestSeconds([...args, "--at-step", "250"]),
        unit: "s",
      },
    ];
  });
