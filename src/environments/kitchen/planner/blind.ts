import { atGoal, findAction, step, validActions } from "../engine.js";
import { type Kitchen, type State, stateKey } from "../state.js";
import type { Plan } from "./plan.js";
import type { Budget } from "./search.js";

/** An engine step takes about as long as this many nodes of the guided search. */
export const ENGINE_STEP_NODES = 40;

interface Node {
  state: State;
  commands: readonly string[];
}

/** Breadth-first search, which works for any domain. `from` must not be a goal. */
export function searchBlindly(kitchen: Kitchen, from: State, budget: Budget): Plan {
  const seen = new Set([stateKey(from)]);
  let layer: Node[] = [{ state: from, commands: [] }];
  while (layer.length > 0) {
    const next: Node[] = [];
    for (const node of layer) {
      const actions = validActions(kitchen, node.state);
      for (const action of actions) {
        budget.nodes -= ENGINE_STEP_NODES;
        if (budget.nodes < 0) return { kind: "bound", atLeast: node.commands.length + 1 };
        if (findAction(actions, action.command) !== action) continue;
        const state = step(kitchen, node.state, action);
        const key = stateKey(state);
        if (seen.has(key)) continue;
        seen.add(key);
        const commands = [...node.commands, action.command];
        if (atGoal(kitchen, state)) return { kind: "shortest", commands };
        next.push({ state, commands });
      }
    }
    layer = next;
  }
  return { kind: "dead-end" };
}
