// Locks are added to a region in an order in which they can be opened, so whatever is placed for one is always
// within the player's reach.
import { capitalised } from "../../../core/text.js";
import type { Direction, Passage, Point } from "../../generated/compass.js";
import { along, DIRECTIONS, routesFrom, turned, wayBack } from "../../generated/compass.js";
import type { Dice } from "../../generated/dice.js";
import type { Setting } from "../../generated/settings.js";
import type { Lock, Region, Role, Room } from "../world.js";

/** Puzzles grow deeper up to this level. Beyond it, worlds only grow larger. */
export const MAX_DEPTH = 6;

/** What is settled about a lock before its puzzle is made. The puzzle's generator may add `shownIn`. */
export interface LockDraft extends Pick<Lock, "name" | "room" | "mechanism" | "shownIn"> {
  index: number;
  material: string;
  /** The earlier lock in which this one's missing part will be hidden. */
  partHolder?: number;
}

/** Where a room lies. */
interface Plot {
  point: Point;
  /** The rooms on the way here from the region's first, this one included. */
  path: number[];
  /** The doors on that way. */
  behind: number[];
  /** A room has one lock or machine at most, so that a command need not name it. */
  hasDevice: boolean;
}

export class RegionBuilder {
  readonly region: Region;
  /** Rooms that lie inside a lock are off the grid, and have no plot. */
  readonly #plots = new Map<number, Plot>();
  /** The rooms that the lock now being built relies on. */
  readonly needed = new Set<number>();
  readonly #taken = new Set(["0,0"]);
  readonly #dealt = new Map<unknown, Set<unknown>>();
  readonly #suffix: string;

  constructor(
    readonly dice: Dice,
    readonly setting: Setting,
    readonly depth: number,
    readonly earlier: readonly RegionBuilder[],
    isOnlyRegion: boolean,
  ) {
    const name = capitalised(dice.word());
    this.#suffix = isOnlyRegion ? "" : ` (${name})`;
    const arrival = dice.deal(setting.arrivals).replaceAll("{region}", `${name} ${setting.region}`);
    this.region = { arrival, rooms: [], things: [], locks: [] };
    this.#addRoom([0, 0], [], []);
  }

  /** Picks the value for this depth, from those for depths 0 to 6. */
  readonly byDepth = <T>(values: readonly [T, T, T, T, T, T, T]): T => values[this.depth] as T;

  get rooms(): number[] {
    return [...this.#plots.keys()];
  }

  room(index: number): Room {
    return this.region.rooms[index] as Room;
  }

  plot(room: number): Plot {
    return this.#plots.get(room) as Plot;
  }

  /** Deals from the world's deck, but repeats nothing in this region until it has had every item. */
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

  /** Lists the other rooms within some moves of one. If there is none, it adds one. */
  near(room: number, moves: number): number[] {
    const found = [...this.routesFrom(room)].flatMap(([each, { length }]) =>
      length > 0 && length <= moves ? each : [],
    );
    return found.length > 0 ? found : [this.newRoom([room])];
  }

  /** Tells whether a door here would have space behind it, even after its puzzle has added a room or two. */
  hasSpace(room: number): boolean {
    return DIRECTIONS.filter((direction) => this.#isFree(room, { direction })).length >= 3;
  }

  /** Adds a room beside `from`, behind the door `lock` if one is given. It gives null if there is no space. */
  dig(from: number, lock?: number): number | null {
    const { point, path, behind } = this.plot(from);
    const direction = this.dice.some(DIRECTIONS).find((each) => this.#isFree(from, { direction: each }));
    if (!direction) return null;
    const bent = { direction, bend: turned(direction, this.dice.pick([1, 3])) };
    const bends = this.dice.chance(this.byDepth([0, 0, 20, 30, 40, 50, 50])) && this.#isFree(from, bent);
    const passage = bends ? bent : { direction };
    for (const each of [{ direction }, passage]) this.#taken.add(along(point, each).join());
    const to = this.#addRoom(along(point, passage), path, lock === undefined ? behind : [...behind, lock]);
    this.room(from).exits.push({ ...passage, to, ...(lock !== undefined && { lock }) });
    this.room(to).exits.push({ ...wayBack(passage), to: from });
    return to;
  }

  /** Adds a room next to one of `beside`, or else anywhere. The outermost room always has space. */
  newRoom(beside: readonly number[] = []): number {
    for (const from of [...this.dice.some(beside), ...this.dice.some(this.rooms)]) {
      const room = this.dig(from);
      if (room !== null) return room;
    }
    throw new RangeError("The grid has no edge.");
  }

  /** Claims a room for a lock or a machine, anywhere or next to a given room. */
  deviceRoom(nextTo?: number): number {
    const around = nextTo === undefined ? this.rooms : this.near(nextTo, 1);
    const free = around.filter((room) => !this.plot(room).hasDevice);
    const room = free.length > 0 ? this.dice.pick(free) : this.newRoom(nextTo === undefined ? [] : [nextTo]);
    this.plot(room).hasDevice = true;
    return room;
  }

  /** Adds a thing that the lock now being built relies on. */
  place<Own extends Role>(name: string, room: number, role: Own): number {
    this.needed.add(room);
    return this.region.things.push({ ...role, name, room }) - 1;
  }

  /** Adds a thing that `lock` needs, out of sight until the earlier lock `holder` opens. */
  hide(lock: Lock, holder: number, name: string, role: Role): number {
    lock.after.push(holder);
    return this.place(name, this.region.locks[holder]?.room ?? 0, { ...role, inside: holder });
  }

  personName(): string {
    return `${capitalised(this.dice.word())} the ${this.deal(this.setting.roles)}`;
  }

  paperName(): string {
    const { paperLooks, papers } = this.setting;
    const names = paperLooks.flatMap((look) => papers.map((paper) => `${look} ${paper}`));
    return this.deal(names, papers);
  }

  ensureRooms(count: number): void {
    while (this.#plots.size < count) this.newRoom(this.rooms.slice(-1));
  }

  #isFree(from: number, passage: Passage): boolean {
    return !this.#taken.has(along(this.plot(from).point, passage).join());
  }

  #addRoom(point: Point, path: readonly number[], behind: number[]): number {
    const name = this.deal(Object.keys(this.setting.rooms), this.setting.rooms);
    const description = this.setting.rooms[name] as string;
    const index =
      this.region.rooms.push({ name: name + this.#suffix, description, exits: [], glimpses: [] }) - 1;
    this.#plots.set(index, { point, path: [...path, index], behind, hasDevice: false });
    return index;
  }
}
