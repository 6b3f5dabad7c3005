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
const REPORT_USAGE = `process.on("exit", () => console.error(JSON.stringify(process.resourceUsage())))`;

/** What a whole process cost, start-up included. */
async function timed(args: string[]) {
  const start = performance.now();
  const env = { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(REPORT_USAGE)}` };
  const { code, stdout, stderr } = await cli([...args, "--json"], { env });
  if (code !== 0) throw new Error(stderr.slice(-2000));
  const usage: NodeJS.ResourceUsage = JSON.parse(stderr.trimEnd().split("\n").at(-1) ?? "");
  return {
    output: JSON.parse(stdout),
    seconds: (performance.now() - start) / 1000,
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

/** It takes minutes, so each figure is given as soon as it is known. */
export async function* benchRuns(): AsyncGenerator<Measurement> {
  const server = fork(new URL("server.ts", import.meta.url));
  const folder = mkdtempSync(join(tmpdir(), "textquests-bench-"));
  try {
    const url = `http://127.0.0.1:${(await once(server, "message"))[0]}/v1`;
    const db = join(folder, "small.db");
    const small = await play(url, db, 1);
    const bare = await bareLoop(url, db);
    const verify = await timed(["verify", "bench", "--db", db]);
    yield* [
      { name: "Mean request", value: bare.meanChars / 1000, unit: "K characters" },
      { name: "CPU per step, whole harness", value: small.cpuMs / (GAMES * STEPS), unit: "ms" },
      { name: "CPU per step, bare fetch loop", value: bare.cpuMs / (GAMES * STEPS), unit: "ms" },
      { name: "Harness over bare loop (target: at most 2)", value: small.cpuMs / bare.cpuMs, unit: "times" },
      { name: "25 episodes: time", value: small.seconds, unit: "s" },
      { name: "25 episodes: peak memory", value: small.peakMb, unit: "MB" },
      { name: "25 episodes: database", value: small.databaseMb, unit: "MB" },
      { name: "Verifying 25 episodes (target: under 20)", value: verify.seconds, unit: "s" },
    ];
    const large = await play(url, join(folder, "large.db"), 10);
    yield* [
      { name: "250 episodes at once: peak memory (target: under 1,536)", value: large.peakMb, unit: "MB" },
      {
        name: "250 over 25 episodes: time (target: about 10)",
        value: large.seconds / small.seconds,
        unit: "times",
      },
      {
        name: "250 over 25 episodes: database (target: about 10)",
        value: large.databaseMb / small.databaseMb,
        unit: "times",
      },
    ];
  } finally {
    server.disconnect();
    rmSync(folder, { recursive: true, force: true });
  }
}
