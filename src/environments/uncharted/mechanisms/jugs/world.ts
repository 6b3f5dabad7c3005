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
    const moves = byDepth([1, 4, 5, 7, 9, 11, 11]);
    const choices = range(byDepth([4, 5, 7, 9, 12, 14, 14])).map(
      (size) => size + byDepth([2, 3, 3, 4, 5, 7, 7]),
    );
    const draw = () => {
      const small = dice.some(choices, 2).sort((a, b) => b - a);
      const sizes = [(small[0] ?? 0) + dice.between(1, byDepth([3, 5, 5, 7, 9, 12, 12])), ...small];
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
