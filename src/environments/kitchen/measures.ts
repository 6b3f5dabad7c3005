import type { Figures, Measures, MetricName } from "../../core/metrics.js";
import { findPlan, leastMoves, type Plan } from "./planner/index.js";
import { type Kitchen, type State, stateKey } from "./state.js";

export const KITCHEN_METRICS = [
  "success",
  "optimality",
  "stepsToGo",
  "repeatedTransitions",
  "ruleViolations",
] as const satisfies readonly MetricName[];

const MOVE_ALLOWANCE = 1.5;
/** A budget in nodes, not seconds, so that every machine gives the same figure. */
const STEPS_TO_GO_NODES = 500_000;

/** A command that the agent gave, linked to the ones before so that snapshots share them. */
export interface Attempt {
  state: State;
  command: string;
  valid: boolean;
  previous: Attempt | null;
}

interface Result {
  state: State;
  moves: number;
  won: boolean;
  lastAttempt: Attempt | null;
}

/** Null unless the shortest length is proven: a limit drawn from a bound might be impossible to meet. */
export function moveLimit(fromStart: Plan): number | null {
  return fromStart.kind === "shortest" ? Math.ceil(MOVE_ALLOWANCE * fromStart.commands.length) : null;
}

function tally(last: Attempt | null): Figures {
  const transitions: string[] = [];
  let ruleViolations = 0;
  for (let attempt = last; attempt; attempt = attempt.previous) {
    transitions.push(`${stateKey(attempt.state)}\n${attempt.command}`);
    if (!attempt.valid) ruleViolations++;
  }
  return { repeatedTransitions: transitions.length - new Set(transitions).size, ruleViolations };
}

export function measure(
  kitchen: Kitchen,
  fromStart: Plan,
  { state, moves, won, lastAttempt }: Result,
): Measures {
  const success = won && moves <= (moveLimit(fromStart) ?? Infinity);
  const figures = { success: success ? 100 : 0, ...tally(lastAttempt) };
  const shortest = leastMoves(fromStart);
  // A problem that starts at its goal, or can never reach it, has no length to compare with.
  if (shortest === 0 || shortest === Infinity) return { figures, bounds: [] };
  const bounded = fromStart.kind === "bound";
  if (success)
    return { figures: { ...figures, optimality: moves / shortest }, bounds: bounded ? ["optimality"] : [] };

  const rest = moves === 0 ? fromStart : findPlan(kitchen, state, STEPS_TO_GO_NODES);
  // Leaving a dead end out of the mean would reward ruining the dish. It costs a whole new attempt instead.
  const stepsToGo = rest.kind === "dead-end" ? MOVE_ALLOWANCE : leastMoves(rest) / shortest;
  return {
    figures: { ...figures, stepsToGo },
    bounds: bounded || rest.kind === "bound" ? ["stepsToGo"] : [],
  };
}
