// A sketch's successors. Work that the goal does not need is omitted, because waiting does as well.
import { DELAY_TICKS } from "../effects.js";
import type { Equipment, Soup } from "./order.js";
import {
  canWorkAt,
  dishBegunBy,
  type Ingredient,
  isItem,
  type Pot,
  runningTimers,
  type Sketch,
  type Station,
  type Thing,
  type Timer,
  tagOf,
  type Verb,
} from "./sketch.js";

function without(item: Ingredient, done: Equipment | null): Ingredient {
  const others = (list: readonly Equipment[]): Equipment[] => list.filter((each) => each !== done);
  return { ...item, work: others(item.work), started: others(item.started) };
}

function filled(pot: Pot): Pot {
  const [soup = null, ...toFill] = pot.toFill;
  return { ...pot, inside: [...pot.inside, soup], toFill, empty: false, fillTimers: pot.fillTimers - 1 };
}

function tick(sketch: Sketch): Sketch {
  let { stations, unboiled } = sketch;
  for (let at = 0; at < stations.length; at++) {
    const station = stations[at] as Station;
    const running = runningTimers(station);
    if (running.length === 0) continue;
    let lowest = station.things[0] as Thing;
    for (const { ticksLeft, soup } of running) {
      if (ticksLeft > 1) continue;
      if (soup) unboiled &= ~soup.bit;
      else if (lowest.type === "pot") lowest = filled(lowest);
      else if (lowest.type === "ingredient") lowest = without(lowest, station.equipment);
    }
    const timers = station.timers
      .map((timer) => (running.includes(timer) ? { ...timer, ticksLeft: timer.ticksLeft - 1 } : timer))
      .filter(({ ticksLeft }) => ticksLeft > 0);
    stations = stations.with(at, changed(station, station.things.with(0, lowest), timers));
  }
  return stations === sketch.stations ? sketch : { ...sketch, stations, unboiled };
}

function changed(
  station: Station,
  things: readonly Thing[],
  timers = station.timers,
  dish = station.dish,
): Station {
  return { kind: station.kind, equipment: station.equipment, dish, things, timers, memo: null };
}

/** Records a move: what the robot's station and hand become, and anything else that changes. */
type Offer = (verb: Verb, station: Station, holds: Thing | null, rest?: Partial<Sketch>) => void;

function withFreeHand(sketch: Sketch, station: Station, offer: Offer): void {
  const { things, equipment } = station;
  const top = things.at(-1);
  if (!top || (station.dish && things.length === 1)) return;
  offer("take", changed(station, things.slice(0, -1)), top);
  if (things.length > 1) return;

  const start = (verb: Verb, thing: Thing, soup: Soup | null = null): void => {
    if (runningTimers(station).some((timer) => timer.soup === soup)) return;
    const timer: Timer = { holder: tagOf(thing), ticksLeft: DELAY_TICKS, soup };
    offer(verb, changed(station, [thing], [...station.timers, timer]), null, {
      heated: sketch.heated | (soup?.bit ?? 0),
    });
  };
  if (top.type === "ingredient" && equipment && canWorkAt(top, station)) {
    if (equipment === "board") {
      const cut = { ...top, cutsLeft: top.cutsLeft - 1 };
      offer("cut", changed(station, [cut.cutsLeft > 0 ? cut : without(cut, "board")]), null);
    } else {
      start(equipment === "stove" ? "cook" : "fry", { ...top, started: [...top.started, equipment] });
    }
  } else if (top.type === "pot") {
    const [soup] = top.inside;
    if (equipment === "sink" && top.empty) start("fill", { ...top, fillTimers: top.fillTimers + 1 });
    if (equipment === "stove" && soup && sketch.unboiled & soup.bit) start("boil", top, soup);
  }
}

function carrying(sketch: Sketch, station: Station, held: Thing, offer: Offer): void {
  const { things } = station;
  const top = things.at(-1);
  if (!top || (isItem(top) && isItem(held))) {
    const dish = top ? null : dishBegunBy(held, station);
    if (dish) offer("put", changed(station, [held], station.timers, dish), null);
    offer("put", changed(station, [...things, held]), null);
  } else if (top.type === "pot" && top.inside.length > 0) {
    if (held.type === "spare item") offer("add", station, null);
    if (held.type === "ingredient" && held.work.length === 0 && held.role.dish === top.inside[0]) {
      offer("add", station, null, { added: sketch.added | held.role.bit });
    }
  } else if (top.type === "bowl" && top.empty && held.type === "pot" && held.inside[0] === top.soup) {
    // Pouring too soon loses the soup, although a running timer can still boil it in the bowl.
    const { soup } = top;
    if (soup && (soup.roles & ~sketch.added || soup.bit & sketch.unboiled & ~sketch.heated)) return;
    offer("pour", changed(station, [{ ...top, empty: false }]), {
      ...held,
      inside: held.inside.slice(1),
      empty: true,
    });
  }
}

/** Stations with equal `likeness` are interchangeable, so only one is tried. */
export function successors(sketch: Sketch, likeness: (station: Station) => number): Sketch[] {
  const { stations, robots, added, heated } = sketch;
  const later = tick(sketch);
  const next: Sketch[] = [];
  robots.forEach(({ at, holds }, mover) => {
    const offer: Offer = (verb, station, hand, rest) => {
      const changes = {
        stations: stations.with(at, station),
        robots: robots.with(mover, { at, holds: hand }),
      };
      next.push(tick({ ...sketch, ...changes, verb, mover, ...rest }));
    };
    if (holds) carrying(sketch, stations[at] as Station, holds, offer);
    else withFreeHand(sketch, stations[at] as Station, offer);
  });

  // Before the walks, so that a plan with spare time waits instead of wandering.
  next.push({ ...later, verb: "wait" });

  const tried: number[] = [];
  stations.forEach((station, at) => {
    if (robots.some((robot) => robot.at === at) || tried.includes(likeness(station))) return;
    tried.push(likeness(station));
    robots.forEach(({ holds }, mover) => {
      const moved = robots.with(mover, { at, holds });
      next.push({
        stations: later.stations,
        robots: moved,
        added,
        unboiled: later.unboiled,
        heated,
        verb: "go",
        mover,
      });
    });
  });
  return next;
}
