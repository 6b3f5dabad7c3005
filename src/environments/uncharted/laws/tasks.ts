// Puzzles whose rules are all on show, and which must be done in a few moves.
import { sum } from "../../../core/collections.js";
import { type Row, range } from "./rows.js";

export type Task =
  /** A position is what each jug holds, and a move is [from, to]. */
  | { type: "jugs"; sizes: Row; start: Row; goal: Row }
  /** A position is the side of the ferry and then of each load, 1 being the far one. A move lists the loads taken. */
  | { type: "ferry"; cargo: readonly string[]; weights: Row; bears: number; clashes: readonly Row[] }
  /** A position is the count of each good and then whether each offer is used. A move is [offer]. */
  | {
      type: "barter";
      goods: readonly string[];
      start: Row;
      offers: readonly { give: Row; get: Row }[];
      goal: Row;
    };

export type Objection = "nothing-moves" | "wrong-side" | "too-heavy" | "clash" | "used" | "cannot-pay";

export function startOf(task: Task): Row {
  if (task.type === "ferry") return range(task.cargo.length + 1).fill(0);
  return task.type === "jugs" ? task.start : [...task.start, ...task.offers.map(() => 0)];
}

/** How much is still amiss. 0 is the goal. */
export function shortfall(task: Task, position: Row): number {
  if (task.type === "ferry") return position.slice(1).filter((side) => side === 0).length;
  return task.goal.reduce((total, wanted, at) => total + Math.max(0, wanted - (position[at] ?? 0)), 0);
}

export function afterMove(task: Task, position: Row, move: Row): Row | Objection {
  const at = (index: number): number => position[index] ?? 0;
  const [first = 0, second = 0] = move;
  if (task.type === "jugs") {
    const poured = first === second ? 0 : Math.min(at(first), (task.sizes[second] ?? 0) - at(second));
    return poured === 0
      ? "nothing-moves"
      : position.with(first, at(first) - poured).with(second, at(second) + poured);
  }
  if (task.type === "ferry") {
    for (const load of move) if (position[load + 1] !== position[0]) return "wrong-side";
    if (sum(move.map((load) => task.weights[load] ?? 0)) > task.bears) return "too-heavy";
    const isLeft = (load: number): boolean => at(load + 1) === at(0) && !move.includes(load);
    for (const [a = 0, b = 0] of task.clashes) if (isLeft(a) && isLeft(b)) return "clash";
    return position.map((side, index) => (index === 0 || move.includes(index - 1) ? 1 - side : side));
  }
  const { give = [], get = [] } = task.offers[first] ?? {};
  if (at(task.goods.length + first)) return "used";
  for (const good of give) if (position[good] === 0) return "cannot-pay";
  const next = position.slice();
  for (const good of give) next[good] = (next[good] ?? 0) - 1;
  if (next.some((count) => count < 0)) return "cannot-pay";
  for (const good of get) next[good] = (next[good] ?? 0) + 1;
  return next.with(task.goods.length + first, 1);
}

const knownMoves = new WeakMap<Task, Row[]>();

function movesOf(task: Task): Row[] {
  if (!knownMoves.has(task)) knownMoves.set(task, allMoves(task));
  return knownMoves.get(task) as Row[];
}

function allMoves(task: Task): Row[] {
  if (task.type === "barter") return task.offers.map((_, offer) => [offer]);
  if (task.type === "jugs")
    return task.sizes.flatMap((_, from) => task.sizes.flatMap((_, to) => (from === to ? [] : [[from, to]])));
  const loads = range(2 ** task.cargo.length).map((bits) =>
    range(task.cargo.length).filter((load) => bits & (1 << load)),
  );
  return loads.filter((move) => sum(move.map((load) => task.weights[load] ?? 0)) <= task.bears);
}

/** The moves that look best to a player who thinks only one move ahead. */
export function greedyMoves(task: Task, position: Row): { move: Row; next: Row }[] {
  const options = movesOf(task).flatMap((move) => {
    const next = afterMove(task, position, move);
    return typeof next === "string" ? [] : { move, next };
  });
  const least = Math.min(...options.map(({ next }) => shortfall(task, next)));
  return options.filter(({ next }) => shortfall(task, next) === least);
}

export interface Reached {
  position: Row;
  /** The fewest moves that lead to it, and the last of them. */
  distance: number;
  last?: { from: Reached; move: Row };
}

export const movesTo = ({ last }: Reached): Row[] => (last ? [...movesTo(last.from), last.move] : []);

/** Every position that can be reached, nearest first. */
export function* positionsOf(task: Task): Generator<Reached> {
  const [start, all] = [startOf(task), movesOf(task)];
  const keyOf = (position: Row): string => String.fromCharCode(...position);
  const reached = new Map<string, Reached>([[keyOf(start), { position: start, distance: 0 }]]);
  for (const from of reached.values()) {
    yield from;
    for (const move of all) {
      const position = afterMove(task, from.position, move);
      if (typeof position === "string") continue;
      const key = keyOf(position);
      if (!reached.has(key))
        reached.set(key, { position, distance: from.distance + 1, last: { from, move } });
    }
  }
}

export function shortestPlan(task: Task): readonly Row[] | null {
  for (const each of positionsOf(task)) if (shortfall(task, each.position) === 0) return movesTo(each);
  return null;
}

/** A move as a player would type it. */
export function commandFor(task: Task, move: Row): string {
  if (task.type === "jugs") return `pour ${move.map((jug) => task.sizes[jug]).join(" into ")}`;
  if (task.type === "barter") return `trade ${(move[0] ?? 0) + 1}`;
  return move.length === 0
    ? "cross alone"
    : `cross with ${move.map((load) => task.cargo[load]).join(" and ")}`;
}
