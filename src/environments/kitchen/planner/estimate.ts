// The search's admissible heuristic: a lower bound on a sketch's remaining moves. Each move is charged to at most one
// thing: a take, put or command to its object, a loaded walk to the load, and an empty-handed walk to the thing taken
// on arrival. Each thing's first take needs such a walk, except for a pot, which a robot can take after dropping its
// load in.
import { CARRY, detour, FETCH, hasSoup, journey } from "./chores.js";
import { EQUIPMENT, type Equipment, MAX_ROLES, type Order } from "./order.js";
import {
  type Chores,
  canWorkAt,
  dishBegunBy,
  type Ingredient,
  type Pot,
  type Robot,
  runningTimers,
  type Sketch,
  type Station,
} from "./sketch.js";

const POT_BIT = 1 << MAX_ROLES;

function bitCount(mask: number): number {
  let count = 0;
  for (let rest = mask; rest !== 0; rest &= rest - 1) count++;
  return count;
}

/** A timer may be obsolete: the item may have been finished on another stove and brought back. */
function awaitsTimer(station: Station): boolean {
  const top = station.things.at(-1);
  const unfinished = top?.type === "ingredient" && canWorkAt(top, station);
  return unfinished && station.things.length === 1 && runningTimers(station).length > 0;
}

class Estimate {
  private readonly solo: boolean;
  private readonly wants = { board: 0, stove: 0, fryer: 0, sink: 0 };
  private moves = 0;
  private obstacles = 0;
  private settled = 0;
  /** Walks to a pot, which are free if the robot has something to drop in. */
  private potVisits = 0;
  private somethingToTake = false;

  constructor(
    private readonly order: Order,
    private readonly sketch: Sketch,
    private readonly choresAt: (station: Station) => Chores,
  ) {
    this.solo = sketch.robots.length === 1;
  }

  total(): number {
    const { stations, robots, added, unboiled } = this.sketch;
    for (let at = 0; at < stations.length; at++) this.standing(at);
    for (const robot of robots) this.robot(robot);
    for (const equipment of EQUIPMENT) if (this.wants[equipment] !== 0) this.makeRoomOn(equipment);

    let toAdd = 0;
    for (const { roles } of this.order.soups) toAdd += bitCount(roles & ~added);
    const visits = Math.max(0, this.potVisits - toAdd - this.obstacles);
    // All robots but one can end the plan with an obstacle in hand, and save putting it down.
    const saved = Math.min(this.obstacles, robots.length - 1);
    return Math.max(this.moves + visits - saved, unboiled === 0 ? 0 : 1);
  }

  private standing(at: number): void {
    const station = this.sketch.stations[at] as Station;
    if (station.things.length === 0) return;
    const { kept, moves, obstacles, settled, wants, pot } = this.choresAt(station);
    this.settled |= settled;
    if (kept === station.things.length) return;
    this.somethingToTake = true;
    this.moves += moves;
    this.obstacles += obstacles;
    this.wants.board |= wants.board;
    this.wants.stove |= wants.stove;
    this.wants.fryer |= wants.fryer;

    const attended = this.isAttended(at);
    if (pot) this.standingPot(pot, station, attended);
    // A robot that is already here saves the walk, unless it is alone and must wait for a timer.
    else if (attended && !(this.solo && awaitsTimer(station))) this.moves--;
  }

  private isAttended(at: number): boolean {
    for (const robot of this.sketch.robots) if (robot.at === at) return !robot.holds;
    return false;
  }

  private robot({ at, holds }: Robot): void {
    if (!holds) return;
    const station = this.sketch.stations[at] as Station;
    const bare = station.things.length === 0;
    if (holds.type === "ingredient") {
      this.moves += journey(holds, this.solo) - 1 + this.firstLeg(holds, station);
      for (const each of holds.work) this.wants[each] |= holds.role.bit;
    } else if (holds.type === "bowl" && holds.soup) {
      this.moves += bare && station.kind === holds.soup.table ? 1 : 2;
    } else if (holds.type === "pot" && hasSoup(holds)) {
      this.heldPot(holds, station);
    } else if (this.somethingToTake) {
      this.moves += this.solo && !bare && holds.type !== "spare item" ? 2 : 1;
      this.obstacles++;
    }
  }

  /** The correction for a held ingredient: negative if the robot is at its destination, positive if it must wait. */
  private firstLeg(held: Ingredient, station: Station): number {
    const [lowest] = station.things;
    const { dish, after } = held.role;
    if (held.work.length > 0) return !lowest && canWorkAt(held, station) ? -1 : 0;
    if (dish.type === "soup")
      return lowest?.type === "pot" && (lowest.inside.includes(dish) || lowest.toFill.includes(dish))
        ? -1
        : 0;
    if (!lowest && dishBegunBy(held, station)) return -1;

    const { kept, unsettled } = this.choresAt(station);
    const atDish = station.dish === dish;
    const early = (after & ~this.settled) !== 0 || (atDish && kept < station.things.length);
    if (!early) return atDish ? -1 : 0;
    if (this.solo) return CARRY;
    return atDish || (after & unsettled) !== 0 ? 1 : 0;
  }

  /** Charges a pot as if it were in hand: each stop is a go, a put, a command and a take; each pour a go and a pour. */
  private potRounds(pot: Pot, timerRuns: boolean): void {
    const { unboiled, heated } = this.sketch;
    let soups = 0;
    for (const soup of pot.inside) soups |= soup?.bit ?? 0;
    for (const soup of pot.toFill) soups |= soup.bit;
    const pours = bitCount(soups);
    const boils = bitCount(soups & unboiled & ~heated);
    const fills = Math.max(0, pot.toFill.length - pot.fillTimers);
    this.moves += CARRY * (pot.toFill.length + boils) + fills + boils + 2 * pours;
    if (pot.toFill.length > 0) this.wants.sink |= POT_BIT;
    if (boils > 0) this.wants.stove |= POT_BIT;
    // Timers can overlap, so only the last boil must be waited for.
    if (this.solo) this.potVisits += fills + Math.min(boils, 1);
    // A pot lifted off the boil has to go back, before or after it is poured.
    if (pours === 1 && soups & unboiled & heated && !timerRuns) this.moves += 2;
  }

  private canStopAt(pot: Pot, station: Station): boolean {
    const { unboiled, heated } = this.sketch;
    if (station.equipment === "stove") return ((pot.inside[0]?.bit ?? 0) & unboiled & ~heated) !== 0;
    return station.equipment === "sink" && pot.toFill.length > 0 && (pot.empty || pot.fillTimers > 0);
  }

  private standingPot(pot: Pot, station: Station, attended: boolean): void {
    const timerRuns = runningTimers(station).length > 0;
    this.potRounds(pot, timerRuns && station.equipment === "stove");
    this.moves += 1 - (this.canStopAt(pot, station) ? CARRY : 0);
    if (attended) return;
    if (pot.inside.length > 0 || timerRuns) this.potVisits++;
    else this.moves++;
  }

  private heldPot(pot: Pot, station: Station): void {
    this.potRounds(pot, false);
    const [lowest] = station.things;
    const useful = lowest
      ? lowest.type === "bowl" && lowest.soup === pot.inside[0]
      : this.canStopAt(pot, station);
    if (useful) this.moves--;
  }

  /** Charges for clearing the cheapest station with this equipment. */
  private makeRoomOn(equipment: Equipment): void {
    const { stations } = this.sketch;
    let least = Infinity;
    for (let at = 0; at < stations.length && least > 0; at++) {
      const station = stations[at] as Station;
      if (station.equipment !== equipment) continue;
      const { kept, awaited } = this.choresAt(station);
      const walkSaved = kept > 0 && kept === station.things.length && this.isAttended(at) ? 1 : 0;
      const parking = awaited & this.wants[equipment] ? detour(this.solo) : 0;
      least = Math.min(least, FETCH * kept - walkSaved + parking);
    }
    this.moves += least;
    if (least < Infinity) this.obstacles += Math.round(least / FETCH);
  }
}

export function estimate(order: Order, sketch: Sketch, choresAt: (station: Station) => Chores): number {
  return new Estimate(order, sketch, choresAt).total();
}
