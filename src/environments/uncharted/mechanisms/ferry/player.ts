import { lazy, sum } from "../../../../core/collections.js";
import { listed } from "../../../generated/grammar.js";
import { type Row, range, spelled } from "../../../generated/rows.js";
import { defineTask, type Problem, taskSolver } from "../shared/task/player.js";

type Ferry = { cargo: readonly string[]; weights: Row; bears: number; clashes: readonly Row[] };

/** A position is the side of the ferry and then of each load, where 1 is the far side. A move lists the loads taken. */
function problemOf({ cargo, weights, bears, clashes }: Ferry): Problem {
  const isLight = (move: Row): boolean =>
    move.reduce((total, load) => total + (weights[load] ?? 0), 0) <= bears;
  const loads = range(cargo.length);
  const loadsIn = (bits: number): Row => loads.filter((load) => bits & (1 << load));
  return {
    start: range(cargo.length + 1).fill(0),
    moves: lazy(() =>
      range(2 ** cargo.length)
        .map(loadsIn)
        .filter(isLight),
    ),
    after(position, move) {
      const isHere = (load: number): boolean => position[load + 1] === position[0];
      const isLeft = (load: number): boolean => isHere(load) && !move.includes(load);
      if (!move.every(isHere)) return "You can take only what is on the side where you are.";
      if (!isLight(move)) return "That is more than it will bear.";
      if (clashes.some((pair) => pair.every(isLeft)))
        return "That would leave two things together that must not be left.";
      return position.map((side, index) => (index === 0 || move.includes(index - 1) ? 1 - side : side));
    },
    shortfall: (position) => cargo.length - sum(position.slice(1)),
    command: (move) =>
      move.length === 0 ? "cross alone" : `cross with ${spelled(cargo, move).join(" and ")}`,
  };
}

export const rules = defineTask<Ferry>("ferry", {
  problemOf,
  rulesText(lock, { cargo, weights, bears, clashes }) {
    const loads = cargo.map((name, load) => `the ${name} (${weights[load]})`);
    const pairs = clashes.map((pair) => spelled(cargo, pair).join(" and "));
    return `The ${lock} must bring all of these, whose weights are marked, to the far side: ${listed(loads)}. It goes only with you aboard, and bears a weight of ${bears} besides. These pairs must never be left together on the side where you are not: ${pairs.join("; ")}. Each crossing, either way, is a move.`;
  },
  positionText({ cargo }, [own, ...sides]) {
    const on = (side: number): string => listed(cargo.filter((_, load) => sides[load] === side)) || "nothing";
    return `You are on the ${own ? "far" : "near"} side. Near side: ${on(0)}. Far side: ${on(1)}.`;
  },
  howToMove: "Give CROSS WITH and then what you take, or CROSS ALONE.",
});

export const solver = taskSolver(rules);
