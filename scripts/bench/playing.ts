// Plays a generated world in this process, with no run or database.
import { randomPlayer } from "../../src/agents/strategies/baselines.js";
import type { Agent, AgentSpec, Decision, Lookahead, PastMove } from "../../src/core/agent.js";
import type { Environment, Turn } from "../../src/core/environment.js";
import type { Briefing } from "../../src/core/player.js";

/** Plays to a win, the step limit or the agent's surrender. */
export function playOut(
  environment: Environment,
  agent: Agent,
  limit: number,
): { history: PastMove[]; last: Turn } {
  const history: PastMove[] = [];
  let last = environment.opening;
  while (last.assessment.verdict !== "won" && history.length < limit) {
    const { observation } = last;
    const decision = agent.act({ history, observation, lookahead: {} as Lookahead }) as Decision;
    if (!("action" in decision)) break;
    history.push({ ...decision, observation });
    last = environment.step(decision.action);
  }
  return { history, last };
}

export const typing = (commands: readonly string[]): Agent => ({
  act({ history }) {
    const action = commands[history.length];
    return action === undefined ? { ending: "gave-up", detail: "" } : { action };
  },
});

/** The random player reads its briefing only for how to restart. */
export const atRandom = (seed: number): Agent =>
  randomPlayer({ options: {} } as AgentSpec).create({
    briefing: { restartAction: "restart" } as Briefing,
    seed,
    model: null,
    maxSteps: 0,
  });
