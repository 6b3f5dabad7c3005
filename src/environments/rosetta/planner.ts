// Plans how to make clauses true: first which things must go where, and then the commands that take them there.
// The stored solution plans from the true situation, and the explorer from what it believes.
import { groupBy } from "../../core/collections.js";
import type { Atlas, Leg } from "./atlas.js";
import { type Clause, placeOf } from "./language/clause.js";
import { anchorsOf, gapIn, isDescribed, scopeOf } from "./language/truth.js";
import { type Thing, traitsOf } from "./language/vocabulary.js";
import {
  carried,
  dropped,
  lyingHere,
  MAX_CARRIED,
  type Situation,
  sameThings,
  took,
  walked,
} from "./situation.js";

/** Besides a room, a thing can be sent to the player's hands, or to anywhere that no clause counts. */
export const [HANDS, AWAY] = ["(hands)", "(away)"];

export interface Arrangement {
  /** Where each thing must go. */
  errands: ReadonlyMap<Thing, string>;
  /** The rooms that the clauses count, and HANDS if one counts what is carried. */
  counted: ReadonlySet<string>;
  /** The rooms to walk through at the end, in order. The last is the inscription's. */
  approach: readonly string[];
}

/** Whether a thing can help to make a clause true. */
export function isOfUse(thing: Thing, clause: Clause): boolean {
  if (clause.count === "other than") return !isDescribed(thing, clause);
  return isDescribed(thing, clause) || traitsOf(thing).has(clause.second ?? "");
}

/** The places that each clause counts, and the approach. It is undefined if two overlap or one is not known. */
export function scopesOf(
  clauses: readonly Clause[],
  atlas: Atlas,
  { at, parts }: Pick<Situation, "at" | "parts">,
): { scopes: string[][]; approach: string[] } | undefined {
  const scene = { at, parts, cameFrom: null };
  const fixed = clauses.map((clause) =>
    placeOf(clause).reach === "hands" ? [HANDS] : scopeOf(clause, atlas, scene),
  );
  const passed = clauses
    .filter((clause) => placeOf(clause).reach === "hands" && clause.landmark)
    .map((clause) => anchorsOf(clause, atlas, scene)[0]?.name);
  const behind = clauses.some((clause) => placeOf(clause).reach === "behind")
    ? [atlas.exitsOf(at, parts).find(({ to, oneWay }) => !oneWay && !fixed.flat().includes(to))?.to]
    : [];
  const scopes = clauses.map((clause, index) =>
    placeOf(clause).reach === "behind" ? behind : (fixed[index] ?? []),
  );
  const all = scopes.flat();
  if ([...all, ...passed].includes(undefined) || new Set(all).size < all.length) return undefined;
  return { scopes: scopes as string[][], approach: [...passed, ...behind, at] as string[] };
}

function* thingsByDistance(atlas: Atlas, situation: Situation): Generator<Thing> {
  yield* carried(situation);
  for (const [room] of atlas.outwardFrom(situation.at, situation.parts))
    yield* situation.floors.get(room) ?? [];
}

/** Plans for clauses that are inscribed in the room `at`. The things in `banished` must go away, and not be used. */
export function arrange(
  clauses: readonly Clause[],
  at: string,
  atlas: Atlas,
  situation: Situation,
  banished: readonly Thing[] = [],
): Arrangement | undefined {
  const { scopes, approach = [] } = scopesOf(clauses, atlas, { ...situation, at }) ?? {};
  if (!scopes) return undefined;
  const errands = new Map(banished.map((thing) => [thing, AWAY]));
  const spoken = new Set(banished);

  function satisfy(clause: Clause, scope: readonly string[]): boolean {
    const [target] = scope;
    // Hands hold few things, so they are filled from empty.
    if (target === HANDS)
      for (const thing of carried(situation)) if (!spoken.has(thing)) errands.set(thing, AWAY);
    let there = scope
      .flatMap((room) => situation.floors.get(room) ?? [])
      .filter((thing) => !errands.has(thing));
    for (let gap = gapIn(there, clause); gap > 0; gap = gapIn(there, clause)) {
      const surplus = there.find(
        (thing) =>
          gapIn(
            there.filter((each) => each !== thing),
            clause,
          ) < gap,
      );
      if (surplus) {
        errands.set(surplus, AWAY);
        there = there.filter((thing) => thing !== surplus);
        continue;
      }
      const wanted = first(
        thingsByDistance(atlas, situation),
        (thing) => !spoken.has(thing) && !there.includes(thing) && gapIn([...there, thing], clause) < gap,
      );
      if (!wanted || !target) return false;
      errands.set(wanted, target);
      there = [...there, wanted];
    }
    for (const thing of there) if (isOfUse(thing, clause)) spoken.add(thing);
    return true;
  }

  // The clause with the fewest things to choose from chooses first.
  const all = clauses.length > 1 ? [...thingsByDistance(atlas, situation)] : [];
  const goals = clauses
    .map((clause, index) => ({ clause, index, choice: all.filter((thing) => isOfUse(thing, clause)).length }))
    .sort((a, b) => a.choice - b.choice);
  const isMet = goals.every(({ clause, index }) => satisfy(clause, scopes[index] ?? []));
  return isMet ? { errands, counted: new Set(scopes.flat()), approach } : undefined;
}

function first<T>(items: Iterable<T>, test: (item: T) => boolean): T | undefined {
  for (const item of items) if (test(item)) return item;
  return undefined;
}

export interface PlannedStep {
  command: string;
  after: Situation;
}

/** A command has room for this many directions. */
const MAX_LEGS = 90;

export function routeCommand(route: readonly Pick<Leg, "way">[]): string {
  return route.length === 1 ? `${route[0]?.way}` : route.map(({ way }) => way[0]).join(" ");
}

/** A thing's colour, material and kind tell it from every other. */
const named = (things: readonly Thing[]): string =>
  things.map((thing) => thing.split(" ", 3).join(" ")).join(" and ");

/** The commands that carry out an arrangement. It is undefined if the atlas has no way to do so. */
export function stepsOf(
  { errands, counted, approach }: Arrangement,
  atlas: Atlas,
  start: Situation,
): PlannedStep[] | undefined {
  const steps: PlannedStep[] = [];
  const pending = new Map(errands);
  let now = start;
  const play = (command: string, after: Situation): void => {
    steps.push({ command, after });
    now = after;
  };
  const walk = (route: readonly Leg[]): void => {
    for (const legs of groupBy(route, (leg) => Math.floor(route.indexOf(leg) / MAX_LEGS)))
      play(routeCommand(legs), walked(now, legs));
  };
  const toFetch = (): Thing[] => [...pending.keys()].filter((thing) => !carried(now).includes(thing));
  const spares = (): Thing[] => {
    const mustShed = counted.has(HANDS) || now.hands.length + toFetch().length > MAX_CARRIED;
    return carried(now).filter((thing) => mustShed && (pending.get(thing) ?? AWAY) === AWAY);
  };
  const toDropIn = (room: string, spare: readonly Thing[]): Thing[] =>
    carried(now).filter(
      (thing) => pending.get(thing) === room || (spare.includes(thing) && !counted.has(room)),
    );
  const toTakeIn = (room: string): Thing[] =>
    (now.floors.get(room) ?? [])
      .filter((thing) => pending.has(thing))
      .slice(0, MAX_CARRIED - now.hands.length);
  const isDone = (): boolean =>
    [...pending].every(([thing, to]) => (to === HANDS || to === AWAY) && carried(now).includes(thing)) &&
    spares().length === 0;

  while (!isDone()) {
    const spare = spares();
    const route = atlas.route(
      now.at,
      now.parts,
      (room) => toDropIn(room, spare).length + toTakeIn(room).length > 0,
    );
    if (!route) return undefined;
    walk(route);
    const drops = toDropIn(now.at, spare);
    for (const thing of drops) pending.delete(thing);
    if (drops.length > 0) play(`drop ${named(drops)}`, dropped(now, drops));
    const takes = toTakeIn(now.at);
    if (takes.length > 0) play(`take ${named(takes)}`, took(now, takes));
  }

  const legs: Leg[] = [];
  for (const goal of approach) {
    const route = atlas.route(legs.at(-1)?.to ?? now.at, now.parts, (room) => room === goal);
    if (!route) return undefined;
    legs.push(...route);
  }
  walk(legs);
  return steps;
}

/** A route that passes through its last room may be stopped there early, so the room alone does not tell. */
export const wentAsPlanned = ({ after }: PlannedStep, actual: Situation): boolean =>
  after.at === actual.at &&
  after.cameFrom === actual.cameFrom &&
  after.hands.every(({ passed }, at) => passed.equals(actual.hands[at]?.passed)) &&
  sameThings(lyingHere(after), lyingHere(actual));
