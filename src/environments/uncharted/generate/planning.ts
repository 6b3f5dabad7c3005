// Limited moves, limited room, and things with two uses. Each must be done in the fewest moves that it can be.
import { sum } from "../../../core/collections.js";
import { type Row, range } from "../laws/rows.js";
import { positionsOf, shortestPlan, type Task } from "../laws/tasks.js";
import type { PuzzleOf } from "../world.js";
import { bestOf } from "./dice.js";
import type { Mechanism } from "./mechanism.js";

type Planned = PuzzleOf<"task">;

const planned = (task: Task): Planned => ({ type: "task", task, answer: shortestPlan(task) ?? [] });

export const jugs: Mechanism = {
  noun: ({ setting }, material) => `${material} ${setting.devices.bench}`,
  build(site) {
    const { dice } = site;
    const wanted = site.at([3, 4, 5, 6, 8, 9]);
    const draw = (): Planned => {
      const small = dice
        .some(
          range(site.at([5, 7, 8, 9, 11, 12])).map((size) => size + 3),
          site.at([2, 3, 3, 3, 3, 3]),
        )
        .sort((a, b) => b - a);
      const sizes = [(small[0] ?? 0) + dice.between(1, 5), ...small];
      const start = sizes.map((size, jug) => (jug === 0 ? size : 0));
      const reached = [];
      for (const each of positionsOf({ type: "jugs", sizes, start, goal: start })) {
        if (each.moves.length > wanted) break;
        reached.push(each);
      }
      const furthest = reached.at(-1)?.moves.length;
      const { position: goal, moves: answer } = dice.pick(
        reached.filter(({ moves }) => moves.length === furthest),
      );
      return { type: "task", task: { type: "jugs", sizes, start, goal }, answer };
    };
    return bestOf(10, draw, ({ answer }) => answer.length, wanted);
  },
};

export const ferry: Mechanism = {
  noun: ({ setting }, material) => `${material} ${setting.devices.ferry}`,
  build(site) {
    const { dice } = site;
    const cargo = dice.some(site.setting.cargo, site.at([3, 4, 5, 6, 7, 7]));
    const loads = range(cargo.length);
    const draw = (): Planned => {
      const weights = loads.map(() => dice.between(1, 6));
      // Every clash involves one of the loads that go first, so there is a first move.
      const awkward = dice.some(loads, site.at([1, 2, 2, 2, 3, 3]));
      const pairs = loads
        .flatMap((b) => range(b).map((a) => [a, b]))
        .filter((pair) => pair.some((load) => awkward.includes(load)));
      const bears =
        Math.max(...weights, sum(awkward.map((load) => weights[load] ?? 0))) +
        dice.below(site.at([2, 2, 3, 4, 4, 4]));
      return planned({
        type: "ferry",
        cargo,
        weights,
        bears,
        clashes: dice.some(pairs, site.at([1, 3, 4, 5, 7, 8])),
      });
    };
    const wanted = site.at([3, 5, 7, 7, 9, 9]);
    // Bringing a load back is what a player who looks one move ahead will not do.
    const merit = ({ answer }: Planned): number => {
      const bringsBack = site.depth === 1 || answer.some((move, at) => at % 2 === 1 && move.length > 0);
      return answer.length === 0 ? -Infinity : -Math.abs(answer.length - wanted - 1) - (bringsBack ? 0 : 10);
    };
    const best = bestOf(20, draw, merit, -1);
    return best.answer.length > 0
      ? best
      : planned({ type: "ferry", cargo, weights: loads.map(() => 1), bears: 2, clashes: [[0, 1]] });
  },
};

export const barter: Mechanism = {
  noun: ({ setting }, material) => `${material} ${setting.devices.stall}`,
  build(site) {
    const { dice } = site;
    const goods = dice.some(site.setting.goods, site.at([4, 5, 6, 6, 7, 7]));
    const kinds = range(goods.length);
    const wanted = site.at([2, 4, 5, 6, 7, 8]);
    const counts = (held: Row): number[] => kinds.map((kind) => held.filter((good) => good === kind).length);
    const offerOf = (give: Row): { give: Row; get: Row } => ({
      give: give.toSorted(),
      get: range(dice.between(1, 2))
        .map(() => dice.pick(kinds.filter((kind) => !give.includes(kind))))
        .sort(),
    });
    const draw = (): Planned => {
      const start = dice.row(goods.length, site.at([2, 3, 4, 4, 5, 5]));
      let held = start;
      const chain = range(wanted).map(() => {
        const mixed = dice.some(held);
        const offer = offerOf(mixed.splice(0, held.length > 2 ? dice.between(1, 2) : 1));
        held = [...mixed, ...offer.get];
        return offer;
      });
      const decoys = range(site.at([1, 3, 4, 5, 6, 6])).map(() =>
        offerOf(dice.row(goods.length, dice.between(1, 2))),
      );
      return planned({
        type: "barter",
        goods,
        start: counts(start),
        offers: dice.some([...chain, ...decoys]),
        goal: counts(held),
      });
    };
    return bestOf(20, draw, ({ answer }) => answer.length, wanted);
  },
};
