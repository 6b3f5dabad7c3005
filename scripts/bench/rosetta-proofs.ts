// The measurements behind Rosetta's claims. The tests take a quick sample, and the benchmark a large one.
import type { Agent } from "../../src/core/agent.js";
import { groupBy, mean, sum } from "../../src/core/collections.js";
import { Dice } from "../../src/environments/generated/dice.js";
import { GeneratedEnvironment } from "../../src/environments/generated/environment.js";
import { MAX_LEVEL, parOf } from "../../src/environments/generated/levels.js";
import { range } from "../../src/environments/generated/rows.js";
import { nextDoor } from "../../src/environments/rosetta/engine/state.js";
import { explorer } from "../../src/environments/rosetta/explorer/index.js";
import { doorCosts } from "../../src/environments/rosetta/figures.js";
import { DEFAULT_DEPTH, DEPTH_CHOICES } from "../../src/environments/rosetta/generate/difficulty.js";
import { generate } from "../../src/environments/rosetta/generate/index.js";
import { stepLimit } from "../../src/environments/rosetta/index.js";
import { carried, lyingHere } from "../../src/environments/rosetta/situation.js";
import { openNextDoor, solutionOf } from "../../src/environments/rosetta/solution.js";
import { engineOf, type Step } from "../../src/environments/rosetta/steps.js";
import type { World } from "../../src/environments/rosetta/world.js";
import { fitHorizon, type Horizon } from "../../src/scoring/horizon.js";
import type { Measurement } from "./measure.js";
import { atRandom, playOut, typing } from "./playing.js";
import { guesser, noteTaker } from "./rosetta-players.js";

export const openWorld = (world: World, autosave = true): GeneratedEnvironment<Step> =>
  new GeneratedEnvironment(engineOf(world, { autosave }), autosave);

export const worldsOf = (level: number, depth: number, count: number): World[] =>
  range(count).map((seed) => generate(level, seed, { depth }));

export const explorerAgent = (memory: number | "all" = "all"): Agent => explorer.create(1, { memory });

export interface Outcome {
  won: boolean;
  completion: number;
  actions: string[];
  /** Of the game's text and the commands. */
  chars: number;
  doorSteps: number[];
}

export function play(world: World, agent: Agent): Outcome {
  const environment = openWorld(world);
  const { history, last } = playOut(environment, agent, stepLimit(parOf(world.level)));
  return {
    won: last.assessment.verdict === "won",
    completion: last.assessment.figures.completion ?? 0,
    actions: history.map(({ action }) => action),
    chars: sum(history.map(({ action, observation }) => action.length + observation.text.length)),
    doorSteps: doorCosts(world, environment.history()).map(({ steps }) => steps),
  };
}

/** Before each door, the player wanders and moves things at random. The solver must then open the door all the same. */
export function survivesMischief(world: World, seed: number): boolean {
  const [environment, dice] = [openWorld(world), new Dice("mischief", seed)];
  for (let door = 1; nextDoor(environment.latest.state); door++) {
    for (let count = dice.below(40); count > 0; count--) {
      const { state } = environment.latest;
      const commands = [
        ...state.atlas.exitsOf(state.at, state.parts).map(({ way }) => way),
        ...lyingHere(state).map((thing) => `take ${thing}`),
        ...carried(state).map((thing) => `drop ${thing}`),
      ];
      environment.step(dice.pick(commands));
    }
    for (const command of openNextDoor(environment.latest.state).commands) environment.step(command);
    if (environment.latest.state.parts !== door + 1) return false;
  }
  return true;
}

const percent = (passes: readonly boolean[]): number => (100 * passes.filter(Boolean).length) / passes.length;
const wins = (outcomes: readonly Outcome[]): number => percent(outcomes.map(({ won }) => won));

export interface Proofs {
  /** These three are percentages of the worlds. */
  winnable: number;
  afterMischief: number;
  fair: number;
  explorerSteps: { mean: number; most: number };
  /** The explorer's mean steps for door 1, doors 2 and 3, doors 4 to 7 and so on, over its mean for all doors. */
  doorSteps: number[];
}

export function prove(worlds: readonly World[]): Proofs {
  const explored = worlds.map((world) => play(world, explorerAgent()));
  const steps = explored.map(({ actions }) => actions.length);
  const doors = explored.flatMap(({ doorSteps }) =>
    doorSteps.map((cost, below) => ({ cost, number: below + 1 })),
  );
  const meanCost = (some: typeof doors): number => mean(some.map(({ cost }) => cost)) ?? 0;
  return {
    winnable: wins(worlds.map((world) => play(world, typing(solutionOf(world))))),
    afterMischief: percent(worlds.map(survivesMischief)),
    fair: wins(explored),
    explorerSteps: { mean: mean(steps) ?? 0, most: Math.max(...steps) },
    doorSteps: groupBy(doors, ({ number }) => Math.floor(Math.log2(number))).map(
      (band) => meanCost(band) / meanCost(doors),
    ),
  };
}

/** Mean completions, in %. */
export function luck(worlds: readonly World[]): { random: number; guesser: number } {
  const completion = (agentOf: (seed: number) => Agent): number =>
    mean(worlds.map((world, seed) => play(world, agentOf(seed)).completion)) ?? 0;
  return { random: completion(atRandom), guesser: completion(guesser) };
}

/** The note-taker's wins, and the largest size of its last notes over that of its transcript, both in %. */
export function notes(worlds: readonly World[]): { wins: number; share: number } {
  const plays = worlds.map((world) => {
    const agent = noteTaker(1);
    const outcome = play(world, agent);
    return { outcome, share: (100 * agent.notes().length) / outcome.chars };
  });
  return {
    wins: wins(plays.map(({ outcome }) => outcome)),
    share: Math.max(...plays.map(({ share }) => share)),
  };
}

/** Beyond it, one forgetful play can take ten minutes. */
const LAST_MEMORY_LEVEL = 8;

/** It plays ever longer worlds, until a level has no win. */
export function horizonWith(memory: number, worldsAt: (level: number) => number): Horizon {
  const results = [];
  for (let level = 2, anyWon = true; level <= LAST_MEMORY_LEVEL && anyWon; level++) {
    const won = worldsOf(level, DEFAULT_DEPTH, worldsAt(level)).map(
      (world) => play(world, explorerAgent(memory)).won,
    );
    results.push(...won.map((each) => ({ par: parOf(level), played: 1, won: Number(each) })));
    anyWon = won.includes(true);
  }
  return fitHorizon(results);
}

const WORLDS_BY_LEVEL = [200, 200, 200, 100, 100, 20, 10, 4, 2, 2];
const MEMORIES = [50, 200, 800, 3200];

function* levelRows(level: number, depth: number): Generator<[name: string, value: number, unit: string]> {
  const worlds = worldsOf(level, depth, WORLDS_BY_LEVEL[level - 1] ?? 0);
  const { winnable, afterMischief, fair, explorerSteps, doorSteps } = prove(worlds);
  yield ["solution wins", winnable, `% of ${worlds.length}`];
  yield ["solver wins after random play", afterMischief, "%"];
  yield ["explorer wins", fair, "%"];
  yield ["explorer's mean", explorerSteps.mean / parOf(level), "par"];
  yield ["explorer's most", explorerSteps.most / parOf(level), "par"];
  yield ["cheapest band of doors", Math.min(...doorSteps), "of the mean"];
  yield ["dearest band of doors", Math.max(...doorSteps), "of the mean"];
  for (const [player, completion] of Object.entries(luck(worlds)))
    yield [`${player} completes`, completion, "%"];
  if (level < 6 || level > 8) return;
  const kept = notes(worlds);
  yield ["note-taker wins", kept.wins, "%"];
  yield ["largest notes", kept.share, "% of the transcript"];
}

export function* benchRosettaProofs(): Generator<Measurement> {
  for (const depth of DEPTH_CHOICES)
    for (const below of range(MAX_LEVEL))
      for (const [name, value, unit] of levelRows(below + 1, depth))
        yield { name: `Depth ${depth}, level ${below + 1}, ${name}`, value, unit };
}

export function* benchRosettaMemory(): Generator<Measurement> {
  for (const memory of MEMORIES) {
    const { estimate, low, byPar } = horizonWith(memory, (level) => (level <= 6 ? 5 : 2));
    const record = byPar.map(({ par, won, played }) => `${won}/${played} at ${par}`).join(", ");
    yield {
      name: `memory=${memory}, horizon${estimate ? "" : " above"}`,
      value: estimate ?? low ?? 0,
      unit: `steps (${record})`,
    };
  }
}
