import type { Agent } from "../../src/core/agent.js";
import { mean } from "../../src/core/collections.js";
import { Dice } from "../../src/environments/generated/dice.js";
import { GeneratedEnvironment } from "../../src/environments/generated/environment.js";
import { MAX_LEVEL, parOf } from "../../src/environments/generated/levels.js";
import { range } from "../../src/environments/generated/rows.js";
import { explorer } from "../../src/environments/uncharted/explorer/index.js";
import { SKILLS, type Skill } from "../../src/environments/uncharted/facts.js";
import { type Encounter, encounters } from "../../src/environments/uncharted/figures.js";
import { generate } from "../../src/environments/uncharted/generate/index.js";
import { stepLimit } from "../../src/environments/uncharted/index.js";
import { solutionOf } from "../../src/environments/uncharted/solution.js";
import { engineOf, type Step } from "../../src/environments/uncharted/steps.js";
import type { Lock, World } from "../../src/environments/uncharted/world.js";
import type { Measurement } from "./measure.js";
import { atRandom, playOut, typing } from "./playing.js";
import { type Commands, guesser, type Table, validCommands } from "./uncharted-players.js";

export const openWorld = (world: World, autosave = true): GeneratedEnvironment<Step> =>
  new GeneratedEnvironment(engineOf(world, { autosave }), autosave);

export const explorerAgent = (seed: number, without = "none"): Agent => explorer.create(seed, { without });

export interface Outcome {
  won: boolean;
  actions: string[];
  completion: number;
  solved: number;
  harm: number;
  met: Encounter[];
}

/** Plays to a win, the step limit or the agent's surrender. */
export function play(world: World, agent: Agent, environment = openWorld(world)): Outcome {
  const { history, last: turn } = playOut(environment, agent, stepLimit(parOf(world.level)));
  const { completion = 0, solved = 0, harm = 0 } = turn.assessment.figures;
  const met = encounters(world, environment.history());
  return {
    won: turn.assessment.verdict === "won",
    actions: history.map(({ action }) => action),
    completion,
    solved,
    harm,
    met,
  };
}

export function playScript(world: World, seed: number, script: (table: Table) => Commands): Outcome {
  const environment = openWorld(world);
  const commands = script({ world, environment, dice: new Dice("player", seed) });
  return play(world, { act: () => ({ action: commands.next().value ?? "wait" }) }, environment);
}

/** A guesser's wins in %, and its mean of the default reward. */
export function guessing(
  worlds: readonly World[],
  takesShortCuts: boolean,
): { wins: number; reward: number } {
  const plays = worlds.map((world, seed) =>
    playScript(world, seed, (table) => guesser(table, takesShortCuts)),
  );
  return {
    wins: mean(plays.map(({ won }) => 100 * Number(won))) ?? 0,
    reward: mean(plays.map(({ solved }) => solved / 100)) ?? 0,
  };
}

/** The percentage of groups of 8 random plays of one world whose default rewards differ. */
export function groupsWithSignal(worlds: readonly World[]): number {
  const rewardsIn = (world: World, at: number): number[] =>
    range(8).map((each) => playScript(world, 8 * at + each, validCommands).solved);
  return mean(worlds.map((world, at) => 100 * Number(new Set(rewardsIn(world, at)).size > 1))) ?? 0;
}

/** What became of one lock. */
export interface LockProof {
  mechanism: string;
  /** The solution opened it with no short cut, and so did the explorer. */
  winnable: boolean;
  fair: boolean;
}

export interface Proofs {
  /** In % of worlds: the generator's solution wins with no harm, and so does the explorer, within the limit. */
  winnable: number;
  fair: number;
  explorerSteps: { mean: number; most: number };
  /** Of the locks of a skill that the explorer without it came to. */
  ablations: Record<Skill, { met: number; failed: number }>;
  /** Mean completions, in %. */
  random: number;
  borrowed: number;
  locks: LockProof[];
}

export function prove(level: number, seeds: readonly number[]): Proofs {
  const worlds = seeds.map((seed) => ({ seed, world: generate(level, seed) }));
  const solutions = worlds.map(({ world }) => solutionOf(world));
  const playAll = (agentOf: (seed: number, at: number) => Agent): Outcome[] =>
    worlds.map(({ seed, world }, at) => play(world, agentOf(seed, at)));
  const cleanWins = (all: Outcome[]): number =>
    (100 * all.filter(({ won, harm }) => won && harm === 0).length) / all.length;
  const completion = (all: Outcome[]): number => mean(all.map((each) => each.completion)) ?? 0;
  const ablation = (skill: Skill): [Skill, Proofs["ablations"][Skill]] => {
    const met = playAll((seed) => explorerAgent(seed, skill)).flatMap((outcome) =>
      outcome.met.filter(({ lock }) => lock.skill === skill),
    );
    return [skill, { met: met.length, failed: met.filter(({ solved }) => !solved).length }];
  };
  const solved = playAll((_seed, at) => typing(solutions[at] ?? []));
  const explored = playAll((seed) => explorerAgent(seed));
  const opened = (outcome: Outcome | undefined, lock: Lock): boolean =>
    !!outcome?.met.some((each) => each.lock === lock && each.solved);
  const locks = worlds.map(({ world }, at) =>
    world.regions.flatMap((region) =>
      region.locks.map((lock) => ({
        mechanism: lock.mechanism,
        winnable: opened(solved[at], lock),
        fair: opened(explored[at], lock),
      })),
    ),
  );
  const steps = explored.map((outcome) => outcome.actions.length);
  return {
    winnable: cleanWins(solved),
    fair: cleanWins(explored),
    explorerSteps: { mean: mean(steps) ?? 0, most: Math.max(...steps) },
    ablations: Object.fromEntries(SKILLS.map(ablation)) as Proofs["ablations"],
    random: completion(playAll(atRandom)),
    borrowed: completion(playAll((_seed, at) => typing(solutions.at(at - 1) ?? []))),
    locks: locks.flat(),
  };
}

export function benchUnchartedProofs(): Measurement[] {
  return range(MAX_LEVEL + 1).flatMap((level) => {
    const seeds = range(level <= 5 ? 200 : 5);
    const proofs = prove(level, seeds);
    const worlds = seeds.map((seed) => generate(level, seed));
    const guessers = [false, true].flatMap((takesShortCuts): [string, number, string][] => {
      const { wins, reward } = guessing(worlds, takesShortCuts);
      const name = takesShortCuts ? "guesser with short cuts" : "guesser";
      return [
        [`${name} wins`, wins, "%"],
        [`${name} earns`, reward, ""],
      ];
    });
    const rows: [string, number, string][] = [
      ["solution wins", proofs.winnable, "%"],
      ["explorer wins", proofs.fair, "%"],
      ["explorer's mean", proofs.explorerSteps.mean, "steps"],
      ["explorer's most", proofs.explorerSteps.most, "steps"],
      ...SKILLS.map((skill): [string, number, string] => {
        const { met, failed } = proofs.ablations[skill];
        return [`without ${skill}, fails`, (100 * failed) / met, `% of ${met} locks`];
      }),
      ...guessers,
      ["groups of valid commands with an advantage", level <= 1 ? groupsWithSignal(worlds) : Number.NaN, "%"],
      ["random completes", proofs.random, "%"],
      ["another world's solution completes", proofs.borrowed, "%"],
    ];
    return rows
      .filter(([, value]) => !Number.isNaN(value))
      .map(([name, value, unit]) => ({ name: `Level ${level}, ${name}`, value, unit }));
  });
}
