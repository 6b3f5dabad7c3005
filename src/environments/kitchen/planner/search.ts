/** A graph whose edges each cost one move. */
export interface Space<Node> {
  /** Admissible: zero exactly at a goal, and Infinity only if none is reachable. */
  estimate(node: Node): number;
  successors(node: Node): readonly Node[];
  /** Equal only for nodes equally far from a goal. Null prunes the node. */
  key(node: Node): string | null;
}

/** The nodes left to visit. Searches may share one. */
export interface Budget {
  nodes: number;
}

type Found<Node> =
  { kind: "path"; nodes: readonly Node[] } | { kind: "bound"; atLeast: number } | { kind: "dead-end" };

/** Deep enough for any kitchen, and shallow enough for the call stack. */
const MAX_DEPTH = 1000;

/** IDA* with a transposition table: a shortest path from any of the roots, the root included. */
export function search<Node>(
  space: Space<Node>,
  roots: readonly Node[],
  budget: Budget,
  maxMoves = MAX_DEPTH,
): Found<Node> {
  // For each node, its least depth and the last limit that it was expanded under, packed into one number.
  const seen = new Map<string, number>();
  let limit = 0;
  let nextLimit = 0;

  const descend = (nodes: readonly Node[], moves: number): Node[] | null => {
    budget.nodes -= nodes.length;
    const promising: { node: Node; left: number }[] = [];
    for (const node of nodes) {
      const left = space.estimate(node);
      if (moves + left <= limit) promising.push({ node, left });
      else nextLimit = Math.min(nextLimit, moves + left);
    }
    for (const { node, left } of promising.sort((a, b) => a.left - b.left)) {
      const key = space.key(node);
      if (key === null) continue;
      if (left === 0) return [node];
      if (budget.nodes < 0) return null;
      const visit = moves * (MAX_DEPTH + 1) - limit;
      if ((seen.get(key) ?? Infinity) <= visit) continue;
      seen.set(key, visit);
      const path = descend(space.successors(node), moves + 1);
      if (path) return [node, ...path];
    }
    return null;
  };

  while (nextLimit < Infinity) {
    limit = nextLimit;
    nextLimit = Infinity;
    if (limit > maxMoves) return { kind: "bound", atLeast: limit };
    const nodes = descend(roots, 0);
    if (nodes) return { kind: "path", nodes };
    if (budget.nodes < 0) return { kind: "bound", atLeast: limit };
  }
  return { kind: "dead-end" };
}
