import { DIRECTIONS, type Direction, routesFrom } from "../../../generated/compass.js";
import { defineFact } from "../../../generated/facts.js";
import { listed, some } from "../../../generated/grammar.js";
import type { Explorer, Play, Solver } from "../../explorer/explorer.js";
import { roomFact } from "../../facts.js";

type Maze = { lock: string; markers: string[] };

export const shown = defineFact<Maze>(
  "maze",
  ({ lock, markers }) =>
    `Beyond the ${lock} is a maze of rooms that all look alike, with a prize at its heart. Its passages go one way only and twist anywhere, even back to the same room, but they never change. Earlier visitors have left you ${listed(markers.map(some))}. Give ENTER ${lock.toUpperCase()} to go in, and OUT to come back from any room.`,
);

const MAX_WANDERING = 60;

function* wander(explorer: Explorer, { lock }: Maze): Play {
  for (const _ of explorer.attempts(lock, MAX_WANDERING)) yield explorer.guess(DIRECTIONS);
  if (!explorer.opened.has(lock)) yield "out";
}

/** It knows each room by the marker that it leaves there. */
function* search(explorer: Explorer, { lock, markers }: Maze): Play {
  const rooms = new Map<string, { direction: Direction; to: string }[]>();
  const markerHere = (): string =>
    explorer.saw(roomFact)?.things.find((thing) => rooms.has(thing)) ?? (markers[rooms.size] as string);
  while (!explorer.opened.has(lock)) {
    const room = markerHere();
    if (!rooms.has(room)) {
      rooms.set(room, []);
      explorer.reason = "This room has no marker, so it is new. I mark it, to know it again.";
      yield `drop ${room}`;
    }
    // Only the newest room has a way onward that is still to be found.
    const deepest = markers[rooms.size - 1] as string;
    explorer.reason = `I am by the ${room}, and the way onward is from the room with the ${deepest}.`;
    yield* routesFrom(room, (each) => rooms.get(each) ?? []).get(deepest) ?? [];
    const exits = rooms.get(deepest) ?? [];
    const direction = DIRECTIONS[exits.length] as Direction;
    explorer.reason = `I have not tried ${direction} from the room with the ${deepest} yet.`;
    yield direction;
    exits.push({ direction, to: markerHere() });
  }
}

export const solver: Solver<Maze> = {
  shown,
  explains: ({ markers }) => markers,
  *solve(explorer, maze) {
    explorer.reason = "The rooms of the maze look alike, so I need the markers.";
    yield* explorer.typeAt(maze.place, "take all");
    explorer.reason = "I have the markers, so I can search the maze.";
    explorer.isMapping = false;
    yield `enter ${maze.lock}`;
    yield* explorer.without === "map" ? wander(explorer, maze) : search(explorer, maze);
    explorer.isMapping = true;
  },
};
