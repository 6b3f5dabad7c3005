// A task has all its rules on show, and must be done in the fewest moves that it can be.
import { plural } from "../../../../../core/text.js";
import { defineFact, type FactKind } from "../../../../generated/facts.js";
import type { Row } from "../../../../generated/rows.js";
import type { Solver } from "../../../explorer/explorer.js";

/** A task as a search problem. Positions and moves are rows, to which each mechanism gives its own meaning. */
export interface Problem {
  start: Row;
  moves(): readonly Row[];
  /** Gives the next position, or the reason why the move cannot be made. */
  after(position: Row, move: Row): Row | string;
  /** Measures how much is still amiss. It is 0 at the goal. */
  shortfall(position: Row): number;
  command(move: Row): string;
}

export interface TaskRules<Task> {
  problemOf(task: Task): Problem;
  rulesText(lock: string, task: Task): string;
  positionText(task: Task, position: Row): string;
  howToMove: string;
}

type Shown<Task> = { lock: string; task: Task; moves: number };
export type DefinedTask<Task> = TaskRules<Task> & { shown: FactKind<Shown<Task>> };

export function defineTask<Task>(name: string, rules: TaskRules<Task>): DefinedTask<Task> {
  const wording = ({ lock, task, moves }: Shown<Task>): string =>
    `${rules.rulesText(lock, task)}\nIt must be done in ${plural(moves, "move")}. ${rules.howToMove} RESET puts everything back, as often as you like.`;
  return { ...rules, shown: defineFact(name, wording) };
}

/** Counts what a position lacks of the amounts in `goal`. */
export const lacking = (goal: Row, position: Row): number =>
  goal.reduce((total, wanted, at) => total + Math.max(0, wanted - (position[at] ?? 0)), 0);

/** Lists the moves that look best to a player who thinks only one move ahead. */
export function greedyMoves({ moves, after, shortfall }: Problem, position: Row): { move: Row; next: Row }[] {
  const options = moves()
    .map((move) => ({ move, next: after(position, move) }))
    .filter((option): option is { move: Row; next: Row } => typeof option.next !== "string");
  const least = Math.min(...options.map(({ next }) => shortfall(next)));
  return options.filter(({ next }) => shortfall(next) === least);
}

interface Reached {
  position: Row;
  distance: number;
  last?: { from: Reached; move: Row };
}

const movesTo = ({ last }: Reached): Row[] => (last ? [...movesTo(last.from), last.move] : []);

/** Searches breadth first, and yields every position within `most` moves of the start. */
export function* positionsOf({ start, moves, after }: Problem, most = Infinity): Generator<Reached> {
  const keyOf = (position: Row): string => String.fromCharCode(...position);
  const reached = new Map<string, Reached>([[keyOf(start), { position: start, distance: 0 }]]);
  const all = moves();
  for (const from of reached.values()) {
    yield from;
    for (const move of from.distance < most ? all : []) {
      const position = after(from.position, move);
      if (typeof position === "string") continue;
      const key = keyOf(position);
      if (!reached.has(key))
        reached.set(key, { position, distance: from.distance + 1, last: { from, move } });
    }
  }
}

/** The plan is empty if there is none. */
export function shortestPlan(problem: Problem): Row[] {
  for (const each of positionsOf(problem)) if (problem.shortfall(each.position) === 0) return movesTo(each);
  return [];
}

/** Without the skill, it looks one move ahead. */
export const taskSolver = <Task>({ shown, problemOf }: DefinedTask<Task>): Solver<Shown<Task>> => ({
  shown,
  *solve(explorer, { lock, task, moves, place }) {
    const problem = problemOf(task);
    explorer.reason = `I have read the rules of the ${lock}.`;
    yield* explorer.goTo(place);
    if (explorer.without !== "planning") {
      const plan = shortestPlan(problem).map(problem.command);
      for (const [at, command] of plan.entries()) {
        explorer.reason = `The shortest way to finish from here is: ${plan.slice(at).join("; ")}.`;
        yield command;
      }
      return;
    }
    explorer.reason = "I make the move that looks best.";
    for (const attempt of explorer.attempts(lock)) {
      if (attempt > 0) yield "reset";
      let position = problem.start;
      for (const _ of explorer.attempts(lock, moves)) {
        const options = greedyMoves(problem, position);
        if (options.length === 0) break;
        const { move, next } = explorer.guess(options);
        yield problem.command(move);
        position = next;
      }
    }
  },
});
