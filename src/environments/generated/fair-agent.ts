import type { Agent, Decision, Move } from "../../core/agent.js";
import type { Observation } from "../../core/player.js";
import { type Fact, factsOf } from "./facts.js";

/** Chooses the move after each step of one play, in order. It gives undefined when it can do no more. */
export type Policy = (facts: readonly Fact[], step: number) => Move | undefined;

/** Makes an agent of a deterministic policy, which needs no memo to be resumed or forked. */
export function fairAgent(newPolicy: () => Policy, whyStuck: string): Agent {
  let policy = newPolicy();
  let step = 0;
  const moveAfter = (observation: Observation): Move | undefined => policy(factsOf(observation), step);

  return {
    act({ history, observation }): Decision {
      // After a resume, the policy makes its own moves again. After another player's moves, it restarts the game.
      let isLost = false;
      for (const past of history.slice(step)) {
        isLost ||= moveAfter(past.observation)?.action !== past.action;
        if (isLost && past.action === "restart") [isLost, policy] = [false, newPolicy()];
        step++;
      }
      if (isLost) policy = newPolicy();
      const move = isLost ? { action: "restart" } : moveAfter(observation);
      step++;
      return move ?? { ending: "gave-up", detail: whyStuck };
    },
  };
}
