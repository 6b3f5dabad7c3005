// Parses a goal into dishes. Throughout the planner, sets of roles and of soups are bit masks.
import type { Literal } from "../facts.js";
import type { Goal } from "../state.js";

export const EQUIPMENT = ["board", "stove", "fryer", "sink"] as const;
export type Equipment = (typeof EQUIPMENT)[number];

/** The masks are 31-bit, and the estimate keeps one bit for pots. */
export const MAX_ROLES = 30;

/** A goal variable that some item must fill. */
export interface Role {
  index: number;
  bit: number;
  kind: string;
  cut: boolean;
  cooked: boolean;
  fried: boolean;
  dish: Pile | Soup;
  /** The roles that must lie below this one. */
  after: number;
}

/** A sandwich, burger or side. */
export interface Pile {
  type: "pile";
  index: number;
  /** The kind of station that it is served on. */
  table: string;
  /** The variables in fixed positions, from the bottom up. The others go above them in any order. */
  chain: readonly number[];
  /** The variable that must be uncovered, if any. */
  top: number | undefined;
  roles: number;
}

export interface Soup {
  type: "soup";
  index: number;
  bit: number;
  table: string;
  boiled: boolean;
  roles: number;
}

export interface Order {
  roles: readonly Role[];
  piles: readonly Pile[];
  soups: readonly Soup[];
}

const PREPARATIONS = ["iscut", "iscooked", "isfried"];

/** Null unless the goal consists only of separate dishes. */
export function readOrder({ literals, variables }: Goal): Order | null {
  if (variables.length > MAX_ROLES) return null;
  const unread = new Set(literals);
  const read = (predicate: string, position: number, variable: number): Literal[] => {
    const found = literals.filter(
      (each) => each.predicate === predicate && each.params[position] === variable,
    );
    for (const literal of found) unread.delete(literal);
    return found;
  };
  const has = (predicate: string, variable: number): boolean => read(predicate, 0, variable).length > 0;
  /** The first arguments of the literals whose second is `variable`. */
  const subjects = (predicate: string, variable: number): number[] =>
    read(predicate, 1, variable).map(({ params }) => params[0] as number);
  const kindOf = (variable: number): string => variables[variable]?.kind ?? "";
  const mask = (members: readonly number[]): number => members.reduce((all, each) => all | (1 << each), 0);

  const roles: Role[] = [];
  const piles: Pile[] = [];
  const soups: Soup[] = [];
  const used: number[] = [];
  const addRole = (index: number, dish: Pile | Soup, after: number): void => {
    const [cut = false, cooked = false, fried = false] = PREPARATIONS.map((name) => has(name, index));
    roles.push({ index, bit: 1 << index, kind: kindOf(index), cut, cooked, fried, dish, after });
    used.push(index);
  };

  const readPile = (station: number, base: number): boolean => {
    const chain = [base];
    for (let above = subjects("atop", base); above.length > 0; above = subjects("atop", above[0] as number)) {
      if (above.length > 1 || chain.includes(above[0] as number)) return false;
      chain.push(...above);
    }
    const loose = subjects("item_at", station).filter((each) => !chain.includes(each));
    const members = [...chain, ...loose];
    const [top, ...otherTops] = members.filter((each) => has("clear", each));
    const mayBeTop = loose.length > 0 ? loose : chain.slice(-1);
    if (otherTops.length > 0 || (top !== undefined && !mayBeTop.includes(top))) return false;

    const pile: Pile = {
      type: "pile",
      index: piles.length,
      table: kindOf(station),
      chain,
      top,
      roles: mask(members),
    };
    piles.push(pile);
    members.forEach((member, i) => {
      addRole(member, pile, member === top ? pile.roles & ~(1 << top) : mask(chain.slice(0, i)));
    });
    return true;
  };

  const readSoup = (station: number, bowl: number): boolean => {
    const [water, ...others] = subjects("in", bowl);
    if (water === undefined || others.length > 0 || kindOf(water) !== "water" || kindOf(bowl) !== "bowl")
      return false;
    const members = subjects("addedto", water);
    const index = soups.length;
    const soup: Soup = {
      type: "soup",
      index,
      bit: 1 << index,
      table: kindOf(station),
      boiled: has("isboiling", water),
      roles: mask(members),
    };
    soups.push(soup);
    used.push(bowl, water);
    for (const member of members) addRole(member, soup, 0);
    return true;
  };

  for (const { predicate, params } of literals) {
    if (predicate !== "item_on" && predicate !== "container_at") continue;
    const readDish = predicate === "item_on" ? readPile : readSoup;
    const [thing, station] = params as [number, number];
    read(predicate, 1, station);
    used.push(station);
    if (EQUIPMENT.some((each) => each === kindOf(station)) || !readDish(station, thing)) return null;
  }
  const eachUsedOnce = used.length === variables.length && new Set(used).size === used.length;
  return unread.size === 0 && eachUsedOnce ? { roles, piles, soups } : null;
}
