// The search for kitchens with the bundled rules: solves the sketch, then checks the plan on the engine.
import type { Schema } from "../domain.js";
import { atGoal, findAction, step, validActions } from "../engine.js";
import { type Kitchen, objectsWhere, pendingKey, type State } from "../state.js";
import { Assigner } from "./assignment.js";
import { ENGINE_STEP_NODES } from "./blind.js";
import { choresAt } from "./chores.js";
import { estimate } from "./estimate.js";
import { successors } from "./moves.js";
import type { Order } from "./order.js";
import type { Plan } from "./plan.js";
import { type Budget, type Space, search } from "./search.js";
import {
  type Chores,
  type Memo,
  type Sketch,
  type Station,
  stationKey,
  thingKey,
  type Verb,
} from "./sketch.js";

/** In the same units as ENGINE_STEP_NODES. */
const ASSIGNMENT_NODES = 40;

/** A sketch has one verb where the domain has several actions. */
const VERBS: Record<string, Verb> = {
  unstack: "take",
  "take-container": "take",
  stack: "put",
  "put-container": "put",
};

export function sketchSpace(order: Order, solo: boolean): Space<Sketch> {
  const memos = new Map<string, Memo>();
  const memoOf = (station: Station): Memo => {
    if (station.memo) return station.memo;
    const key = stationKey(station);
    station.memo = memos.get(key) ?? { id: memos.size, chores: choresAt(station, solo) };
    memos.set(key, station.memo);
    return station.memo;
  };
  const idOf = (station: Station): number => memoOf(station).id;
  const choresOf = (station: Station): Chores => memoOf(station).chores;
  return {
    estimate: (sketch) => estimate(order, sketch, choresOf),
    successors: (sketch) => successors(sketch, idOf),
    key({ stations, robots, unboiled }) {
      const ids = stations.map(idOf);
      const hands = robots.map(({ at, holds }) => `${ids[at]} ${holds ? thingKey(holds) : ""}`);
      return [unboiled, new Int32Array(ids).sort().join(), ...hands.sort()].join("|");
    },
  };
}

interface Replay {
  state: State;
  commands: readonly string[];
}

export function searchGuided(
  kitchen: Kitchen,
  from: State,
  order: Order,
  names: ReadonlyMap<Schema, string>,
  budget: Budget,
): Plan {
  const robots = objectsWhere(from, ({ type }) => type === "player");
  const stations = objectsWhere(from, ({ type }) => type === "station");
  const space = sketchSpace(order, robots.length === 1);

  /** Plays the move that led to a sketch. Null if the engine does not allow it. */
  const enact = ({ state, commands }: Replay, { verb, mover, robots: after }: Sketch): Replay | null => {
    const actions = validActions(kitchen, state);
    const objects = verb === "wait" ? [] : [robots[mover], stations[after[mover]?.at ?? 0]];
    const meant = actions.find(({ schema, binding }) => {
      const name = names.get(schema) as string;
      return (VERBS[name] ?? name) === verb && objects.every((object) => binding.includes(object as number));
    });
    if (!meant || findAction(actions, meant.command) !== meant) return null;
    return { state: step(kitchen, state, meant), commands: [...commands, meant.command] };
  };

  const roots: Sketch[] = [];
  for (const sketch of new Assigner(order, from).sketches()) {
    budget.nodes -= ASSIGNMENT_NODES;
    if (budget.nodes < 0) return { kind: "bound", atLeast: 1 };
    roots.push(sketch);
  }
  const found = search(space, roots, budget);
  if (found.kind !== "path") return found;

  const start: Replay = { state: from, commands: [] };
  const moves = found.nodes.slice(1);
  const played = moves.reduce<Replay | null>((replay, sketch) => replay && enact(replay, sketch), start);
  if (played && atGoal(kitchen, played.state)) return { kind: "shortest", commands: played.commands };

  // The engine rejected the plan, probably because it skips a tick. No plan is shorter, so search for another of the
  // same length, checking each move on the engine.
  type Checked = { sketch: Sketch; before: Replay | null; replay?: Replay | null };
  const checked: Space<Checked> = {
    estimate: ({ sketch }) => space.estimate(sketch),
    successors: ({ sketch, replay = null }) =>
      space.successors(sketch).map((next) => ({ sketch: next, before: replay })),
    key(node) {
      budget.nodes -= ENGINE_STEP_NODES;
      node.replay = node.before ? enact(node.before, node.sketch) : start;
      if (!node.replay || (space.estimate(node.sketch) === 0 && !atGoal(kitchen, node.replay.state)))
        return null;
      return `${space.key(node.sketch)} ${pendingKey(node.replay.state)}`;
    },
  };
  const again = search(
    checked,
    roots.map((sketch) => ({ sketch, before: null })),
    budget,
    moves.length,
  );
  const replay = again.kind === "path" ? again.nodes.at(-1)?.replay : null;
  return replay ? { kind: "shortest", commands: replay.commands } : { kind: "bound", atLeast: moves.length };
}
