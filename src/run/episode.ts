import { setImmediate as yieldTurn } from "node:timers/promises";
import type { GameAids } from "../agents/definition.js";
import type { Agent, AgentContext, PastMove } from "../core/agent.js";
import type { Environment, Game, Setup } from "../core/environment.js";
import type { Model } from "../core/model.js";
import type { Briefing } from "../core/player.js";
import { deriveSeed } from "../core/random.js";
import {
  type EpisodeKey,
  type Finish,
  maxStepsOf,
  pinnedGame,
  type RunInfo,
  type Step,
} from "../core/record.js";
import { endingDue, nextStep, openingStep } from "../scoring/steps.js";
import { Branches } from "./lookahead.js";

export interface EpisodeSetup {
  /** Already in the state of the `last` step. */
  environment: Environment;
  agent: Agent;
  /** The latest step, and the moves that led to it. Without them, the episode starts at its opening. */
  last?: Step;
  history?: readonly PastMove[];
  maxMoves: number;
  signal?: AbortSignal;
  onStep?(step: Step): unknown;
}

export function agentContext(
  { settings }: Pick<RunInfo, "settings">,
  key: EpisodeKey,
  briefing: Briefing,
  model: Model | null,
): AgentContext {
  const maxSteps = maxStepsOf(settings, [pinnedGame({ settings }, key.game)]);
  return { briefing, model, seed: deriveSeed(key.seed, key.game, key.repeat), maxSteps };
}

export const aidsOf = (game: Game, setup?: Setup): GameAids => ({
  solution: () => game.solution(setup),
  explorer: game.explorer,
});

/** Plays an episode to its ending. If the run is stopped first, it rejects with the reason. */
export async function playEpisode(setup: EpisodeSetup): Promise<Finish> {
  const { environment, agent, maxMoves, signal, onStep } = setup;
  const history = [...(setup.history ?? [])];
  let last = setup.last ?? openingStep(environment.opening);
  const branches = new Branches(environment);

  for (;;) {
    const { observation } = last;
    const finish = endingDue(last, maxMoves);
    if (finish) return finish;

    // An agent that waits for nothing must not keep other episodes, or Ctrl-C, waiting.
    await yieldTurn();
    signal?.throwIfAborted();

    const decision = await agent.act({ history, observation, lookahead: branches.lookahead(observation) });
    if ("ending" in decision) return decision;

    last = nextStep(last, decision, environment.step(decision.action), branches.takeSpent());
    await onStep?.(last);
    history.push({ observation, ...decision });
  }
}
