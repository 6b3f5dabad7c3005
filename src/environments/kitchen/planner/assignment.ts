// Turns an engine state into sketches (see sketch.ts), one for each assignment of objects to the goal's roles.
import { DELAY_TICKS, REPETITIONS } from "../effects.js";
import { isFact, tuplesOf } from "../facts.js";
import { type KitchenObject, objectsWhere, type State } from "../state.js";
import { EQUIPMENT, type Equipment, type Order, type Role, type Soup } from "./order.js";
import {
  dishBegunBy,
  type Ingredient,
  type Sketch,
  type Station,
  type Thing,
  type Timer,
  tagOf,
} from "./sketch.js";

/** A partial assignment. */
interface Assignment {
  items: ReadonlyMap<number, Ingredient>;
  bowls: ReadonlyMap<number, Soup>;
  /** A soup is made from existing water, or from a future fill of a pot. */
  waters: ReadonlyMap<number, Soup>;
  pots: ReadonlyMap<number, readonly Soup[]>;
}

function plus<Value>(map: ReadonlyMap<number, Value>, key: number, value: Value): Map<number, Value> {
  return new Map(map).set(key, value);
}

export class Assigner {
  private readonly timers: {
    station: number;
    holder: number;
    water: number | undefined;
    ticksLeft: number;
  }[] = [];
  private readonly cutsMade = new Map<number, number>();
  private readonly piles = new Map<number, number[]>();

  constructor(
    private readonly order: Order,
    private readonly state: State,
  ) {
    for (const { progress, startedBy } of state.pending) {
      const { effect, children, count, finished } = progress;
      const subject = startedBy.binding[effect.param] as number;
      const [holder = 0, station = 0] =
        effect.conditions[0]?.params.map((param) => startedBy.binding[param]) ?? [];
      if (effect.type === "repetitive" && !finished) this.cutsMade.set(subject, count);
      if (children[0] && !finished) {
        const water = subject === holder ? undefined : subject;
        this.timers.push({ station, holder, water, ticksLeft: DELAY_TICKS - children[0].count });
      }
    }
    for (const station of objectsWhere(state, ({ type }) => type === "station")) {
      const pile = [...this.subjects("container_at", station), ...this.subjects("item_on", station)];
      for (const below of pile) pile.push(...this.subjects("atop", below));
      this.piles.set(station, pile);
    }
  }

  /** Skips assignments that only swap interchangeable objects. Empty if the goal is unreachable. */
  *sketches(): Generator<Sketch> {
    const none = new Map();
    for (const soups of this.assignSoups({ items: none, bowls: none, waters: none, pots: none }, 0)) {
      for (const chosen of this.assignItems(soups, 0)) yield* withDishesBegun(this.draw(chosen), 0);
    }
  }

  private is(predicate: string, ...objects: number[]): boolean {
    return isFact(this.state.facts, predicate, ...objects);
  }

  private subjects(predicate: string, object: number): number[] {
    return tuplesOf(this.state.facts, predicate).flatMap(([first, second]) =>
      second === object ? (first ?? []) : [],
    );
  }

  private objectOf(predicate: string, subject: number): number | undefined {
    return tuplesOf(this.state.facts, predicate).find(([first]) => first === subject)?.[1];
  }

  private ofKind(kind: string): number[] {
    return objectsWhere(this.state, (object) => object.kind === kind);
  }

  private kindOf(object: number): string {
    return (this.state.objects[object] as KitchenObject).kind;
  }

  /** Objects are interchangeable if they are alike and alone on like stations, with no robot or timer. */
  private distinct(objects: readonly number[]): number[] {
    const likeness = (object: number): string => {
      const station = this.objectOf("item_at", object) ?? this.objectOf("container_at", object);
      const timed = this.timers.some((timer) => timer.station === station || timer.holder === object);
      if (
        station === undefined ||
        timed ||
        !this.is("vacant", station) ||
        this.piles.get(station)?.length !== 1
      )
        return `${object}`;
      const traits = [...this.state.facts.keys()].filter((predicate) => this.is(predicate, object));
      return `${this.kindOf(station)} ${traits} ${this.cutsMade.get(object)} ${this.subjects("in", object)}`;
    };
    return [...new Map(objects.map((object) => [likeness(object), object])).values()];
  }

  private *assignSoups(chosen: Assignment, index: number): Generator<Assignment> {
    const { soups } = this.order;
    // The goal accepts only the first fills, one per soup, so each must be used.
    const waters = this.ofKind("water").slice(0, soups.length);
    const soup = soups[index];
    if (!soup) {
      if (chosen.waters.size === waters.length) yield chosen;
      return;
    }
    const bowls = this.distinct(
      this.ofKind("bowl").filter((bowl) => !chosen.bowls.has(bowl) && this.is("container_empty", bowl)),
    );
    const choices: [Assignment, readonly number[]][] = [];
    for (const water of waters.filter((each) => !chosen.waters.has(each))) {
      const container = this.objectOf("in", water) as number;
      const poured = this.is("isbowl", container);
      const willBoil = this.is("isboiling", water) || this.timers.some((timer) => timer.water === water);
      if (poured && soup.boiled && !willBoil) continue;
      choices.push([{ ...chosen, waters: plus(chosen.waters, water, soup) }, poured ? [container] : bowls]);
    }
    for (const pot of this.ofKind("pot")) {
      const queue = chosen.pots.get(pot) ?? [];
      for (let at = 0; at <= queue.length; at++) {
        choices.push([{ ...chosen, pots: plus(chosen.pots, pot, queue.toSpliced(at, 0, soup)) }, bowls]);
      }
    }
    for (const [next, candidates] of choices) {
      for (const bowl of candidates)
        yield* this.assignSoups({ ...next, bowls: plus(next.bowls, bowl, soup) }, index + 1);
    }
  }

  private *assignItems(chosen: Assignment, index: number): Generator<Assignment> {
    const role = this.order.roles[index];
    if (!role) return yield chosen;
    const served = [...chosen.waters].some(
      ([water, soup]) => soup === role.dish && this.is("isbowl", this.objectOf("in", water) as number),
    );
    for (const item of this.distinct(this.ofKind(role.kind).filter((each) => !chosen.items.has(each)))) {
      const ingredient = this.ingredient(item, role);
      const water = this.objectOf("addedto", item);
      const usable =
        water === undefined
          ? !served
          : chosen.waters.get(water) === role.dish && ingredient?.work.length === 0;
      if (ingredient && usable)
        yield* this.assignItems({ ...chosen, items: plus(chosen.items, item, ingredient) }, index + 1);
    }
  }

  /** Null if the item can never be prepared for the role. */
  private ingredient(item: number, role: Role): Ingredient | null {
    const fry = role.fried && !this.is("isfried", item);
    const cook = role.cooked && !this.is("iscooked", item);
    const cutBeforeFrying = fry && !this.is("isfryable", item);
    const cut = cutBeforeFrying || (role.cut && !this.is("iscut", item));
    if (cut && !this.is("iscuttable", item)) return null;
    if (cook && !this.is("iscookable", item)) return null;
    if (cutBeforeFrying && !this.is("isfryableifcut", item)) return null;

    const needs = { board: cut, stove: cook, fryer: fry, sink: false };
    const work = EQUIPMENT.filter((each) => needs[each]);
    // An item that starts out cut becomes fryable at its next cut.
    const cuts = this.is("iscut", item) ? 1 : REPETITIONS - (this.cutsMade.get(item) ?? 0);
    const started = work.filter((each) =>
      this.timers.some(({ holder, station }) => holder === item && this.kindOf(station) === each),
    );
    return { type: "ingredient", role, work, cutsLeft: cut ? cuts : 0, cutBeforeFrying, started };
  }

  private thing(chosen: Assignment, object: number): Thing {
    if (this.state.objects[object]?.type === "item")
      return chosen.items.get(object) ?? { type: "spare item" };
    const empty = this.is("container_empty", object);
    if (this.is("isbowl", object)) return { type: "bowl", soup: chosen.bowls.get(object) ?? null, empty };
    const inside = this.subjects("in", object).map((water) => chosen.waters.get(water) ?? null);
    const toFill = chosen.pots.get(object) ?? [];
    const first = [...inside, ...toFill].find((soup) => soup);
    const fillTimers = this.timers.filter(
      ({ holder, water }) => holder === object && water === undefined,
    ).length;
    return {
      type: "pot",
      tag: first ? `p${first.index}` : `q${object}`,
      inside,
      empty,
      toFill,
      fillTimers,
    };
  }

  private draw(chosen: Assignment): Sketch {
    const soups = this.order.soups.filter(({ boiled }) => boiled);
    let unboiled = soups.reduce((all, { bit }) => all | bit, 0);
    let heated = 0;
    let added = 0;
    for (const [water, { bit }] of chosen.waters) {
      if (this.is("isboiling", water)) unboiled &= ~bit;
      if (this.timers.some((timer) => timer.water === water)) heated |= bit;
    }
    for (const [item, { role }] of chosen.items)
      if (this.objectOf("addedto", item) !== undefined) added |= role.bit;

    const timersAt = (at: number, equipment: Equipment | null): Timer[] =>
      this.timers.flatMap(({ station, holder, water, ticksLeft }) => {
        if (station !== at || !equipment) return [];
        const thing = this.thing(chosen, holder);
        const soup = water === undefined ? null : (chosen.waters.get(water) ?? null);
        const matters =
          thing.type === "ingredient" ? thing.work.includes(equipment) : equipment === "sink" || soup;
        return matters ? { holder: tagOf(thing), ticksLeft, soup } : [];
      });
    const stations = Array.from(this.piles, ([station, pile]): Station => {
      const kind = this.kindOf(station);
      const equipment = EQUIPMENT.find((each) => each === kind) ?? null;
      return {
        kind,
        equipment,
        dish: null,
        things: pile.map((each) => this.thing(chosen, each)),
        timers: timersAt(station, equipment),
        memo: null,
      };
    });
    const robots = objectsWhere(this.state, ({ type }) => type === "player").map((robot) => {
      const held = this.objectOf("has_item", robot) ?? this.objectOf("has_container", robot);
      const at = [...this.piles.keys()].indexOf(this.objectOf("loc", robot) as number);
      return { at, holds: held === undefined ? null : this.thing(chosen, held) };
    });
    return { stations, robots, added, unboiled, heated, verb: "wait", mover: 0 };
  }
}

/** A base that is already on a table may stay or be moved, so each choice is a sketch. */
function* withDishesBegun(sketch: Sketch, from: number): Generator<Sketch> {
  for (const [at, station] of sketch.stations.entries()) {
    const dish = at >= from && dishBegunBy(station.things[0], station);
    if (dish)
      yield* withDishesBegun({ ...sketch, stations: sketch.stations.with(at, { ...station, dish }) }, at + 1);
  }
  yield sketch;
}
