// Where the player and the things are, and how that changes. The engine keeps the true situation, and the explorer
// keeps what it believes, by the same rules.
import { type Map as FixedMap, Set as FixedSet } from "immutable";
import { lazy } from "../../core/collections.js";
import { DIRECTIONS, type Direction } from "../generated/compass.js";
import type { Atlas, Leg } from "./atlas.js";
import { meaningsIn, type Thing, traitsOf } from "./language/vocabulary.js";

export const MAX_CARRIED = 3;

export interface Held {
  thing: Thing;
  /** The rooms that it has been in since it was last picked up. */
  passed: FixedSet<string>;
}

export interface Situation {
  at: string;
  cameFrom: string | null;
  /** How many parts are open. */
  parts: number;
  hands: readonly Held[];
  /** The things in each room. */
  floors: FixedMap<string, readonly Thing[]>;
}

export const carried = ({ hands }: Pick<Situation, "hands">): Thing[] => hands.map(({ thing }) => thing);

export const lyingHere = ({ floors, at }: Situation): readonly Thing[] => floors.get(at) ?? [];

export const sameThings = (a: readonly Thing[], b: readonly Thing[]): boolean =>
  a === b || (a.length === b.length && a.every((thing) => b.includes(thing)));

export function walked(situation: Situation, route: readonly Leg[]): Situation {
  const rooms = route.map(({ to }) => to);
  const at = rooms.at(-1);
  if (at === undefined) return situation;
  const hands = situation.hands.map(({ thing, passed }) => ({ thing, passed: passed.union(rooms) }));
  return { ...situation, at, cameFrom: rooms.at(-2) ?? situation.at, hands };
}

export function took(situation: Situation, things: readonly Thing[]): Situation {
  const { at, hands, floors } = situation;
  const left = lyingHere(situation).filter((thing) => !things.includes(thing));
  const taken = things.map((thing) => ({ thing, passed: FixedSet([at]) }));
  return { ...situation, hands: [...hands, ...taken], floors: floors.set(at, left) };
}

export function dropped(situation: Situation, things: readonly Thing[]): Situation {
  const { at, hands, floors } = situation;
  const kept = hands.filter(({ thing }) => !things.includes(thing));
  return { ...situation, hands: kept, floors: floors.set(at, [...lyingHere(situation), ...things]) };
}

/** When a door opens, the mover takes the things with its trait that lie in that door's part. */
export interface Mover {
  trait: string;
  /** It takes them one room in a direction within the part, or to the door, or down the part's stair. */
  to: Direction | "door" | "down";
}

/** Every rule that a mover may follow. */
export const MOVERS = lazy((): readonly Mover[] =>
  [...meaningsIn("colour"), ...meaningsIn("material class")].flatMap((trait) =>
    ([...DIRECTIONS, "door", "down"] as const).map((to) => ({ trait, to })),
  ),
);

/** The situation after the player opens the door in this room, and the rooms whose things were moved. */
export function opened(situation: Situation, atlas: Atlas, mover: Mover | null): [Situation, string[]] {
  const { at, parts } = situation;
  const rooms = atlas.inPart(parts);
  const disturbed: string[] = [];
  let { floors } = situation;
  for (const { name, exits } of rooms) {
    const things = situation.floors.get(name)?.filter((thing) => mover && traitsOf(thing).has(mover.trait));
    const ways = mover?.to === "down" ? rooms.flatMap((room) => room.exits) : exits;
    const to = mover?.to === "door" ? at : ways.find(({ way }) => way === mover?.to)?.to;
    const staysInPart = mover?.to === "down" || atlas.rooms.get(to ?? "")?.part === parts;
    if (!things?.length || !to || to === name || !staysInPart) continue;
    floors = floors.set(name, floors.get(name)?.filter((thing) => !things.includes(thing)) ?? []);
    if (floors.has(to)) floors = floors.set(to, [...(floors.get(to) ?? []), ...things]);
    disturbed.push(name, to);
  }
  return [{ ...situation, parts: parts + 1, floors }, disturbed];
}
