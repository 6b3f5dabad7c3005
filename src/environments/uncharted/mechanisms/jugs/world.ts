// Water must be poured between jugs until each holds a given amount.
import { range } from "../../../generated/rows.js";
import { numbersIn } from "../../../generated/words.js";
import { positionsOf } from "../shared/task/player.js";
import { taskLock } from "../shared/task/world.js";
import { rules } from "./player.js";

export const jugs = taskLock({
  ...rules,
  device: "bench",
  verb: "pour",
  done: "The jugs sink a little under their new weights, and a drawer slides out of {lock}.",
  drawing({ dice, byDepth }) {
    const moves = byDepth([3, 4, 8, 12, 16, 16]);
    const choices = range(byDepth([5, 7, 10, 14, 20, 20])).map(
      (size) => size + byDepth([3, 3, 4, 8, 11, 11]),
    );
    const draw = () => {
      const small = dice.some(choices, byDepth([2, 3, 3, 3, 3, 3])).sort((a, b) => b - a);
      const sizes = [(small[0] ?? 0) + dice.between(1, byDepth([5, 5, 7, 12, 16, 16])), ...small];
      const start = sizes.map((size, jug) => (jug === 0 ? size : 0));
      const reached = [...positionsOf(rules.problemOf({ sizes, start, goal: start }), moves)];
      const goal = dice.pick(reached.filter(({ distance }) => distance === reached.at(-1)?.distance));
      return { sizes, start, goal: goal.position };
    };
    return { moves, draw };
  },
  moveIn({ sizes }, { typed, words }) {
    const named = numbersIn(words).map((size) => sizes.indexOf(size));
    if (named.length !== 2 || named.includes(-1)) return null;
    return typed === "fill" ? named.reverse() : named;
  },
});
