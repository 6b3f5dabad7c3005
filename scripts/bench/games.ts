// The cost of a step, of its scoring and of a branch, on the 25 walkthroughs.
import { optionValues } from "../../src/core/options.js";
import { DEFAULT_SUITE, suiteGames } from "../../src/environments/catalog.js";
import { OPTIONS as DECLARED } from "../../src/environments/fiction/declarations.js";
import type * as Environment from "../../src/environments/fiction/environment.js";
import type * as Fiction from "../../src/environments/fiction/index.js";
import type { Story } from "../../src/environments/fiction/story.js";
import { Branches } from "../../src/run/execution/lookahead.js";
import { built, cpuMs, heldMegabytes, type Measurement, median } from "./measure.js";

const { FictionEnvironment } = await built<typeof Environment>("environments/fiction/environment.js");
const { loadFiction } = await built<typeof Fiction>("environments/fiction/index.js");

const OPTIONS = optionValues(DECLARED, {});
const WARM_UP_ROUNDS = 2;
const ROUNDS = 9;
const SNAPSHOTS = 1_000_000;
const BRANCHES = 10_000;

/** The story with the paper's scoring alone: no conditions, watched routines or audit. */
function paperOnly(story: Story): Story {
  const milestones = story.checkpoints.milestones.map((milestone) => ({ ...milestone, test: null }));
  return {
    ...story,
    auditedLabels: new Map(),
    checkpoints: {
      milestones,
      latches: [],
      death: null,
      parser: null,
      perform: null,
      hints: null,
      misfires: [],
      routines: new Set(),
    },
  };
}

export async function benchSteps(): Promise<Measurement[]> {
  const games = suiteGames(DEFAULT_SUITE)
    .map(loadFiction)
    .map((game) => ({ story: game.story, solution: game.solution() }));
  const steps = games.reduce((sum, { solution }) => sum + solution.length, 0);
  const walk = (story: Story, solution: readonly string[]): Promise<number> =>
    cpuMs(() => {
      const environment = new FictionEnvironment(story, OPTIONS, 1);
      for (const action of solution) environment.step(action);
    });

  const rounds: { scored: number; plain: number }[] = [];
  for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
    const total = { scored: 0, plain: 0 };
    // The two take turns to go first, as the second finds the processor's caches warm.
    for (const [index, { story, solution }] of games.entries()) {
      const order =
        (round + index) % 2 === 0 ? (["scored", "plain"] as const) : (["plain", "scored"] as const);
      for (const kind of order)
        total[kind] += await walk(kind === "scored" ? story : paperOnly(story), solution);
    }
    if (round >= WARM_UP_ROUNDS) rounds.push(total);
  }
  return [
    {
      name: "Scored game step, warm",
      value: median(rounds.map(({ scored }) => scored)) / steps,
      unit: "ms",
    },
    {
      name: "Added by milestones and the audit",
      value: median(rounds.map(({ scored, plain }) => 100 * (scored / plain - 1))),
      unit: "%",
    },
  ];
}

export async function benchBranches(): Promise<Measurement[]> {
  // It has the largest memory of the 25.
  const game = loadFiction("trinity");
  const environment = game.open(OPTIONS);
  const { observation } =
    game
      .solution()
      .slice(0, 300)
      .map((action) => environment.step(action))
      .at(-1) ?? environment.opening;
  const snapshotMs = await cpuMs(() => {
    for (let count = 0; count < SNAPSHOTS; count++) environment.restore(environment.snapshot());
  });

  const lookahead = new Branches(environment).lookahead(observation);
  const root = lookahead.here();
  const megabytesAfter = async (branches: number): Promise<number> => {
    for (let count = 0; count < branches; count++) lookahead.play(root, "inventory");
    return heldMegabytes();
  };
  const [few, many] = [await megabytesAfter(BRANCHES), await megabytesAfter(4 * BRANCHES)];
  return [
    { name: "Snapshot and restore", value: (1000 * snapshotMs) / SNAPSHOTS, unit: "µs" },
    { name: "Memory kept by 40,000 more discarded branches", value: many - few, unit: "MB" },
  ];
}
