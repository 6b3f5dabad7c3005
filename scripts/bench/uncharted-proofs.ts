import type { Agent } from "../../src/core/agent.js";
import { mean, sum } from "../../src/core/collections.js";
import { GeneratedEnvironment } from "../../src/environments/generated/environment.js";
import { MAX_LEVEL, parOf } from "../../src/environments/generated/levels.js";
import { range } from "../../src/environments/generated/rows.js";
import { explorer } from "../../src/environments/uncharted/explorer/index.js";
import { SKILLS, type Skill } from "../../src/environments/uncharted/facts.js";
import { type Encounter, encounters } from "../../src/environments/uncharted/figures.js";
import { generate } from "../../src/environments/uncharted/generate/index.js";
import { stepLimit } from "../../src/environments/uncharted/index.js";
import { mechanismOf } from "../../src/environments/uncharted/mechanisms/index.js";
import { solutionOf } from "../../src/environments/uncharted/solution.js";
import { engineOf, type Step } from "../../src/environments/uncharted/steps.js";
import type { Lock, World } from "../../src/environments/uncharted/world.js";
import type { Measurement } from "./measure.js";
import { atRandom, playOut, typing } from "./playing.js";

export const openWorld = (world: World, autosave = true): GeneratedEnvironment<Step> =>
  new GeneratedEnvironment(engineOf(world, { autosave }), autosave);

export const explorerAgent = (seed: number, without = "none"): Agent => explorer.create(seed, { without });

export interface Outcome {
  won: boolean;
  actions: string[];
  completion: number;
  harm: number;
  met: Encounter[];
}

/** Plays to a win, the step limit or the agent's surrender. */
export function play(world: World, agent: Agent): Outcome {
  const environment = openWorld(world);
  const { history, last: turn } = playOut(environment, agent, stepLimit(parOf(world.level)));
  const { completion = 0, harm = 0 } = turn.assessment.figures;
  const met = encounters(world, environment.history());
  return {
    won: turn.assessment.verdict === "won",
    actions: history.map(({ action }) => action),
    completion,
    harm,
    met,
  };
}

/** What became of one lock. */
export interface LockProof {
  mechanism: string;
  /** The solution opened it with no short cut, and so did the explorer. */
  winnable: boolean;
  fair: boolean;
  guessingSteps: number;
}

export interface Proofs {
  /** In % of worlds: the generator's solution wins with no harm, and so does the explorer, within the limit. */
  winnable: number;
  fair: number;
  explorerSteps: { mean: number; most: number };
  /** Of the locks of a skill that the explorer without it came to. */
  ablations: Record<Skill, { met: number; failed: number }>;
  /** The steps to try every answer over the step limit, in the world where that is least. */
  guessing: number;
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
        guessingSteps: mechanismOf(lock).guessingSteps(lock.puzzle),
      })),
    ),
  );
  const toExhaust = locks.map((own) => sum(own.map(({ guessingSteps }) => guessingSteps)));
  const steps = explored.map((outcome) => outcome.actions.length);
  return {
    winnable: cleanWins(solved),
    fair: cleanWins(explored),
    explorerSteps: { mean: mean(steps) ?? 0, most: Math.max(...steps) },
    ablations: Object.fromEntries(SKILLS.map(ablation)) as Proofs["ablations"],
    guessing: Math.min(...toExhaust) / stepLimit(parOf(level)),
    random: completion(playAll(atRandom)),
    borrowed: completion(playAll((_seed, at) => typing(solutions.at(at - 1) ?? []))),
    locks: locks.flat(),
  };
}

export function benchUnchartedProofs(): Measurement[] {
  return range(MAX_LEVEL).flatMap((index) => {
    const level = index + 1;
    const proofs = prove(level, range(level <= 5 ? 200 : 5));
    const rows: [string, number, string][] = [
      ["solution wins", proofs.winnable, "%"],
      ["explorer wins", proofs.fair, "%"],
      ["explorer's mean", proofs.explorerSteps.mean, "steps"],
      ["explorer's most", proofs.explorerSteps.most, "steps"],
      ...SKILLS.map((skill): [string, number, string] => {
        const { met, failed } = proofs.ablations[skill];
        return [`without ${skill}, fails`, (100 * failed) / met, `% of ${met} locks`];
      }),
      ["every answer, least", proofs.guessing, "times the limit"],
      ["random completes", proofs.random, "%"],
      ["another world's solution completes", proofs.borrowed, "%"],
    ];
    return rows.map(([name, value, unit]) => ({ name: `Level ${level}, ${name}`, value, unit }));
  });
}
