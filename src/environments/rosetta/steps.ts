// Makes each step of an episode: the engine's response, and its score.
import { crc32 } from "node:zlib";
import { Map as FixedMap } from "immutable";
import type { Note, Turn } from "../../core/environment.js";
import { gameOverNotice } from "../fiction/wording.js";
import type { Engine, Request } from "../generated/environment.js";
import { observe } from "../generated/facts.js";
import { range } from "../generated/rows.js";
import { begin, obey } from "./engine/index.js";
import { inventory, nextDoor, type Response, reply, view } from "./engine/state.js";
import { refusalFact, restoredFact } from "./facts.js";
import { endFigures } from "./figures.js";
import { translation } from "./language/clause.js";
import { carried, lyingHere } from "./situation.js";
import type { World } from "./world.js";

/** No restore takes these back. */
interface Tally {
  number: number;
  /** The doors that have been opened on any line of play, counted from 1. */
  doors: readonly number[];
  refusals: number;
  /** The most rooms that any line of play has seen. */
  rooms: number;
  /** By door: how often it has refused, and the last step on which it cannot be tried. */
  tries: FixedMap<number, { refusals: number; restsUntil: number }>;
}

export type Step = Response & { tally: Tally; notes: readonly Note[] };

const UNTRIED = { refusals: 0, restsUntil: 0 };

function scored(last: Step, response: Response): Step {
  const { state, facts } = response;
  const tally = {
    ...last.tally,
    number: last.tally.number + 1,
    rooms: Math.max(last.tally.rooms, state.visited.size),
  };
  const notes: Note[] = [];
  const refusal = facts.find(refusalFact.is);
  if (refusal) {
    const { refusals } = tally.tries.get(state.parts, UNTRIED);
    tally.tries = tally.tries.set(state.parts, {
      refusals: refusals + 1,
      restsUntil: tally.number + refusal.rest,
    });
    tally.refusals++;
  }
  const door = state.parts - 1;
  if (door > tally.doors.length) {
    tally.doors = range(door).map((below) => below + 1);
    const description = `Door ${door}: ${translation(state.world.doors[door - 1]?.clauses ?? [])}`;
    notes.push({ kind: "milestone", id: String(door), description });
  }
  return { ...response, tally, notes };
}

export function engineOf(world: World, { autosave }: { autosave: boolean }): Engine<Step> {
  const start = begin(world);
  const roomIds = new Map(world.rooms.map(({ name }, id) => [name, id]));

  function respond({ state, tally }: Step, request: Request<Step>): Response {
    switch (request.type) {
      case "command": {
        if (!nextDoor(state)) return reply(state, "refused", gameOverNotice(autosave));
        const { refusals, restsUntil } = tally.tries.get(state.parts, UNTRIED);
        return obey(state, request.line, { refusals, rest: Math.max(0, restsUntil - tally.number) });
      }
      case "rejection":
        return reply(state, request.outcome, request.notice);
      case "restart":
        return { ...start, outcome: "restarted" };
      case "restore": {
        const then = request.step.state;
        return {
          outcome: "restored",
          state: then,
          facts: [restoredFact({ step: request.number }), ...view(then, "brief"), inventory(then)],
        };
      }
    }
  }

  function turn(
    { outcome, facts, state, notes, tally: { doors, refusals, rooms } }: Step,
    moves: number,
  ): Turn {
    const { at, cameFrom, parts } = state;
    const surroundings = [at, cameFrom, parts, carried(state).sort(), lyingHere(state).toSorted()];
    return {
      observation: observe(facts, parts - 1, !nextDoor(state)),
      assessment: {
        outcome,
        moves,
        verdict: doors.length === world.doors.length ? "won" : null,
        figures: {
          completion: (100 * doors.length) / world.doors.length,
          refusals,
          explored: (100 * rooms) / world.rooms.length,
        },
        notes,
        state: crc32(surroundings.join(";")) | 0,
        milestones: doors,
        place: { id: roomIds.get(at) as number, name: at },
      },
    };
  }

  return {
    opening: {
      ...start,
      notes: [],
      tally: { number: 0, doors: [], refusals: 0, rooms: 1, tries: FixedMap() },
    },
    next: (last, request) => scored(last, respond(last, request)),
    turn,
    endFigures: (steps) => endFigures(world, steps),
  };
}
