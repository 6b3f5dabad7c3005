// Loads must be ferried over a gap. The ferry bears only so much, and some loads cannot be left together.
import { sum } from "../../../../core/collections.js";
import { allPairs, range } from "../../../generated/rows.js";
import { atLeast, word } from "../../../generated/settings.js";
import { mentions, withoutFillers } from "../../../generated/words.js";
import { taskLock } from "../shared/task/world.js";
import { rules } from "./player.js";

const CARGO = atLeast(7, word);

export const ferry = taskLock({
  ...rules,
  device: "ferry",
  verb: "cross",
  done: "Everything is across. Something rattles down a chute on the far side, and {lock} takes you back.",
  drawing({ dice, setting, byDepth }) {
    const cargo = dice.some(CARGO.parse(setting.cargo), byDepth([2, 4, 5, 5, 5, 5, 5]));
    const draw = () => {
      const weights = cargo.map(() => dice.between(1, 6));
      // Every clash involves one of these loads, and they can go together, so there is always a first move.
      const awkward = dice.some(range(cargo.length), byDepth([1, 2, 2, 2, 2, 2, 2]));
      const bears = Math.max(...weights, sum(awkward.map((load) => weights[load] ?? 0))) + dice.below(2);
      const pairs = allPairs(cargo.length).filter((pair) => pair.some((load) => awkward.includes(load)));
      return { cargo, weights, bears, clashes: dice.some(pairs, byDepth([1, 2, 3, 3, 4, 4, 4])) };
    };
    const fallback = { cargo, weights: cargo.map(() => 1), bears: 2, clashes: [[0, 1]] };
    return { moves: byDepth([1, 5, 5, 5, 7, 7, 7]), draw, fallback };
  },
  entries: ({ cargo }) => cargo,
  suggestsMove: ({ cargo }, { verb, words }) =>
    mentions(words, "across over alone") ||
    ((verb === "back" || words.includes("back")) && mentions(words, cargo.join(" "))),
  moveIn({ cargo }, { words }, lock) {
    const known = `${cargo.join(" ")} ${lock} across over back alone empty nothing near far other side`;
    const isClear = withoutFillers(words).every((each) => mentions([each], known));
    return isClear ? cargo.flatMap((name, load) => (mentions(words, name) ? load : [])) : null;
  },
});
