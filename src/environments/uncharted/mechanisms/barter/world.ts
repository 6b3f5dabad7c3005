// Some goods must be traded for others, through offers that can each be taken once.
import { type Row, range } from "../../../generated/rows.js";
import { atLeast, word } from "../../../generated/settings.js";
import { numbersIn } from "../../../generated/words.js";
import { taskLock } from "../shared/task/world.js";
import { countsOf, type Offer, rules } from "./player.js";

/** Each of a setting's goods takes an "s" in the plural. */
const GOODS = atLeast(8, word);

export const barter = taskLock({
  ...rules,
  device: "stall",
  verb: "trade",
  done: "The goods are whisked off the counter of {lock}, and something is slid across in their place.",
  drawing({ dice, setting, byDepth }) {
    const goods = dice.some(GOODS.parse(setting.goods), byDepth([3, 4, 5, 5, 6, 6, 6]));
    const moves = byDepth([1, 3, 4, 5, 5, 6, 6]);
    const offerFor = (give: Row): Offer => {
      const others = range(goods.length).filter((kind) => !give.includes(kind));
      const get = range(dice.between(1, 2)).map(() => dice.pick(others));
      return { give: give.toSorted(), get: get.sort() };
    };
    const draw = () => {
      let held = dice.row(goods.length, byDepth([1, 3, 3, 3, 3, 3, 3]));
      const start = countsOf(goods, held);
      // The goal is whatever a chain of trades ends with, so it can always be reached.
      const chain = range(moves + byDepth([0, 0, 0, 1, 1, 0, 0])).map(() => {
        const kept = dice.some(held);
        const offer = offerFor(kept.splice(0, held.length > 2 ? dice.between(1, 2) : 1));
        held = [...kept, ...offer.get];
        return offer;
      });
      const decoy = (): Offer => offerFor(dice.row(goods.length, dice.between(1, 2)));
      const offers = dice.some([...chain, ...range(byDepth([2, 3, 3, 2, 2, 2, 2])).map(decoy)]);
      return { goods, start, offers, goal: countsOf(goods, held) };
    };
    return { moves, draw };
  },
  moveIn({ offers }, { words }) {
    const [number = 0, ...more] = numbersIn(words);
    return more.length === 0 && offers[number - 1] ? [number - 1] : null;
  },
});
