// How a task is drawn and played.
import { mean } from "../../../../../core/collections.js";
import { plural } from "../../../../../core/text.js";
import { bestOf } from "../../../../generated/dice.js";
import { type Fact, said } from "../../../../generated/facts.js";
import type { Row } from "../../../../generated/rows.js";
import { deviceName } from "../../../../generated/settings.js";
import { numbersIn } from "../../../../generated/words.js";
import { opening, played, refused, unparsed } from "../../../engine/scene.js";
import type { Command, Verb } from "../../../engine/verbs.js";
import type { RegionBuilder } from "../../../generate/region-builder.js";
import type { Mechanism } from "../../../mechanism.js";
import { type DefinedTask, greedyMoves, type Problem, positionsOf, shortestPlan } from "./player.js";

type Planned<Task> = { task: Task; answer: readonly Row[] };
type Progress = readonly [position: Row, movesLeft: number];

interface TaskDesign<Task> extends DefinedTask<Task> {
  /** Which of a setting's `devices` it is. */
  device: string;
  /** Tells how the lock opens, with `{lock}` for its name. */
  done: string;
  /** A command with this verb is always a move. */
  verb: Verb;
  /** Tasks are drawn until one takes about `moves` moves. The `fallback` is for when none can be done at all. */
  drawing(builder: RegionBuilder): { moves: number; draw(): Task; fallback?: Task };
  /** Lists the words that a move may name. */
  entries?(task: Task): readonly string[];
  /** Tells whether a command with a vaguer verb is meant as a move. By default it is if it has a number. */
  suggestsMove?(task: Task, command: Command): boolean;
  /** Gives the move that a command asks for, or null if it is not clear. */
  moveIn(task: Task, command: Command, lock: string): Row | null;
}

/** A person can go through this many on paper. */
const MOST_POSITIONS = 120;

const VAGUE_VERBS: readonly (Verb | null)[] = [null, "take", "put", "go", "enter", "back"];

/** Gives the chance of success for a player who always makes a move that looks best. */
function greedyChance(problem: Problem, moves: number): number {
  const known = new Map<string, number>();
  const from = (position: Row, left: number): number => {
    if (problem.shortfall(position) === 0) return 1;
    if (left === 0) return 0;
    const key = String.fromCharCode(left, ...position);
    if (!known.has(key))
      known.set(key, mean(greedyMoves(problem, position).map(({ next }) => from(next, left - 1))) ?? 0);
    return known.get(key) as number;
  };
  return from(problem.start, moves);
}

function isTooLarge(problem: Problem, moves: number): boolean {
  let count = 0;
  for (const _ of positionsOf(problem, moves)) if (++count > MOST_POSITIONS) return true;
  return false;
}

/** Beyond the first level, a task must also defeat a player who looks one move ahead. */
function hardEnough<Task>({ problemOf, drawing }: TaskDesign<Task>, builder: RegionBuilder): Planned<Task> {
  const { moves, draw, fallback } = drawing(builder);
  const planned = (task: Task): Planned<Task> => ({ task, answer: shortestPlan(problemOf(task)) });
  const merit = ({ task, answer: { length } }: Planned<Task>): number => {
    const problem = problemOf(task);
    if (length === 0 || isTooLarge(problem, length)) return -Infinity;
    const tooEasy = builder.depth > 1 && greedyChance(problem, length) > 0.01;
    return -Math.max(0, moves - length, length - moves - 4) - (tooEasy ? moves : 0);
  };
  const best = bestOf(40, () => planned(draw()), merit, 0);
  return best.answer.length === 0 && fallback ? planned(fallback) : best;
}

export function taskLock<Task>(design: TaskDesign<Task>): Mechanism<Planned<Task>, Progress> {
  const { problemOf, suggestsMove = (_, { words }) => numbersIn(words).length > 0 } = design;
  const start = ({ task, answer }: Planned<Task>): Progress => [problemOf(task).start, answer.length];
  const standing = (task: Task, [position, movesLeft]: Progress): Fact =>
    said(`${design.positionText(task, position)} You have ${plural(movesLeft, "move")} left.`);
  return {
    noun: (setting, material) => deviceName(setting, material, design.device),
    generate(builder, { mechanism }) {
      const { task, answer } = hardEnough(design, builder);
      return { type: "task", task: { type: mechanism, ...task }, answer };
    },
    start,
    examine: ({ name, puzzle: { task, answer }, state }) => [
      design.shown({ lock: name, task, moves: answer.length }),
      standing(task, state),
    ],
    entries: ({ puzzle }) => design.entries?.(puzzle.task) ?? [],
    obey({ name, puzzle, state: [before, movesLeft] }, command) {
      const { task } = puzzle;
      const { verb } = command;
      const afresh = start(puzzle);
      const reset = (text: string) => ({ ...played(said(text), standing(task, afresh)), state: afresh });
      if (verb === "reset") return reset("Everything goes back to how it began.");
      if (verb !== design.verb && !(VAGUE_VERBS.includes(verb) && suggestsMove(task, command))) return null;
      const move = design.moveIn(task, command, name);
      if (!move) return unparsed(`That is not a move that the ${name} allows. ${design.howToMove}`);
      const { after, shortfall } = problemOf(task);
      const position = after(before, move);
      if (typeof position === "string") return refused(`${position} You have not used up a move.`);
      if (shortfall(position) === 0) return { ...opening(design.done), state: afresh };
      if (movesLeft === 1)
        return {
          ...reset("That was the last move, and it was not enough. Everything goes back to how it began."),
          fails: true,
        };
      const state: Progress = [position, movesLeft - 1];
      return { ...played(standing(task, state)), state, fails: true };
    },
    solution: ({ puzzle }) => puzzle.answer.map(problemOf(puzzle.task).command),
    movesPerTry: ({ answer }) => answer.length,
  };
}
