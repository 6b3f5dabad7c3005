// Limited moves, limited room, and things with two uses. Each must be done in the fewest moves that it can be.
import { mean, sum } from "../../../core/collections.js";
import { type Row, range } from "../laws/rows.js";
import {
  greedyMoves,
  movesTo,
  positionsOf,
  type Reached,
  shortestPlan,
  shortfall,
  startOf,
  type Task,
} from "../laws/tasks.js";
import type { PuzzleOf } from "../world.js";
import { bestOf } from "./dice.js";
import type { Mechanism } from "./mechanism.js";
import type { Site } from "./site.js";

type Planned = PuzzleOf<"task">;

const planned = (task: Task): Planned => ({ type: "task", task, answer: shortestPlan(task) ?? [] });

/** The chance of getting through by always making a move that looks best. */
function greedyChance({ task, answer }: Planned): number {
  const known = new Map<string, number>();
  const from = (position: Row, left: number): number => {
    if (shortfall(task, position) === 0) return 1;
    if (left === 0) return 0;
    const key = `${left} ${position}`;
    if (!known.has(key))
      known.set(key, mean(greedyMoves(task, position).map(({ next }) => from(next, left - 1))) ?? 0);
    return known.get(key) as number;
  };
  return from(startOf(task), answer.length);
}

const DRAWS = 40;

/** A task that takes about the wanted number of moves and, beyond the first level, needs looking ahead. */
function hardEnough(site: Site, wanted: number, draw: () => Planned): Planned {
  const merit = (drawn: Planned): number => {
    const { length } = drawn.answer;
    if (length === 0) return -Infinity;
    const tooEasy = site.depth > 1 && greedyChance(drawn) > 0.01;
    return -Math.max(0, wanted - length, length - wanted - 4) - (tooEasy ? wanted : 0);
  };
  return bestOf(DRAWS, draw, merit, 0);
}

export const jugs: Mechanism = {
  noun: ({ setting }, material) => `${material} ${setting.devices.bench}`,
  build(site) {
    const { dice } = site;
    const wanted = site.at([3, 4, 8, 12, 16, 16]);
    const draw = (): Planned => {
      const small = dice
        .some(
          range(site.at([5, 7, 10, 14, 20, 20])).map((size) => size + site.at([3, 3, 4, 8, 11, 11])),
          site.at([2, 3, 3, 3, 3, 3]),
        )
        .sort((a, b) => b - a);
      const sizes = [(small[0] ?? 0) + dice.between(1, site.at([5, 5, 7, 12, 16, 16])), ...small];
      const start = sizes.map((size, jug) => (jug === 0 ? size : 0));
      const reached: Reached[] = [];
      for (const each of positionsOf({ type: "jugs", sizes, start, goal: start })) {
        if (each.distance > wanted) break;
        reached.push(each);
      }
      const goal = dice.pick(reached.filter(({ distance }) => distance === reached.at(-1)?.distance));
      return {
        type: "task",
        task: { type: "jugs", sizes, start, goal: goal.position },
        answer: movesTo(goal),
      };
    };
    return hardEnough(site, wanted, draw);
  },
};

export const ferry: Mechanism = {
  noun: ({ setting }, material) => `${material} ${setting.devices.ferry}`,
  build(site) {
    const { dice } = site;
    const cargo = dice.some(site.setting.cargo, site.at([3, 5, 6, 6, 7, 7]));
    const loads = range(cargo.length);
    const draw = (): Planned => {
      const weights = loads.map(() => dice.between(1, 6));
      // Every clash involves one of the loads that go first, so there is a first move.
      const awkward = dice.some(loads, site.at([1, 2, 2, 2, 2, 2]));
      const pairs = loads
        .flatMap((b) => range(b).map((a) => [a, b]))
        .filter((pair) => pair.some((load) => awkward.includes(load)));
      const bears = Math.max(...weights, sum(awkward.map((load) => weights[load] ?? 0))) + dice.below(2);
      return planned({
        type: "ferry",
        cargo,
        weights,
        bears,
        clashes: dice.some(pairs, site.at([1, 3, 4, 5, 7, 8])),
      });
    };
    const best = hardEnough(site, site.at([3, 5, 7, 7, 9, 9]), draw);
    return best.answer.length > 0
      ? best
      : planned({ type: "ferry", cargo, weights: loads.map(() => 1), bears: 2, clashes: [[0, 1]] });
  },
};

export const barter: Mechanism = {
  noun: ({ setting }, material) => `${material} ${setting.devices.stall}`,
  build(site) {
    const { dice } = site;
    const goods = dice.some(site.setting.goods, site.at([4, 5, 6, 7, 8, 8]));
    const kinds = range(goods.length);
    const wanted = site.at([2, 4, 6, 7, 8, 8]);
    const counts = (held: Row): number[] => kinds.map((kind) => held.filter((good) => good === kind).length);
    const offerOf = (give: Row): { give: Row; get: Row } => ({
      give: give.toSorted(),
      get: range(dice.between(1, 2))
        .map(() => dice.pick(kinds.filter((kind) => !give.includes(kind))))
        .sort(),
    });
    const draw = (): Planned => {
      const start = dice.row(goods.length, site.at([2, 3, 4, 4, 4, 4]));
      let held = start;
      const chain = range(wanted + site.at([0, 0, 1, 2, 3, 3])).map(() => {
        const mixed = dice.some(held);
        const offer = offerOf(mixed.splice(0, held.length > 2 ? dice.between(1, 2) : 1));
        held = [...mixed, ...offer.get];
        return offer;
      });
      const decoys = range(site.at([1, 3, 4, 4, 4, 5])).map(() =>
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
    return hardEnough(site, wanted, draw);
  },
};
