// Whole runs of the command line, against an instant server in another process.
import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { transcriptMessages } from "../../src/agents/index.js";
import { loadGame } from "../../src/environments/catalog.js";
import { historyOf } from "../../src/scoring/steps.js";
import { runRecord } from "../../src/store/records.js";
import { findRun } from "../../src/store/runs.js";
import { Store } from "../../src/store/store.js";
import { cli } from "../../test/support/cli.js";
import { cpuMs, type Measurement } from "./measure.js";

const STEPS = 500;
const GAMES = 25;
const REPEATS = 10;
const REPORT_USAGE = `process.on("exit", () => console.error(JSON.stringify(process.resourceUsage())))`;

/** What a whole process cost, start-up included. */
async function timed(args: string[]) {
  const env = { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(REPORT_USAGE)}` };
  const { code, stdout, stderr } = await cli([...args, "--json"], { env });
  if (code !== 0) throw new Error(stderr.slice(-2000));
  const usage: NodeJS.ResourceUsage = JSON.parse(stderr.trimEnd().split("\n").at(-1) ?? "");
  return {
    output: JSON.parse(stdout),
    cpuMs: (usage.userCPUTime + usage.systemCPUTime) / 1000,
    peakMb: usage.maxRSS / 1024,
  };
}

async function play(url: string, db: string, repeats: number) {
  const size = ["--repeats", String(repeats), "--concurrency", String(GAMES * repeats)];
  const result = await timed([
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
  const full = result.output.episodes.filter(({ steps }: { steps: number }) => steps === STEPS).length;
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
  const folder = mkdtempSync(join(tmpdir(), "textquests-bench-"));
  try {
    return await work(`http://127.0.0.1:${(await once(server, "message"))[0]}/v1`, join(folder, "bench.db"));
  } finally {
    server.disconnect();
    rmSync(folder, { recursive: true, force: true });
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
      { name: "Harness over bare loop (target: at most 2)", value: run.cpuMs / bare.cpuMs, unit: "times" },
      { name: "Peak memory", value: run.peakMb, unit: "MB" },
      { name: "Database, per episode", value: run.databaseMb / GAMES, unit: "MB" },
      { name: "CPU to verify the run (target: under 20)", value: verify.cpuMs / 1000, unit: "s" },
    ];
  });

/** The same with ten times the episodes, all at once. A step and an episode should cost no more. */
export const benchScale = (): Promise<Measurement[]> =>
  withServer(async (url, db) => {
    const run = await play(url, db, REPEATS);
    const episodes = GAMES * REPEATS;
    return [
      { name: "CPU per step", value: run.cpuMs / (episodes * STEPS), unit: "ms" },
      { name: "Peak memory (target: under 1,536)", value: run.peakMb, unit: "MB" },
      { name: "Database, per episode", value: run.databaseMb / episodes, unit: "MB" },
    ];
  });
