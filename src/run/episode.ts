import { setImmediate as yieldTurn } from "node:timers/promises";
import type { Agent } from "../core/agent.js";
import type { Environment } from "../core/environment.js";
import type { Finish, Step } from "../core/record.js";
import { endingDue, historyOf, nextStep, openingStep } from "../scoring/steps.js";
import { Branches } from "./lookahead.js";

export interface EpisodeSetup {
  /** Already in the state that `past` leads to. */
  environment: Environment;
  agent: Agent;
  /** The steps so far, from the opening. Empty for a new episode. */
  past?: readonly Step[];
  maxMoves: number;
  signal?: AbortSignal;
  onStep?(step: Step): void;
}

/** Plays an episode to its ending. If the run is stopped first, it rejects with the reason. */
export async function playEpisode(setup: EpisodeSetup): Promise<Finish> {
  const { environment, agent, past = [], maxMoves, signal, onStep } = setup;
  const history = historyOf(past);
  let last = past.at(-1) ?? openingStep(environment.opening);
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

    history.push({ observation, ...decision });
    last = nextStep(last, decision, environment.step(decision.action), branches.takeSpent());
    onStep?.(last);
  }
}
