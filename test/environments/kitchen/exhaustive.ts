// Checks of the planner that its tests run briefly and scripts/kitchen-check-planner.ts runs at length.

import { pick, type Random } from "../../../src/core/random.js";
import { atGoal, findAction, step, validActions } from "../../../src/environments/kitchen/engine.js";
import { Assigner } from "../../../src/environments/kitchen/planner/assignment.js";
import { sketchSpace } from "../../../src/environments/kitchen/planner/guided.js";
import { type Order, readOrder } from "../../../src/environments/kitchen/planner/order.js";
import { search } from "../../../src/environments/kitchen/planner/search.js";
import { type Kitchen, type State, stateKey } from "../../../src/environments/kitchen/state.js";

const soup = (n: number) => [`in water:${n}1 bowl:${n}2`, `container_at bowl:${n}2 table:${n}3`];
const sandwich = [
  "item_on bread:1 table:2",
  "item_at cheese:3 table:2",
  "item_at bread:4 table:2",
  "clear bread:4",
];
const pattyOnBread = ["item_on bread:1 table:2", "atop patty:3 bread:1", "iscooked patty:3"];
const onionRings = ["item_on onion:1 table:2", "isfried onion:1"];
const potatoSoup = [...soup(1), "isboiling water:11", "addedto potato:4 water:11"];

type Kitchens = Record<string, [stations: string[], goal: string[], robots: number[], skippedTick?: boolean]>;

export const TINY: Kitchens = {
  "a sandwich from a pile": [["table cheese bread bread", "table", "board"], sandwich, [1]],
  "a patty on bread": [["table patty", "stove bread", "table"], pattyOnBread, [0]],
  "onion rings, with cheese in the way": [["table onion", "board", "fryer cheese"], onionRings, [0]],
  "a bowl of boiled water": [["table pot", "sink bowl", "stove"], [...soup(1), "isboiling water:11"], [0]],
  "two robots and a patty": [["table patty", "stove bread", "table"], pattyOnBread, [0, 2]],
};

export const SMALL: Kitchens = {
  "a soup": [["table bowl", "sink potato", "stove pot", "table"], potatoSoup, [0]],
  "a sandwich and a spare": [["table bread cheese", "table tomato bread", "table", "board"], sandwich, [0]],
  "two robots and a sandwich": [
    ["table bread cheese", "table tomato bread", "table", "board"],
    sandwich,
    [0, 3],
  ],
  "two stoves": [["table patty", "stove bread", "stove cheese", "table"], pattyOnBread, [0]],
  "two robots and onion rings": [["table onion", "board bread", "fryer cheese", "table"], onionRings, [0, 1]],
  "a lettuce sandwich": [
    ["table lettuce", "board topbun", "table bottombun cheese"],
    [
      "item_on bottombun:1 table:2",
      "atop lettuce:3 bottombun:1",
      "iscut lettuce:3",
      "atop topbun:4 lettuce:3",
      "clear topbun:4",
    ],
    [0],
  ],
  "two dishes": [
    ["table patty", "stove cheese", "table bread", "table"],
    [...pattyOnBread, "item_on cheese:8 table:9", "clear cheese:8"],
    [0],
  ],
  "two robots and a soup": [["table bowl", "sink potato", "stove pot", "table"], potatoSoup, [0, 1]],
  "a soup and a side": [
    ["table pot", "sink potato cheese", "table bowl", "table"],
    [...soup(1), "addedto potato:4 water:11", "item_on cheese:8 table:9"],
    [0],
  ],
  "two soups from one pot": [
    ["table bowl", "table bowl", "sink pot", "stove"],
    [...soup(1), ...soup(2), "isboiling water:11", "isboiling water:21"],
    [0],
  ],
  "two robots, two bowls and one pot": [
    ["table bowl", "table bowl", "sink pot", "table"],
    [...soup(1), ...soup(2)],
    [0, 1],
  ],
  "two timers, with the skipped tick": [
    ["stove patty", "sink pot", "table bowl", "table"],
    [...soup(1), "item_on patty:8 table:9", "iscooked patty:8"],
    [0],
    true,
  ],
  "two sinks": [["table bowl", "table bowl", "sink pot", "sink"], [...soup(1), ...soup(2)], [0]],
};

/** Every state that can be reached, with its distance from the goal: Infinity for a dead end. */
export function trueDistances(kitchen: Kitchen) {
  type Node = { state: State; distance: number; parents: Node[] };
  const nodes = new Map<string, Node>([
    [stateKey(kitchen.start), { state: kitchen.start, distance: Infinity, parents: [] }],
  ]);
  const solved: Node[] = [];
  for (const node of nodes.values()) {
    if (atGoal(kitchen, node.state)) {
      node.distance = 0;
      solved.push(node);
      continue;
    }
    const actions = validActions(kitchen, node.state);
    for (const action of actions.filter((each) => findAction(actions, each.command) === each)) {
      const state = step(kitchen, node.state, action);
      const key = stateKey(state);
      if (!nodes.has(key)) nodes.set(key, { state, distance: Infinity, parents: [] });
      nodes.get(key)?.parents.push(node);
    }
  }
  for (const { distance, parents } of solved) {
    for (const parent of parents.filter((each) => each.distance === Infinity)) {
      parent.distance = distance + 1;
      solved.push(parent);
    }
  }
  return [...nodes.values()];
}

/**
 * Walks the sketches of a kitchen, mostly towards the goal, and returns those from which a plan is shorter than
 * the estimate. The search relies on the estimate further on, but the fault nearest to the goal is still caught.
 */
export function overestimates(kitchen: Kitchen, steps: number, random: Random) {
  const order = readOrder(kitchen.goal) as Order;
  const roots = [...new Assigner(order, kitchen.start).sketches()];
  const space = sketchSpace(order, roots[0]?.robots.length === 1);
  const faults = [];
  let sketch = pick(roots, random);
  for (let i = 0; i < steps; i++) {
    const claimed = space.estimate(sketch);
    if (claimed === 0) {
      sketch = pick(roots, random);
      continue;
    }
    const next = space.successors(sketch);
    if (search(space, next, { nodes: 20_000 }, claimed - 2).kind === "path") faults.push(sketch);
    const least = Math.min(...next.map(space.estimate));
    const best = next.filter((each) => space.estimate(each) === least);
    sketch = pick(
      pick([best, best, best, best, next.filter(({ verb }) => verb !== "go"), next], random),
      random,
    );
  }
  return faults;
}
