// The training server as Python sees it: its speed beside the same play in process, and its memory.
import { deepStrictEqual } from "node:assert";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { packagePath } from "../../src/core/files.js";
import { startCli } from "../../test/support/cli.js";
import { pythonEnvironment } from "../python.mjs";
import { type Measurement, median } from "./measure.js";

// The built code, so that both sides run the same.
const { DEFAULT_SUITE, loadGame, suiteGames }: typeof import("../../src/environments/catalog.js") =
  await import(pathToFileURL(packagePath("dist", "environments", "catalog.js")).href);

const WARM_UP_ROUNDS = 3;
const ROUNDS = 15;
const BATCH = 64;
const LIVE_EPISODES = 1000;
/** One short of the step limit, so that every episode is as large as it gets. */
const LIVE_STEPS = 499;

interface Job {
  games: string[];
  /** For each step, an action for each game. */
  batches: string[][];
}

interface Played {
  ms: number;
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

function playHere({ games, batches }: Job): Played {
  const environments = games.map((game) => loadGame(game).open({ seed: 1 }));
  let texts: string[] = [];
  const start = performance.now();
  for (const actions of batches)
    texts = environments.map((environment, at) => environment.step(actions[at] as string).observation.text);
  return { ms: performance.now() - start, texts };
}

function startPython(): { play(url: string, job: Job): Promise<Played>; stop(): void } {
  const python = pythonEnvironment();
  if (!python) throw new Error("This part needs Python 3.10 or later.");
  const child = spawn(python, [packagePath("scripts", "bench", "serve_steps.py")], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  const replies = createInterface(child.stdout)[Symbol.asyncIterator]();
  return {
    async play(url, job) {
      child.stdin.write(`${JSON.stringify({ url, ...job })}\n`);
      const { done, value } = await replies.next();
      if (done) throw new Error("Python stopped.");
      return JSON.parse(value);
    },
    stop: () => child.stdin.end(),
  };
}

async function startServer(workers: number): Promise<{ url: string; peakMb(): number; stop(): void }> {
  const { child } = startCli(["serve", "--port", "0", "--workers", String(workers)]);
  const [line] = await once(child.stdout, "data");
  const status = (): string => readFileSync(`/proc/${child.pid}/status`, "utf8");
  return {
    url: line.trim(),
    peakMb: () => Number(status().match(/VmHWM:\s*(\d+)/)?.[1]) / 1024,
    stop: () => child.kill(),
  };
}

export async function* benchServe(): AsyncGenerator<Measurement> {
  const python = startPython();
  const servers = await Promise.all([startServer(1), startServer(2), startServer(2)]);
  const [one, two, fresh] = servers;
  try {
    const job = jobOf(BATCH);
    const rounds: { here: number; one: number; two: number }[] = [];
    // In turns, so that whatever else the machine is doing weighs on all alike.
    for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
      const [here, first, second] = [
        playHere(job),
        await python.play(one.url, job),
        await python.play(two.url, job),
      ];
      deepStrictEqual([first.texts, second.texts], [here.texts, here.texts]);
      if (round >= WARM_UP_ROUNDS) rounds.push({ here: here.ms, one: first.ms, two: second.ms });
    }
    for (const [side, name] of [
      ["here", "In process"],
      ["one", "From Python, in a batch of 64"],
      ["two", "The same with two workers"],
    ] as const) {
      const ms = median(rounds.map((round) => round[side]));
      yield { name, value: (1000 * BATCH * job.batches.length) / ms, unit: "steps a second" };
    }
    const ratio = (side: "one" | "two"): number => median(rounds.map((round) => round.here / round[side]));
    yield { name: "Python over in process (target: at least 0.5)", value: ratio("one"), unit: "times" };
    yield { name: "The same with two workers (aim: 1.5)", value: ratio("two"), unit: "times" };

    await python.play(fresh.url, jobOf(LIVE_EPISODES, LIVE_STEPS));
    yield {
      name: "Peak memory of 1,000 live episodes (target: at most 1,024)",
      value: fresh.peakMb(),
      unit: "MB",
    };
  } finally {
    python.stop();
    for (const server of servers) server.stop();
  }
}
