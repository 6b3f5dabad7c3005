// A region while it is being built. Locks are added in an order in which they can be opened, so whatever is placed
// for one is always within the player's reach.
import { capitalised } from "../../../core/text.js";
import {
  along,
  DIRECTIONS,
  type Direction,
  type Passage,
  type Point,
  routesFrom,
  turned,
  wayBack,
} from "../laws/compass.js";
import { range } from "../laws/rows.js";
import type { Region, Role, Room } from "../world.js";
import type { Dice } from "./dice.js";
import type { Setting } from "./settings.js";

/** Puzzles grow deeper up to this level. Beyond it, worlds only grow larger. */
export const MAX_DEPTH = 6;
export type ByDepth<T> = readonly [T, T, T, T, T, T];

interface Plot {
  point: Point;
  /** The rooms on the way from the first, this one included. */
  path: number[];
  /** The doors on that way. */
  behind: number[];
  /** A room has one lock or machine at most, so that a command is never in doubt about which it means. */
  hasDevice: boolean;
}

export class Site {
  readonly region: Region;
  /** By room. The rooms of a maze have none. */
  readonly plots = new Map<number, Plot>();
  /** The rooms that the lock now being built relies on. */
  readonly needed = new Set<number>();
  readonly #taken = new Set(["0,0"]);
  readonly #dealt = new Map<unknown, Set<unknown>>();
  readonly #suffix: string;

  constructor(
    readonly dice: Dice,
    readonly setting: Setting,
    readonly depth: number,
    readonly earlier: readonly Site[],
    isOnlyRegion: boolean,
  ) {
    const name = capitalised(dice.word());
    this.#suffix = isOnlyRegion ? "" : ` (${name})`;
    this.region = {
      arrival: dice.deal(setting.arrivals).replaceAll("{region}", `${name} ${setting.region}`),
      rooms: [],
      things: [],
      locks: [],
    };
    this.#addRoom({ point: [0, 0], path: [], behind: [] });
  }

  at<T>(values: ByDepth<T>): T {
    return values[this.depth - 1] as T;
  }

  /** The position of the lock now being built. */
  get lock(): number {
    return this.region.locks.length;
  }

  get rooms(): number[] {
    return [...this.plots.keys()];
  }

  room(index: number): Room {
    return this.region.rooms[index] as Room;
  }

  plot(room: number): Plot {
    return this.plots.get(room) as Plot;
  }

  /** Deals from the world's deck, passing over what this region has had already while there is anything else. */
  deal<T extends string | number>(items: readonly T[], deckName: unknown = items): T {
    const before = this.#dealt.get(deckName);
    const had = before && before.size < items.length ? before : new Set();
    let item = this.dice.deal(items, deckName);
    while (had.has(item)) item = this.dice.deal(items, deckName);
    this.#dealt.set(deckName, had.add(item));
    return item;
  }

  routesFrom(room: number): Map<number, Direction[]> {
    return routesFrom(room, (each) => this.room(each).exits);
  }

  /** The other rooms within some moves of one. There is always at least one. */
  near(room: number, moves: number): number[] {
    const found = [...this.routesFrom(room)].flatMap(([each, { length }]) =>
      length > 0 && length <= moves ? each : [],
    );
    return found.length > 0 ? found : [this.newRoom([room])];
  }

  /** Whether a door here would have room behind it, even after its lock has added a room or two. */
  hasSpace(room: number): boolean {
    return (
      DIRECTIONS.filter((direction) => !this.#taken.has(along(this.plot(room).point, { direction }).join()))
        .length >= 3
    );
  }

  /** Null if the grid has no space beside `from`. */
  dig(from: number, lock?: number): number | null {
    const { point, path, behind } = this.plot(from);
    const isFree = (passage: Passage): boolean => !this.#taken.has(along(point, passage).join());
    const direction = this.dice.some(DIRECTIONS).find((each) => isFree({ direction: each }));
    if (!direction) return null;
    const bent = { direction, bend: turned(direction, this.dice.pick([1, 3])) };
    const passage = this.dice.chance(this.at([0, 20, 30, 40, 50, 50])) && isFree(bent) ? bent : { direction };
    for (const each of [{ direction }, passage]) this.#taken.add(along(point, each).join());
    const to = this.#addRoom({
      point: along(point, passage),
      path,
      behind: lock === undefined ? behind : [...behind, lock],
    });
    this.room(from).exits.push({ ...passage, to, ...(lock !== undefined && { lock }) });
    this.room(to).exits.push({ ...wayBack(passage), to: from });
    return to;
  }

  /** Beside one of `beside` if it can be. The outermost room always has space. */
  newRoom(beside: readonly number[] = []): number {
    for (const from of [...this.dice.some(beside), ...this.dice.some(this.rooms)]) {
      const room = this.dig(from);
      if (room !== null) return room;
    }
    throw new RangeError("The grid has no edge.");
  }

  /** Claims a room for a lock or a machine: anywhere, or else next to a given room. */
  deviceRoom(nextTo?: number): number {
    const around = nextTo === undefined ? this.rooms : this.near(nextTo, 1);
    const free = around.filter((room) => !this.plot(room).hasDevice);
    const room = free.length > 0 ? this.dice.pick(free) : this.newRoom(nextTo === undefined ? [] : [nextTo]);
    this.plot(room).hasDevice = true;
    return room;
  }

  /** Adds a thing that the lock now being built relies on. */
  place(name: string, room: number, role: Role & { inside?: number }): number {
    this.needed.add(room);
    return this.region.things.push({ ...role, name, room }) - 1;
  }

  /** Clues lie further from their lock as puzzles deepen. */
  clueRoom(lockRoom: number): number {
    return this.dice.pick([lockRoom, ...this.near(lockRoom, this.at([1, 2, 3, 4, 9, 9]))]);
  }

  /** The doors that stand before the rooms that are needed. */
  doorsNeeded(): number[] {
    return [...new Set([...this.needed].flatMap((room) => this.plot(room).behind))];
  }

  personName(): string {
    return `${capitalised(this.dice.word())} the ${this.deal(this.setting.roles)}`;
  }

  paperName(): string {
    const { paperLooks, papers } = this.setting;
    return this.deal(
      paperLooks.flatMap((look) => papers.map((paper) => `${look} ${paper}`)),
      papers,
    );
  }

  ensureRooms(count: number): void {
    for (const _ of range(Math.max(0, count - this.plots.size))) this.newRoom(this.rooms.slice(-1));
  }

  #addRoom({ point, path, behind }: Omit<Plot, "hasDevice">): number {
    const name = this.deal(Object.keys(this.setting.rooms), this.setting.rooms);
    const description = this.setting.rooms[name] as string;
    const index =
      this.region.rooms.push({ name: name + this.#suffix, description, exits: [], glimpses: [] }) - 1;
    this.plots.set(index, { point, path: [...path, index], behind, hasDevice: false });
    return index;
  }
}
