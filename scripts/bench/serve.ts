// The training server as Python sees it: its speed beside the same play in process, and its memory.
import { deepStrictEqual } from "node:assert";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { sum } from "../../src/core/collections.js";
import { packagePath } from "../../src/core/files.js";
import { startCli } from "../../test/support/cli.js";
import { pythonEnvironment } from "../python.mjs";
import { built, cpuMs, type Measurement, median } from "./measure.js";

// The built code, so that both sides run the same.
const { DEFAULT_SUITE, loadGame, suiteGames }: typeof import("../../src/environments/catalog.js") =
  await built("environments/catalog.js");

const WARM_UP_ROUNDS = 2;
const ROUNDS = 9;
const BATCH = 64;
const LIVE_EPISODES = 1000;
/** Half way, as on average in training, and one short of the step limit, where each is as large as it gets. */
const LIVE_STEPS = [250, 499];

interface Job {
  games: string[];
  /** For each step, an action for each game. */
  batches: string[][];
}

interface Played {
  ms: number;
  cpuMs: number;
  texts: string[];
}

/** The 25 games in turn. Each stays short of its win, by starting again if it must. */
function jobOf(episodes: number, steps?: number): Job {
  const names = suiteGames(DEFAULT_SUITE);
  const walks = names.map((name) => loadGame(name).solution().slice(0, -20));
  const each = <T>(all: readonly T[]): T[] =>
    Array.from({ length: episodes }, (_, at) => all[at % all.length] as T);
  const length = steps ?? Math.min(...walks.map((walk) => walk.length));
  const batches = Array.from({ length }, (_, step) =>
    each(walks.map((walk) => walk[step % (walk.length + 1)] ?? "restart")),
  );
  return { games: each(names), batches };
}

async function playHere({ games, batches }: Job): Promise<Played> {
  const environments = games.map((game) => loadGame(game).open({ seed: 1 }));
  let texts: string[] = [];
  const start = performance.now();
  const used = await cpuMs(() => {
    for (const actions of batches)
      texts = environments.map((environment, at) => environment.step(actions[at] as string).observation.text);
  });
  return { ms: performance.now() - start, cpuMs: used, texts };
}

function startPython(): { play(server: Server, job: Job): Promise<Played>; stop(): void } {
  const python = pythonEnvironment();
  if (!python) throw new Error("This part needs Python 3.10 or later.");
  const child = spawn(python, [packagePath("scripts", "bench", "serve_steps.py")], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  const replies = createInterface(child.stdout)[Symbol.asyncIterator]();
  async function ask(request: object): Promise<Played> {
    child.stdin.write(`${JSON.stringify(request)}\n`);
    const { done, value } = await replies.next();
    if (done) throw new Error("Python stopped.");
    return JSON.parse(value);
  }
  return {
    async play(server, job) {
      await ask({ url: server.url, games: job.games });
      const before = server.cpuMs();
      const played = await ask(job.batches);
      return { ...played, cpuMs: played.cpuMs + server.cpuMs() - before };
    },
    stop: () => child.stdin.end(),
  };
}

interface Server {
  url: string;
  cpuMs(): number;
  peakMb(): number;
  stop(): void;
}

/** Its use of the machine is read from Linux's /proc. */
async function startServer(workers: number): Promise<Server> {
  const { child } = startCli(["serve", "--port", "0", "--workers", String(workers)]);
  const [line] = await once(child.stdout, "data");
  const read = (file: string): string => readFileSync(`/proc/${child.pid}/${file}`, "utf8");
  return {
    url: line.trim(),
    // The user and system times, in hundredths of a second.
    cpuMs: () => 10 * sum(read("stat").split(" ").slice(13, 15).map(Number)),
    peakMb: () => Number(read("status").match(/VmHWM:\s*(\d+)/)?.[1]) / 1024,
    stop: () => child.kill(),
  };
}

export async function benchServe(): Promise<Measurement[]> {
  const python = startPython();
  const [one, two] = await Promise.all([startServer(1), startServer(2)]);
  const job = jobOf(BATCH);
  const rounds: Record<"here" | "one" | "two", Played>[] = [];
  try {
    // In turns, so that whatever else the machine is doing weighs on all alike.
    for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
      const played = {
        here: await playHere(job),
        one: await python.play(one, job),
        two: await python.play(two, job),
      };
      deepStrictEqual([played.one.texts, played.two.texts], [played.here.texts, played.here.texts]);
      if (round >= WARM_UP_ROUNDS) rounds.push(played);
    }
  } finally {
    for (const each of [python, one, two]) each.stop();
  }
  const steps = BATCH * job.batches.length;
  const ratio = (name: string, side: "one" | "two", time: "ms" | "cpuMs"): Measurement => ({
    name,
    value: median(rounds.map((round) => round.here[time] / round[side][time])),
    unit: "times",
  });
  return [
    {
      name: "In process",
      value: median(rounds.map(({ here }) => (1000 * steps) / here.ms)),
      unit: "steps a second",
    },
    ratio("From Python in a batch of 64, over that", "one", "ms"),
    ratio("The same with two workers (aim: 1.5)", "two", "ms"),
    ratio("With one worker, by the CPU time of Python and the server", "one", "cpuMs"),
  ];
}

export async function* benchLive(): AsyncGenerator<Measurement> {
  for (const steps of LIVE_STEPS) {
    const [python, server] = [startPython(), await startServer(1)];
    try {
      await python.play(server, jobOf(LIVE_EPISODES, steps));
      const name = `Peak memory of 1,000 live episodes of ${steps} steps`;
      yield { name, value: server.peakMb(), unit: "MB" };
    } finally {
      for (const each of [python, server]) each.stop();
    }
  }
}
