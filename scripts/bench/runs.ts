// Whole runs of the command line, against an instant server in another process.
import { fork } from "node:child_process";
import { once } from "node:events";
import { readdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { transcriptMessages } from "../../src/agents/index.js";
import { sum } from "../../src/core/collections.js";
import { loadGame } from "../../src/environments/catalog.js";
import { historyOf } from "../../src/scoring/steps.js";
import { runRecord } from "../../src/store/records.js";
import { findRun } from "../../src/store/runs.js";
import { Store } from "../../src/store/store.js";
import { inScratchFolder, timed } from "./command.js";
import { cpuMs, type Measurement } from "./measure.js";

const STEPS = 500;
const GAMES = 25;
const REPEATS = 10;

async function play(url: string, db: string, repeats: number) {
  const size = ["--repeats", String(repeats), "--concurrency", String(GAMES * repeats)];
  const result = await timed<{ episodes: { steps: number }[] }>([
    "run",
    "--model",
    "openai/bench",
    "--base-url",
    url,
    "--price",
    "1,4",
    "--db",
    db,
    ...size,
  ]);
  const full = result.output.episodes.filter(({ steps }) => steps === STEPS).length;
  if (full !== GAMES * repeats) throw new Error(`Only ${full} episodes lasted ${STEPS} steps.`);
  return { ...result, databaseMb: statSync(db).size / 2 ** 20 };
}

/** The least that a client could do: post the run's own histories, and read the replies. */
async function bareLoop(url: string, db: string): Promise<{ cpuMs: number; meanChars: number }> {
  const store = Store.open(db);
  const { run, episodes } = runRecord(store, findRun(store, "bench"));
  const conversations = [...episodes].map(({ key, steps }) =>
    transcriptMessages(
      run.settings.agent,
      { briefing: loadGame(key.game).briefing({}), maxSteps: STEPS },
      historyOf(steps),
    ).map(({ role, text }) => ({ role, content: text })),
  );
  store.close();

  let chars = 0;
  const post = async (messages: object[]): Promise<void> => {
    for (let step = 0; step < STEPS; step++) {
      const body = JSON.stringify({ model: "bench", messages: messages.slice(0, 2 + 2 * step) });
      chars += body.length;
      await (await fetch(`${url}/chat/completions`, { method: "POST", body })).json();
    }
  };
  return {
    cpuMs: await cpuMs(() => Promise.all(conversations.map(post))),
    meanChars: chars / (GAMES * STEPS),
  };
}

async function withServer(work: (url: string, db: string) => Promise<Measurement[]>): Promise<Measurement[]> {
  const server = fork(new URL("server.ts", import.meta.url));
  try {
    const [port] = await once(server, "message");
    return await inScratchFolder((folder) => work(`http://127.0.0.1:${port}/v1`, join(folder, "bench.db")));
  } finally {
    server.disconnect();
  }
}

export const benchRuns = (): Promise<Measurement[]> =>
  withServer(async (url, db) => {
    const run = await play(url, db, 1);
    const bare = await bareLoop(url, db);
    const verify = await timed(["verify", "bench", "--db", db]);
    return [
      { name: "Mean request", value: bare.meanChars / 1000, unit: "K characters" },
      { name: "CPU per step, whole harness", value: run.cpuMs / (GAMES * STEPS), unit: "ms" },
      { name: "CPU per step, bare fetch loop", value: bare.cpuMs / (GAMES * STEPS), unit: "ms" },
      { name: "Harness over bare loop", value: run.cpuMs / bare.cpuMs, unit: "times" },
      { name: "Peak memory", value: run.peakMb, unit: "MB" },
      { name: "Database, per episode", value: run.databaseMb / GAMES, unit: "MB" },
      { name: "CPU to verify the run", value: verify.cpuMs / 1000, unit: "s" },
    ];
  });

/** The same with ten times the episodes, all at once. A step and an episode should cost no more. */
export const benchScale = (): Promise<Measurement[]> =>
  withServer(async (url, db) => {
    const run = await play(url, db, REPEATS);
    const episodes = GAMES * REPEATS;
    return [
      { name: "CPU per step", value: run.cpuMs / (episodes * STEPS), unit: "ms" },
      { name: "Peak memory", value: run.peakMb, unit: "MB" },
      { name: "Database, per episode", value: run.databaseMb / episodes, unit: "MB" },
    ];
  });

const BASELINES = [
  "--name walkthrough --agent walkthrough",
  "--name random --agent random",
  "--name explorer --agent explorer --suite uncharted",
  "--name lost --agent random --suite uncharted --levels 1-4",
  "--name kitchen --agent walkthrough --suite kitchen-sync",
];

/** Writing the site beside verifying its runs, and then writing it again after one more run. */
export const benchSite = (): Promise<Measurement[]> =>
  withServer(async (url, db) => {
    const command = <Output>(args: string) => timed<Output>([...args.split(" "), "--db", db]);
    const site = join(dirname(db), "site");
    const write = () => timed(["leaderboard", "--html", site, "--db", db]);
    const inodes = () =>
      readdirSync(site, { recursive: true }).map((name) => statSync(join(site, `${name}`)).ino);

    await play(url, db, 1);
    for (const baseline of BASELINES) await command(`run ${baseline}`);
    const { runs } = (await command<{ runs: { name: string; steps: number }[] }>("runs")).output;
    let verifyMs = 0;
    for (const { name } of runs) verifyMs += (await command(`verify ${name}`)).cpuMs;
    const first = await write();
    const kept = new Set(inodes());
    await command("run --name one-more --agent explorer --agent-option without=timing --suite uncharted");
    const second = await write();
    return [
      { name: "Steps", value: sum(runs.map(({ steps }) => steps)), unit: "" },
      { name: "CPU to verify the runs", value: verifyMs / 1000, unit: "s" },
      { name: "CPU to write their site", value: first.cpuMs / 1000, unit: "s" },
      { name: "Site ÷ verify", value: first.cpuMs / verifyMs, unit: "" },
      { name: "CPU to write it after one more run", value: second.cpuMs / 1000, unit: "s" },
      {
        name: "Files kept",
        value: inodes().filter((inode) => kept.has(inode)).length,
        unit: `of ${inodes().length}`,
      },
    ];
  });
