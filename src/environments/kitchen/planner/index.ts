import { atGoal } from "../engine.js";
import type { Kitchen, State } from "../state.js";
import { searchBlindly } from "./blind.js";
import { searchGuided } from "./guided.js";
import { readOrder } from "./order.js";
import { isOrdinary, recogniseRules } from "./rules.js";

export type Plan =
  | { kind: "shortest"; commands: readonly string[] }
  /** The search stopped early. No plan is shorter than `atLeast`, and there may be none. */
  | { kind: "bound"; atLeast: number }
  | { kind: "dead-end" };

const DEFAULT_NODES = 5_000_000;

/** The moves to the goal, or a lower bound on them if not `proven`. A dead end is infinitely far. */
export interface Distance {
  moves: number;
  proven: boolean;
}

export function distanceOf(plan: Plan): Distance {
  if (plan.kind === "bound") return { moves: plan.atLeast, proven: false };
  return { moves: plan.kind === "shortest" ? plan.commands.length : Infinity, proven: true };
}

/** A shortest plan from a state of the kitchen. The budget is in nodes, so the answer is the same on any machine. */
export function findPlan(kitchen: Kitchen, from: State, nodes = DEFAULT_NODES): Plan {
  if (atGoal(kitchen, from)) return { kind: "shortest", commands: [] };
  const budget = { nodes };
  const names = isOrdinary(kitchen.start) ? recogniseRules(kitchen.domain) : null;
  const order = names && readOrder(kitchen.goal);
  const guided = order && searchGuided(kitchen, from, order, names, budget);
  if (guided && guided.kind !== "bound") return guided;

  const blind = searchBlindly(kitchen, from, budget);
  return guided && blind.kind === "bound" && blind.atLeast < guided.atLeast ? guided : blind;
}
