import type { Figures, Measures } from "../../core/environment.js";
import { declareMetrics } from "../../core/metrics.js";
import { findPlan } from "./planner/index.js";
import { type Distance, distanceOf } from "./planner/plan.js";
import { type Kitchen, type State, stateKey } from "./state.js";

const lower = { when: "end", better: "lower" } as const;

export const METRICS = declareMetrics({
  success: {
    label: "Success",
    description: "Episodes that reached the goal within the move limit, in %",
    when: "end",
    range: [0, 100],
  },
  optimality: {
    label: "Optimality rate",
    description: "In wins: moves taken ÷ moves in the shortest plan",
    ...lower,
    range: [1, null],
    digits: 2,
  },
  stepsToGo: {
    label: "Steps to go",
    description: "In losses: moves still needed ÷ moves in the shortest plan",
    ...lower,
    digits: 2,
  },
  repeatedTransitions: {
    label: "Repeated transitions",
    description: "Actions tried again in the same state",
    ...lower,
  },
  ruleViolations: { label: "Rule violations", description: "Invalid actions", ...lower },
});

const MOVE_ALLOWANCE = 1.5;
/** A budget in nodes, not seconds, so that every machine gives the same figure. */
const STEPS_TO_GO_NODES = 500_000;

/** A linked list of the agent's commands, so that snapshots share it. */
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

/** Null unless the shortest length is proven, because a limit based on a bound might be impossible to meet. */
export function moveLimit({ moves, proven }: Distance): number | null {
  return proven && moves < Infinity ? Math.ceil(MOVE_ALLOWANCE * moves) : null;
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
  shortest: Distance,
  { state, moves, won, lastAttempt }: Result,
): Measures {
  const success = won && moves <= (moveLimit(shortest) ?? Infinity);
  const figures = { success: success ? 100 : 0, ...tally(lastAttempt) };
  // A problem that starts at its goal, or can never reach it, has no length to compare with.
  if (shortest.moves === 0 || shortest.moves === Infinity) return { figures, bounds: [] };
  if (success) {
    return {
      figures: { ...figures, optimality: moves / shortest.moves },
      bounds: shortest.proven ? [] : ["optimality"],
    };
  }

  const rest = moves === 0 ? shortest : distanceOf(findPlan(kitchen, state, STEPS_TO_GO_NODES));
  // Omitting a dead end from the mean would reward ruining the dish, so it costs a whole new attempt.
  const stepsToGo = rest.moves === Infinity ? MOVE_ALLOWANCE : rest.moves / shortest.moves;
  return { figures: { ...figures, stepsToGo }, bounds: shortest.proven && rest.proven ? [] : ["stepsToGo"] };
}
