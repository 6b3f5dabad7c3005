// A sketch is the planner's relaxed, abstract state. It keeps only what affects the goal, and identifies things by
// role, so that symmetric states coincide. It never skips a tick, so its shortest plan is never longer than the
// engine's.
import type { Equipment, Pile, Role, Soup } from "./order.js";

export interface Ingredient {
  type: "ingredient";
  role: Role;
  /** The equipment that it must still visit. */
  work: readonly Equipment[];
  cutsLeft: number;
  cutBeforeFrying: boolean;
  /** The work for which a timer exists, running or paused. */
  started: readonly Equipment[];
}

export interface Pot {
  type: "pot";
  /** Tells pots apart, for their timers. */
  tag: string;
  /** The fills inside, oldest first. Null is one that the goal does not need. Two sinks can leave two. */
  inside: readonly (Soup | null)[];
  /** The engine's `container_empty`, which a pour sets even if a second fill stays behind. */
  empty: boolean;
  /** The soups that its next fills will become. */
  toFill: readonly Soup[];
  fillTimers: number;
}

interface Bowl {
  type: "bowl";
  soup: Soup | null;
  empty: boolean;
}

export type Thing = Ingredient | Pot | Bowl | { type: "spare item" };

/** It runs while its holder is the lowest thing on its station. */
export interface Timer {
  holder: string;
  ticksLeft: number;
  /** On a stove, the soup that it brings to the boil. */
  soup: Soup | null;
}

export interface Station {
  kind: string;
  equipment: Equipment | null;
  /** The dish whose base stays here. */
  dish: Pile | null;
  /** A pile of items, lowest first, or one container. */
  things: readonly Thing[];
  timers: readonly Timer[];
  /** Computed on first use, and shared by successors that leave the station unchanged. */
  memo: Memo | null;
}

export interface Memo {
  /** Equal for interchangeable stations. */
  id: number;
  chores: Chores;
}

export interface Chores {
  /** How many of the lowest things may stay. */
  kept: number;
  /** The cost of removing, preparing and delivering the rest, excluding pots. */
  moves: number;
  /** How many of the rest are only in the way. */
  obstacles: number;
  /** The roles that are in their final place here, and those that are not. */
  settled: number;
  unsettled: number;
  /** The roles that must be delivered before some thing here can go straight to its dish. */
  awaited: number;
  /** For each kind of equipment, the roles that must be carried to one. */
  wants: Record<Equipment, number>;
  /** A pot with soup still to make. */
  pot: Pot | null;
}

export interface Robot {
  at: number;
  holds: Thing | null;
}

export type Verb = "go" | "take" | "put" | "cut" | "cook" | "fry" | "fill" | "boil" | "add" | "pour" | "wait";

export interface Sketch {
  stations: readonly Station[];
  robots: readonly Robot[];
  /** The roles that are in their soups. */
  added: number;
  /** The soups that have yet to boil, and those for which a timer has been started. */
  unboiled: number;
  heated: number;
  /** The move that led here. The robot's place in `robots` says where it went. */
  verb: Verb;
  mover: number;
}

export function isItem(thing: Thing): boolean {
  return thing.type === "ingredient" || thing.type === "spare item";
}

export function tagOf(thing: Thing | undefined): string {
  if (thing?.type === "ingredient") return `i${thing.role.index}`;
  return thing?.type === "pot" ? thing.tag : "";
}

export function runningTimers({ things, timers }: Station): readonly Timer[] {
  return timers.length === 0 ? timers : timers.filter(({ holder }) => holder === tagOf(things[0]));
}

export function canWorkAt({ work, cutBeforeFrying, cutsLeft }: Ingredient, { equipment }: Station): boolean {
  return (
    equipment !== null &&
    work.includes(equipment) &&
    !(equipment === "fryer" && cutBeforeFrying && cutsLeft > 0)
  );
}

/** The dish that would be begun by putting this thing on the station, if it were bare. */
export function dishBegunBy(thing: Thing | undefined, station: Station): Pile | null {
  if (thing?.type !== "ingredient" || thing.work.length > 0) return null;
  const { dish, index } = thing.role;
  return dish.type === "pile" && dish.chain[0] === index && dish.table === station.kind ? dish : null;
}

/** Must include every field, because things with equal keys are treated as identical. */
export function thingKey(thing: Thing): string {
  const soups = (list: readonly (Soup | null)[]): string => list.map((soup) => soup?.index ?? "x").join();
  switch (thing.type) {
    case "spare item":
      return "s";
    case "bowl":
      return `b${soups([thing.soup])}/${+thing.empty}`;
    case "pot":
      return `${thing.tag}/${+thing.empty}/${soups(thing.inside)}/${soups(thing.toFill)}/${thing.fillTimers}`;
    case "ingredient":
      return `${tagOf(thing)}/${thing.work}/${thing.started}/${thing.cutsLeft}/${+thing.cutBeforeFrying}`;
  }
}

export function stationKey({ kind, dish, things, timers }: Station): string {
  const clocks = timers.map(({ holder, ticksLeft, soup }) => `${holder}:${soup?.index ?? ""}:${ticksLeft}`);
  return [kind, dish ? "*" : "", ...things.map(thingKey), "@", ...clocks].join(" ");
}
