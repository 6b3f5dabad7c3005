// How the explorer opens each kind of lock. It knows the kinds, and of this world only what it has been shown.
import type { FactOf } from "../../environments/uncharted/facts.js";
import { DIRECTIONS, type Direction, routesFrom } from "../../environments/uncharted/laws/compass.js";
import { modulo, type Row, range } from "../../environments/uncharted/laws/rows.js";
import { commandFor, greedyMoves, shortestPlan, startOf } from "../../environments/uncharted/laws/tasks.js";
import { type Answer, deduce, type Keypad, readMap, recall } from "./answers.js";
import { cross, readBeacon } from "./cycles.js";
import { atOnce, type Mind, type Place, type Play } from "./mind.js";
import { workPanel } from "./panels.js";
import { experiment } from "./trials.js";

/** With a skill taken away, it has this many goes at a lock, and wanders a maze for this many moves. */
const TRIES = 3;
const WANDERING = 60;

export interface Chance {
  lock: string;
  place: Place;
  /** Null while something that it needs is still to be found. */
  begin(): Play | null;
}

/** Every lock whose puzzle it has read. */
export function chances(mind: Mind): Chance[] {
  const each = <Known extends Omit<Chance, "begin">>(
    known: readonly Known[],
    begin: (fact: Known) => Play | null,
  ): Chance[] => known.map((fact) => ({ lock: fact.lock, place: fact.place, begin: () => begin(fact) }));
  return [
    ...each(mind.all("keys"), (fact) => workKeys(mind, fact)),
    ...each(mind.all("wants"), (fact) => workPanel(mind, fact, TRIES)),
    ...each(mind.all("crossing"), (fact) => cross(mind, fact, TRIES)),
    ...each(mind.all("task"), (fact) => workTask(mind, fact)),
    ...each(mind.all("maze"), (fact) => threadMaze(mind, fact)),
  ];
}

function answering(mind: Mind, keypad: Keypad): Play<Answer> | null {
  const { question } = keypad;
  const now = (answer: Answer | null): Play<Answer> | null => answer && atOnce(answer);
  switch (question.type) {
    case "order":
    case "guesses":
    case "liars":
      return now(deduce(mind, keypad, question));
    case "procession":
    case "flocks":
    case "swaps":
      return now(recall(mind, question));
    case "bearings":
    case "courier":
      return now(readMap(mind, keypad, question));
    case "beacon":
      return readBeacon(mind, keypad, question);
    default: {
      const tester = mind.all("tester").find(({ name }) => name === question.tester);
      return tester ? experiment(mind, keypad, question, tester) : null;
    }
  }
}

function workKeys(mind: Mind, keypad: Keypad): Play | null {
  const { lock, keys, length, tries, plate, place } = keypad;
  const directed = plate ? mind.all("plate").find(({ name }) => name === plate)?.shifts : [];
  const shifts = directed && "room" in directed ? mind.answers.get(directed.room) : directed;
  function* play(shifted: Row): Play {
    for (let left = tries; left > 0 && !mind.opened.has(lock); left--) {
      const answer = yield* answering(mind, keypad) as Play<Answer>;
      const entries = range(length).map((at) =>
        modulo(keys.indexOf(answer[at] ?? mind.guess(keys)) + (shifted[at] ?? 0), keys.length),
      );
      yield* mind.goTo(place);
      yield `enter ${entries.map((key) => keys[key]).join(" ")}`;
      if (mind.opened.has(lock))
        mind.answers.set(
          place.name,
          entries.map((key) => key + 1),
        );
    }
  }
  return shifts && answering(mind, keypad) ? play(shifts) : null;
}

/** Without the skill, it looks one move ahead. */
function* workTask(mind: Mind, { lock, task, moves, place }: FactOf<"task"> & { place: Place }): Play {
  yield* mind.goTo(place);
  if (mind.without !== "planning")
    return yield* (shortestPlan(task) ?? []).map((move) => commandFor(task, move));
  for (let left = TRIES; left > 0 && !mind.opened.has(lock); left--) {
    if (left < TRIES) yield "reset";
    let position = startOf(task);
    for (let made = 0; made < moves && !mind.opened.has(lock); made++) {
      const options = greedyMoves(task, position);
      if (options.length === 0) break;
      const { move, next } = mind.guess(options);
      yield commandFor(task, move);
      position = next;
    }
  }
}

/** It names each room by the marker that it leaves there. */
function* threadMaze(mind: Mind, { lock, markers, place }: FactOf<"maze"> & { place: Place }): Play {
  yield* mind.goTo(place);
  yield "take all";
  mind.inMaze = true;
  yield `enter ${lock}`;
  const rooms = new Map<string, { direction: Direction; to: string }[]>();
  function* identify(): Play<string> {
    const marked = mind.saw("room")?.things.find((thing) => rooms.has(thing));
    if (marked) return marked;
    const marker = markers[rooms.size] as string;
    rooms.set(marker, []);
    yield `drop ${marker}`;
    return marker;
  }

  if (mind.without === "map") {
    for (let left = WANDERING; left > 0 && !mind.opened.has(lock); left--) yield mind.guess(DIRECTIONS);
    if (!mind.opened.has(lock)) yield "out";
  } else {
    for (let room = yield* identify(); ; room = yield* identify()) {
      // The way on is from the room found last: each of the others has shown its own.
      const deepest = markers[rooms.size - 1] as string;
      yield* routesFrom(room, (each) => rooms.get(each) ?? []).get(deepest) ?? [];
      const exits = rooms.get(deepest) ?? [];
      const direction = DIRECTIONS[exits.length] as Direction;
      yield direction;
      if (mind.opened.has(lock)) break;
      exits.push({
        direction,
        to: mind.saw("room")?.things.find((thing) => rooms.has(thing)) ?? (markers[rooms.size] as string),
      });
    }
  }
  mind.inMaze = false;
}
