export type Plan =
  | { kind: "shortest"; commands: readonly string[] }
  /** The search stopped early. No plan is shorter than `atLeast`, and there may be none. */
  | { kind: "bound"; atLeast: number }
  | { kind: "dead-end" };

/** The moves to the goal, or a lower bound on them if not `proven`. A dead end is infinitely far. */
export interface Distance {
  moves: number;
  proven: boolean;
}

export function distanceOf(plan: Plan): Distance {
  if (plan.kind === "bound") return { moves: plan.atLeast, proven: false };
  return { moves: plan.kind === "shortest" ? plan.commands.length : Infinity, proven: true };
}
