import { setImmediate as yieldTurn } from "node:timers/promises";
import type { GameAids } from "../../agents/definition.js";
import type { Agent, AgentContext, Decision, PastMove } from "../../core/agent.js";
import type { Environment, Game, Setup } from "../../core/environment.js";
import type { Model } from "../../core/model.js";
import type { Briefing } from "../../core/player.js";
import { deriveSeed } from "../../core/random.js";
import {
  type EpisodeKey,
  type Finish,
  maxStepsOf,
  pinnedGame,
  type RunInfo,
  type Simulation,
  type Step,
} from "../../core/record.js";
import { endingDue, nextStep, openingStep } from "../../scoring/steps.js";
import { Branches } from "./lookahead.js";

interface EpisodeSetup {
  /** Already in the state of the `last` step. */
  environment: Environment;
  agent: Agent;
  /** Without `last` and `history`, the episode starts at its opening. The play takes `history` over. */
  last?: Step;
  history?: PastMove[];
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

export function takeTurn(
  { environment, maxMoves }: Pick<EpisodeSetup, "environment" | "maxMoves">,
  last: Step,
  decision: Decision,
  simulated?: Simulation,
): { step: Step | null; finish: Finish | null } {
  if ("ending" in decision) return { step: null, finish: decision };
  const step = nextStep(last, decision, environment.step(decision.action), simulated);
  return { step, finish: endingDue(step, maxMoves) };
}

export const aidsOf = (game: Game, setup?: Setup): GameAids => ({
  solution: () => game.solution(setup),
  explorer: game.explorer,
  posed: game.posed?.bind(game, setup),
});

/** A second copy of each history would be a quarter of a large run's memory. */
const BLANK: PastMove = { action: "", observation: { text: "", score: 0, gameOver: false } };

/** Plays an episode to its ending. Rejects with the signal's reason if it is stopped first. */
export async function playEpisode(setup: EpisodeSetup): Promise<Finish> {
  const { environment, agent, maxMoves, signal, onStep, history = [] } = setup;
  const branches = new Branches(environment);
  let last = setup.last ?? openingStep(environment.opening);
  let finish = endingDue(last, maxMoves);

  while (!finish) {
    // A synchronous agent must not block other episodes or Ctrl-C.
    await yieldTurn();
    signal?.throwIfAborted();

    const { observation } = last;
    const decision = await agent.act({ history, observation, lookahead: branches.lookahead(observation) });
    if (agent.readsHistoryOnce) history.fill(BLANK);
    const turn = takeTurn(setup, last, decision, branches.takeSpent());
    finish = turn.finish;
    if (!turn.step?.move) continue;
    await onStep?.(turn.step);
    history.push({ observation, ...turn.step.move });
    last = turn.step;
  }
  return finish;
}
