import { atGoal } from "../engine.js";
import type { Kitchen, State } from "../state.js";
import { searchBlindly } from "./blind.js";
import { searchGuided } from "./guided.js";
import { readOrder } from "./order.js";
import type { Plan } from "./plan.js";
import { isOrdinary, recogniseRules } from "./rules.js";

const DEFAULT_NODES = 5_000_000;

/** The budget is in nodes, so that every machine gives the same answer. */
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
