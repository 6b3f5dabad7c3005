// Our scored step beside the bare step of Jericho, which is Frotz behind Python, on the 25 walkthroughs.
import { execFileSync, spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { packagePath } from "../../src/core/files.js";
import { DEFAULT_SUITE, suiteGames } from "../../src/environments/catalog.js";
import type { FictionGame } from "../../src/environments/fiction/game.js";
import type * as Fiction from "../../src/environments/fiction/index.js";
import { built, cpuMs, type Measurement, median } from "./measure.js";

/** Jericho asks for spaCy too, which `step` never loads. */
const REQUIREMENTS = ["--no-deps", "jericho==3.3.1", "numpy==2.2.6"];
const SEED = 1;
const WARM_UP_ROUNDS = 3;
const ROUNDS = 9;

interface Walk {
  cpuMs: number;
  lastText: string;
}

/** Makes a virtual environment with Jericho in it, and gives its Python. pip compiles Frotz, with `make` and `cc`. */
function installJericho(): string {
  const folder = packagePath(".venv", "jericho");
  const python = join(folder, "bin", "python");
  execFileSync("python3", ["-m", "venv", folder], { stdio: "inherit" });
  execFileSync(python, ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", ...REQUIREMENTS], {
    stdio: "inherit",
  });
  return python;
}

function startJericho(): { walk(game: FictionGame, actions: string[]): Promise<Walk>; stop(): void } {
  const child = spawn(installJericho(), [packagePath("scripts", "bench", "jericho_steps.py")], {
    stdio: ["pipe", "ignore", "inherit", "pipe"],
  });
  const replies = createInterface(child.stdio[3] as Readable)[Symbol.asyncIterator]();
  return {
    async walk({ name, files }, actions) {
      child.stdin?.write(
        `${JSON.stringify({ story: files.content(files.manifest.story), seed: SEED, actions })}\n`,
      );
      const { done, value } = await replies.next();
      if (done) throw new Error(`Jericho stopped in ${name}.`);
      return JSON.parse(value);
    },
    stop: () => child.stdin?.end(),
  };
}

async function walk(game: FictionGame, actions: string[]): Promise<Walk> {
  const environment = game.open({ seed: SEED });
  const ms = await cpuMs(() => {
    for (const action of actions) environment.step(action);
  });
  return { cpuMs: ms, lastText: environment.current.scene.text };
}

/** A side that had left the walkthrough would be timed on other work. Jericho's text still has its markers. */
function endAlike(ours: Walk, theirs: Walk): boolean {
  const wordsOf = ({ lastText }: Walk): string[] => lastText.match(/[a-z]+/gi) ?? [];
  const known = new Set(wordsOf(ours));
  return wordsOf(theirs).filter((word) => known.has(word)).length >= 0.5 * wordsOf(theirs).length;
}

export async function benchJericho(): Promise<Measurement[]> {
  const { loadFiction } = await built<typeof Fiction>("environments/fiction/index.js");
  const games = suiteGames(DEFAULT_SUITE)
    .map(loadFiction)
    .map((game) => ({ game, actions: game.solution() }));
  const steps = games.reduce((sum, { actions }) => sum + actions.length, 0);

  const jericho = startJericho();
  const rounds: { ours: number; theirs: number }[] = [];
  try {
    for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
      const total = { ours: 0, theirs: 0 };
      // Game by game, so that whatever else the machine is doing weighs on both alike.
      for (const { game, actions } of games) {
        const [ours, theirs] = [await walk(game, actions), await jericho.walk(game, actions)];
        if (!endAlike(ours, theirs)) throw new Error(`The two end ${game.name} differently.`);
        total.ours += ours.cpuMs;
        total.theirs += theirs.cpuMs;
      }
      rounds.push(total);
    }
  } finally {
    jericho.stop();
  }

  const ratios = rounds.map(({ ours, theirs }) => ours / theirs);
  const warm = rounds.slice(WARM_UP_ROUNDS);
  const microseconds = (side: "ours" | "theirs"): number =>
    (1000 * median(warm.map((round) => round[side]))) / steps;
  return [
    { name: "Our scored step, warm", value: microseconds("ours"), unit: "µs" },
    { name: "Jericho's bare step", value: microseconds("theirs"), unit: "µs" },
    {
      name: "Ours ÷ theirs",
      value: median(ratios.slice(WARM_UP_ROUNDS)),
      unit: "times",
    },
    { name: "The same in the first round, cold", value: ratios[0] ?? Number.NaN, unit: "times" },
  ];
}
