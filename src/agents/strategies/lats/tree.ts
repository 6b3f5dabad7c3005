import type { SearchNode } from "../../../core/agent.js";

/** The rating of a branch that is as good as the root. */
export const NEUTRAL = 0.5;

interface Statistics {
  visits: number;
  value: number;
}

export interface Tree<N> extends Statistics {
  terminal: SearchNode["terminal"];
  /** The game rejected the action. */
  invalid: boolean;
  /** Null until the node is expanded. */
  children: readonly N[] | null;
}

export function uct(node: Statistics, parentVisits: number, exploration: number): number {
  return node.value + exploration * Math.sqrt(Math.log(parentVisits) / node.visits);
}

export function initialValue(rating: number, consistency: number, lambda: number): number {
  return lambda * rating + (1 - lambda) * consistency;
}

export function backUp(path: readonly Statistics[], reward: number): void {
  for (const node of path) {
    node.visits += 1;
    node.value += (reward - node.value) / node.visits;
  }
}

/** Ties go to the earliest. */
export function highest<N>(nodes: readonly N[], measure: (node: N) => number): N | undefined {
  return nodes.reduce<N | undefined>(
    (best, node) => (best && measure(best) >= measure(node) ? best : node),
    undefined,
  );
}

export function isPlayable<N>(node: Tree<N>): boolean {
  return node.terminal !== "death" && !node.invalid;
}

export function isExhausted<N extends Tree<N>>(node: N): boolean {
  return !isPlayable(node) || (node.children?.every(isExhausted) ?? false);
}

export function select<N extends Tree<N>>(node: N, exploration: number): N[] {
  const open = (node.children ?? []).filter((child) => !isExhausted(child));
  const next = highest(open, (child) => uct(child, node.visits, exploration));
  return next ? [node, ...select(next, exploration)] : [node];
}

/** Whether every explored continuation is fatal. */
function isDoomed<N extends Tree<N>>(node: N): boolean {
  const moves = (node.children ?? []).filter((child) => !child.invalid);
  return node.terminal === "death" || (moves.length > 0 && moves.every(isDoomed));
}

/** At each depth, the most visited child that is not doomed. Value breaks ties. */
export function bestLine<N extends Tree<N>>(node: N): N[] {
  const playable = (node.children ?? []).filter(isPlayable);
  const safe = playable.filter((child) => !isDoomed(child));
  const [next] = (safe.length > 0 ? safe : playable).toSorted(
    (a, b) => b.visits - a.visits || b.value - a.value,
  );
  return next ? [next, ...bestLine(next)] : [];
}
