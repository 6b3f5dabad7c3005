import { plural } from "../../../../core/text.js";
import { listed, numbered } from "../../../generated/grammar.js";
import type { Row } from "../../../generated/rows.js";
import { defineTask, lacking, taskSolver } from "../shared/task/player.js";

/** An offer lists its goods one by one, while `start` and `goal` give a count of each good. */
export type Offer = { give: Row; get: Row };
type Barter = { goods: readonly string[]; start: Row; offers: readonly Offer[]; goal: Row };

export const countsOf = (goods: readonly string[], lot: Row): Row =>
  goods.map((_, kind) => lot.filter((good) => good === kind).length);

const goodsText = (goods: readonly string[], counts: Row): string =>
  listed(goods.flatMap((good, at) => (counts[at] ? plural(counts[at], good) : []))) || "nothing";

/** A position is the count of each good and then whether each offer is used. A move is one offer. */
export const rules = defineTask<Barter>("barter", {
  problemOf: ({ goods, start, offers, goal }) => ({
    start: [...start, ...offers.map(() => 0)],
    moves: () => offers.map((_, offer) => [offer]),
    after(position, move) {
      const offer = move[0] ?? 0;
      if (position[goods.length + offer]) return "That offer has been used.";
      const { give, get } = offers[offer] as Offer;
      // An offer asks for one or two goods, which may be of one kind.
      const needed = give[0] === give[1] ? 2 : 1;
      if (give.some((good) => (position[good] ?? 0) < needed))
        return "You do not have what that offer asks for.";
      const next = position.with(goods.length + offer, 1);
      for (const good of give) next[good] = (next[good] ?? 0) - 1;
      for (const good of get) next[good] = (next[good] ?? 0) + 1;
      return next;
    },
    shortfall: (position) => lacking(goal, position),
    command: ([offer = 0]) => `trade ${offer + 1}`,
  }),
  rulesText(lock, { goods, start, offers, goal }) {
    const lotText = (lot: Row): string => goodsText(goods, countsOf(goods, lot));
    const terms = offers.map(({ give, get }) => `give ${lotText(give)}, get ${lotText(get)}`);
    return `The ${lock} deals in ${listed(goods.map((good) => `${good}s`))}. It lends you ${goodsText(goods, start)}, and you must come to hold at least ${goodsText(goods, goal)}. Each offer can be taken once:${numbered(terms)}`;
  },
  positionText({ goods }, position) {
    const used = position.slice(goods.length).flatMap((isUsed, offer) => (isUsed ? offer + 1 : []));
    return `You hold ${goodsText(goods, position)}.${used.length > 0 ? ` Offers used: ${used.join(", ")}.` : ""}`;
  },
  howToMove: "Give TRADE and then an offer's number.",
});

export const solver = taskSolver(rules);
