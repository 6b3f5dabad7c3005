import type { Kitchen, State } from "../state.js";
import { searchBlindly } from "./blind.js";

export type Plan =
  | { kind: "shortest"; commands: readonly string[] }
  /** The search stopped early. No plan is shorter than `atLeast`, and there may be none. */
  | { kind: "bound"; atLeast: number }
  | { kind: "dead-end" };

const DEFAULT_NODES = 10_000_000;

export function leastMoves(plan: Plan): number {
  if (plan.kind === "dead-end") return Infinity;
  return plan.kind === "bound" ? plan.atLeast : plan.commands.length;
}

export function findPlan(kitchen: Kitchen, from: State, nodes = DEFAULT_NODES): Plan {
  return searchBlindly(kitchen, from, { nodes });
}
