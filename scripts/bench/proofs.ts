// The measurements behind Uncharted's claims. The tests take a quick sample, and the benchmark a large one.

import { explorerAgent } from "../../src/agents/explorer/index.js";
import { randomPlayer } from "../../src/agents/strategies/baselines.js";
import type { Agent, AgentSpec, Decision, Lookahead, PastMove } from "../../src/core/agent.js";
import { mean, sum } from "../../src/core/collections.js";
import type { Game } from "../../src/core/environment.js";
import { UnchartedEnvironment } from "../../src/environments/uncharted/environment.js";
import { SKILLS, type Skill } from "../../src/environments/uncharted/facts.js";
import { type Encounter, encounters } from "../../src/environments/uncharted/figures.js";
import { unchartedGame } from "../../src/environments/uncharted/game.js";
import { generate } from "../../src/environments/uncharted/generate/index.js";
import { allMixtures, allOrders, range } from "../../src/environments/uncharted/laws/rows.js";
import { positionsOf } from "../../src/environments/uncharted/laws/tasks.js";
import { readingsOf, settingsFor } from "../../src/environments/uncharted/laws/wiring.js";
import { MAX_LEVEL, stepLimitOf } from "../../src/environments/uncharted/levels.js";
import { solutionOf } from "../../src/environments/uncharted/solution.js";
import { isSafe, type Puzzle, TRIES, type World } from "../../src/environments/uncharted/world.js";
import type { Measurement } from "./measure.js";

export interface Outcome {
  won: boolean;
  actions: string[];
  completion: number;
  harm: number;
  met: Encounter[];
}

/** Plays to a win, the step limit or the agent's surrender. */
export function play(world: World, agent: Agent): Outcome {
  const environment = new UnchartedEnvironment(world, true);
  const history: PastMove[] = [];
  let turn = environment.opening;
  while (turn.assessment.verdict !== "won" && history.length < stepLimitOf(world.level)) {
    const { observation } = turn;
    const decision = agent.act({ history, observation, lookahead: {} as Lookahead }) as Decision;
    if (!("action" in decision)) break;
    history.push({ ...decision, observation });
    turn = environment.step(decision.action);
  }
  const { completion = 0, harm = 0 } = turn.assessment.figures;
  const met = encounters(world, environment.responses());
  return {
    won: turn.assessment.verdict === "won",
    actions: history.map(({ action }) => action),
    completion,
    harm,
    met,
  };
}

export const typing = (commands: readonly string[]): Agent => ({
  act({ history }) {
    const action = commands[history.length];
    return action === undefined ? { ending: "gave-up", detail: "" } : { action };
  },
});

function atRandom(game: Game, seed: number): Agent {
  const briefing = game.briefing({ seed });
  return randomPlayer({ options: {} } as AgentSpec).create(
    { briefing, seed, model: null, maxSteps: game.stepLimit ?? 0 },
    game.solution,
  );
}

/** The fewest steps in which every answer could be tried, for each right answer that there is. Walking is free. */
function stepsToExhaust(puzzle: Puzzle): number {
  switch (puzzle.type) {
    case "keys": {
      const { keys, question, answers, plate } = puzzle;
      const length = answers[0]?.length ?? 0;
      const noRepeats = !plate && (question.type === "order" || question.type === "swaps");
      const rows =
        question.type === "mixture"
          ? allMixtures(keys.length, length).length
          : noRepeats
            ? allOrders(keys.length, length).length
            : keys.length ** length;
      // A jam takes one restore.
      return (rows / answers.length) * (1 + 1 / TRIES);
    }
    case "panel": {
      const { wiring, positions, answer } = puzzle;
      const right = settingsFor(wiring, positions.length, readingsOf(wiring, answer));
      // Set, leave the room, open, restore.
      return (4 * positions.length ** answer.length) / right.length;
    }
    case "crossing": {
      const beats = range(puzzle.cycles.reduce((all, { shows }) => all * shows.length, 1));
      // Wait, cross, restore.
      return (3 * beats.length) / beats.filter((beat) => isSafe(puzzle, beat)).length;
    }
    case "task": {
      let positions = 0;
      for (const { distance } of positionsOf(puzzle.task)) {
        if (distance > puzzle.answer.length) break;
        positions++;
      }
      // Move, restore.
      return 2 * positions;
    }
    case "maze":
      return 2 * 4 ** puzzle.answer.length;
  }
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
}

export function prove(level: number, seeds: readonly number[]): Proofs {
  const worlds = seeds.map((seed) => ({ seed, world: generate(level, seed) }));
  const solutions = worlds.map(({ world }) => solutionOf(world));
  const playAll = (agentOf: (seed: number, world: World, at: number) => Agent): Outcome[] =>
    worlds.map(({ seed, world }, at) => play(world, agentOf(seed, world, at)));
  const cleanWins = (all: Outcome[]): number =>
    (100 * all.filter(({ won, harm }) => won && harm === 0).length) / all.length;
  const completion = (all: Outcome[]): number => mean(all.map((each) => each.completion)) ?? 0;
  const ablation = (skill: Skill): [Skill, Proofs["ablations"][Skill]] => {
    const met = playAll((seed) => explorerAgent(seed, skill)).flatMap((outcome) =>
      outcome.met.filter(({ lock }) => lock.skill === skill),
    );
    return [skill, { met: met.length, failed: met.filter(({ solved }) => !solved).length }];
  };
  const toExhaust = ({ regions }: World): number =>
    sum(regions.flatMap(({ locks }) => locks.map(({ puzzle }) => stepsToExhaust(puzzle))));

  const explored = playAll((seed) => explorerAgent(seed));
  const steps = explored.map((outcome) => outcome.actions.length);
  return {
    winnable: cleanWins(playAll((_seed, _world, at) => typing(solutions[at] ?? []))),
    fair: cleanWins(explored),
    explorerSteps: { mean: mean(steps) ?? 0, most: Math.max(...steps) },
    ablations: Object.fromEntries(SKILLS.map(ablation)) as Proofs["ablations"],
    guessing: Math.min(...worlds.map(({ world }) => toExhaust(world))) / stepLimitOf(level),
    random: completion(playAll((seed, world) => atRandom(unchartedGame({ level, seed }, world), seed))),
    borrowed: completion(playAll((_seed, _world, at) => typing(solutions.at(at - 1) ?? []))),
  };
}

export function benchProofs(): Measurement[] {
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
