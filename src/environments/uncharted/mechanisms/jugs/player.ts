import { inWords, listed } from "../../../generated/grammar.js";
import type { Row } from "../../../generated/rows.js";
import { defineTask, lacking, taskSolver } from "../shared/task/player.js";

const amountsText = (sizes: Row, amounts: Row): string =>
  listed(sizes.map((size, jug) => `${amounts[jug]} in the ${size}-pint jug`));

/** A position is what each jug holds, and a move is the jugs poured from and into. */
export const rules = defineTask<{ sizes: Row; start: Row; goal: Row }>("jugs", {
  problemOf: ({ sizes, start, goal }) => ({
    start,
    moves: () => sizes.flatMap((_, from) => sizes.flatMap((_, to) => (from === to ? [] : [[from, to]]))),
    after(position, [from = 0, to = 0]) {
      const [source, target] = [position[from] ?? 0, position[to] ?? 0];
      const poured = from === to ? 0 : Math.min(source, (sizes[to] ?? 0) - target);
      if (poured === 0) return "Nothing would be poured.";
      return position.with(from, source - poured).with(to, target + poured);
    },
    shortfall: (position) => lacking(goal, position),
    command: (move) => `pour ${move.map((jug) => sizes[jug]).join(" into ")}`,
  }),
  rulesText: (lock, { sizes, start, goal }) =>
    `On the ${lock} stand ${inWords(sizes.length)} jugs. They begin with ${amountsText(sizes, start)}, and must end with ${amountsText(sizes, goal)}. A pouring goes on until one jug is empty or the other full.`,
  positionText: ({ sizes }, position) => `You have ${amountsText(sizes, position)}.`,
  howToMove: "Give POUR A INTO B, where A and B are the sizes of two jugs.",
});

export const solver = taskSolver(rules);
