// A map of rooms. The engine's is whole, and the explorer's has only what it has seen.
import { DIRECTIONS, type Direction, turned } from "../generated/compass.js";

export const WAYS = [...DIRECTIONS, "up", "down"] as const;
export type Way = (typeof WAYS)[number];

export const isCompass = (way: Way): way is Direction => way !== "up" && way !== "down";

export function opposite(way: Way): Way {
  if (isCompass(way)) return turned(way, 2);
  return way === "up" ? "down" : "up";
}

export interface Exit {
  way: Way;
  /** The explorer lacks this until it has gone that way. */
  to?: string;
  oneWay?: boolean;
}

export interface Room {
  name: string;
  /** Parts are numbered from 1, and door N leads from part N to the next. */
  part: number;
  /** The colour of its landmark. */
  colour: string;
  landmark: string;
  exits: Exit[];
}

export interface Leg {
  way: Way;
  to: string;
}

export class Atlas<Entry extends Room = Room> {
  readonly rooms = new Map<string, Entry>();
  /** Rooms by their landmark, and by the number of their part. */
  readonly #index = new Map<string | number, Entry[]>();

  constructor(rooms: readonly Entry[] = []) {
    for (const room of rooms) this.add(room);
  }

  add(room: Entry): void {
    this.rooms.set(room.name, room);
    for (const key of [room.landmark, room.part])
      this.#index.set(key, [...(this.#index.get(key) ?? []), room]);
  }

  remove(room: Entry): void {
    this.rooms.delete(room.name);
    for (const key of [room.landmark, room.part])
      this.#index.set(key, this.#index.get(key)?.filter((each) => each !== room) ?? []);
  }

  inPart(part: number): readonly Entry[] {
    return this.#index.get(part) ?? [];
  }

  /** The rooms of the first `parts` parts that have this landmark, in this colour if one is given. */
  withLandmark(landmark: string, colour: string | undefined, parts: number): Entry[] {
    const rooms = this.#index.get(landmark) ?? [];
    return rooms.filter((room) => room.part <= parts && (colour === undefined || room.colour === colour));
  }

  /** A room's exits while only the first `parts` parts are open. */
  exitsOf(name: string, parts: number): Exit[] {
    const exits = this.rooms.get(name)?.exits ?? [];
    return exits.filter(({ to = "" }) => (this.rooms.get(to)?.part ?? 0) <= parts);
  }

  /** Yields each known room that can be reached, nearest first, with a function that gives the route to it. */
  *outwardFrom(start: string, parts: number): Generator<[room: string, route: () => Leg[]]> {
    const arrivals = new Map<string, { from: string; way: Way } | null>([[start, null]]);
    const routeTo = (to: string): Leg[] => {
      const arrival = arrivals.get(to);
      return arrival ? [...routeTo(arrival.from), { way: arrival.way, to }] : [];
    };
    for (const from of arrivals.keys()) {
      yield [from, () => routeTo(from)];
      for (const { way, to } of this.rooms.get(from)?.exits ?? []) {
        const part = this.rooms.get(to ?? "")?.part ?? Number.POSITIVE_INFINITY;
        if (to && part <= parts && !arrivals.has(to)) arrivals.set(to, { from, way });
      }
    }
  }

  /** The shortest route to a room that passes the test. */
  route(start: string, parts: number, isGoal: (room: string) => boolean): Leg[] | undefined {
    for (const [room, route] of this.outwardFrom(start, parts)) if (isGoal(room)) return route();
    return undefined;
  }
}
