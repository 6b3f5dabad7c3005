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
  const gaps = task.goal.map((wanted, at) => wanted - (position[at] ?? 0));
  return sum(gaps.map((gap) => Math.max(0, gap)));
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
    if (task.clashes.some((pair) => pair.every(isLeft))) return "clash";
    return position.map((side, index) => (index === 0 || move.includes(index - 1) ? 1 - side : side));
  }
  const { give = [], get = [] } = task.offers[first] ?? {};
  if (at(task.goods.length + first)) return "used";
  const next = [...position];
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
  moves: readonly Row[];
}

/** Every position that can be reached, nearest first, each with a shortest way to it. */
export function* positionsOf(task: Task): Generator<Reached> {
  const [start, all] = [startOf(task), movesOf(task)];
  const reached = new Map<string, Reached>([[String.fromCharCode(...start), { position: start, moves: [] }]]);
  for (const { position, moves } of reached.values()) {
    yield { position, moves };
    for (const move of all) {
      const next = afterMove(task, position, move);
      const key = typeof next === "string" ? null : String.fromCharCode(...next);
      if (key !== null && !reached.has(key))
        reached.set(key, { position: next as Row, moves: [...moves, move] });
    }
  }
}

export function shortestPlan(task: Task): readonly Row[] | null {
  for (const { position, moves } of positionsOf(task)) if (shortfall(task, position) === 0) return moves;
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
