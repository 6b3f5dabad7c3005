// Puts rooms on a grid. A game's geography need not fit one, so this looks for the least bad places: first
// within each region that compass directions hold together, and then for the regions as wholes.
import type { Passage, Point, Room } from "./rooms.js";

type Places = Map<number, Point>;

/** A passage as seen from one of its ends. */
interface Exit {
  to: number;
  kind: Passage["kind"];
  heading: Point | null;
}
type Exits = (room: number) => readonly Exit[];

const COST = { wrongWay: 6, askew: 1.5, throughRoom: 8 };
const TIDY_PASSES = 6;

const plus = (a: Point, b: Point): Point => ({ x: a.x + b.x, y: a.y + b.y });
const minus = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y });
const cell = ({ x, y }: Point): number => x * 65536 + y;
const ORIGIN: Point = { x: 0, y: 0 };

/** The cells that are `radius` king's moves from `centre`. */
function ring(centre: Point, radius: number): Point[] {
  const points: Point[] = [];
  for (let x = -radius; x <= radius; x++) {
    const stride = Math.abs(x) === radius ? 1 : 2 * radius;
    for (let y = -radius; y <= radius; y += stride) points.push(plus(centre, { x, y }));
  }
  return points;
}

const NEARBY = [0, 1, 2].flatMap((radius) => ring(ORIGIN, radius));

/** The cells that a line crosses between its ends. */
function between(a: Point, b: Point): Point[] {
  const { x, y } = minus(b, a);
  const length = Math.max(Math.abs(x), Math.abs(y));
  const points: Point[] = [];
  for (let i = 1; i < length; i++)
    points.push({ x: a.x + Math.round((x * i) / length), y: a.y + Math.round((y * i) / length) });
  return points;
}

/** How badly a passage is drawn if it runs from `a` to `b`. */
function strain(a: Point, b: Point, heading: Point | null): number {
  const { x, y } = minus(b, a);
  const length = Math.hypot(x, y);
  if (!heading) return length;
  const cosine = (x * heading.x + y * heading.y) / (length * Math.hypot(heading.x, heading.y));
  return length + COST.wrongWay * (1 - cosine) + (cosine < 0.999 ? COST.askew : 0);
}

function cheapest(points: readonly Point[], cost: (point: Point) => number): Point | undefined {
  let best: Point | undefined;
  let least = Infinity;
  for (const point of points) {
    const price = cost(point);
    if (price < least) [best, least] = [point, price];
  }
  return best;
}

/** Walks the compass passages from `start`. Where a cell is taken, a row or column is put in to make room. */
function survey(start: number, exits: Exits): Places {
  const places: Places = new Map([[start, ORIGIN]]);
  for (const room of places.keys()) {
    for (const { to, heading } of exits(room)) {
      if (!heading || places.has(to)) continue;
      const target = plus(places.get(room) as Point, heading);
      if ([...places.values()].some((point) => cell(point) === cell(target))) {
        const axis = heading.y === 0 ? "x" : "y";
        for (const [other, point] of places) {
          if ((point[axis] - target[axis]) * heading[axis] >= 0)
            places.set(other, { ...point, [axis]: point[axis] + heading[axis] });
        }
      }
      places.set(to, target);
    }
  }
  return places;
}

/** Moves one room at a time to a better cell, until none has one. */
function tidy(places: Places, exits: Exits): void {
  const at = (room: number): Point => places.get(room) as Point;
  for (let pass = 0, moved = true; moved && pass < TIDY_PASSES; pass++) {
    moved = false;
    for (const [room, here] of places) {
      const others = [...places.keys()].filter((other) => other !== room);
      const taken = new Set(others.map((other) => cell(at(other))));
      const crossed = new Set(
        others.flatMap((other) =>
          exits(other).flatMap(({ to }) =>
            to > other && to !== room ? between(at(other), at(to)).map(cell) : [],
          ),
        ),
      );
      const cost = (point: Point): number => {
        if (taken.has(cell(point))) return Infinity;
        let sum = crossed.has(cell(point)) ? COST.throughRoom : 0;
        for (const { to, heading } of exits(room)) {
          const blocked = between(point, at(to)).filter((each) => taken.has(cell(each))).length;
          sum += strain(point, at(to), heading) + COST.throughRoom * blocked;
        }
        return sum;
      };
      const wanted = exits(room).map(({ to, heading }) => minus(at(to), heading ?? ORIGIN));
      const best = cheapest([...NEARBY.map((step) => plus(here, step)), ...wanted], cost) ?? here;
      if (cell(best) === cell(here)) continue;
      places.set(room, best);
      moved = true;
    }
  }
}

/** Where to put a region: on free cells, as near as may be to the placed rooms that it has passages to. */
function offsetFor(region: Places, placed: Places, taken: ReadonlySet<number>, exits: Exits): Point {
  const links = [...region].flatMap(([room, point]) =>
    exits(room).flatMap(({ to, heading }) => {
      const end = placed.get(to);
      return end ? [{ point, end, heading }] : [];
    }),
  );
  const points = [...region.values()];
  const cost = (offset: Point): number => {
    if (points.some((point) => taken.has(cell(plus(point, offset))))) return Infinity;
    return links.reduce((sum, { point, end, heading }) => {
      const start = plus(point, offset);
      const blocked = between(start, end).filter((each) => taken.has(cell(each))).length;
      // Stairs are only a hint: up is best drawn upwards, but not at the price of a long line.
      return sum + (strain(start, end, heading) + 2 * strain(start, end, null)) / 3 + blocked;
    }, 0);
  };
  const centre = links[0] ? minus(links[0].end, links[0].point) : ORIGIN;
  for (let radius = 0; ; radius += 3) {
    const best = cheapest(
      [0, 1, 2].flatMap((more) => ring(centre, radius + more)),
      cost,
    );
    if (best) return best;
  }
}

/** A cell of its own for every room. The same rooms and passages always give the same cells. */
export function layOut(rooms: readonly Room[], passages: readonly Passage[]): Places {
  const all = new Map(rooms.map(({ id }): [number, Exit[]] => [id, []]));
  for (const { from, to, kind, heading } of passages) {
    all.get(from)?.push({ to, kind, heading });
    all.get(to)?.push({ to: from, kind, heading: heading && minus(ORIGIN, heading) });
  }
  const exits: Exits = (room) => all.get(room) ?? [];
  const compass: Exits = (room) => exits(room).filter(({ kind }) => kind === "compass");

  const placed: Places = new Map();
  const taken = new Set<number>();
  for (const { id } of rooms) {
    if (placed.has(id)) continue;
    const region = survey(id, compass);
    tidy(region, compass);
    const offset = offsetFor(region, placed, taken, exits);
    for (const [room, point] of region) placed.set(room, plus(point, offset));
    for (const room of region.keys()) {
      const here = placed.get(room) as Point;
      const lines = compass(room).flatMap(({ to }) => between(here, placed.get(to) as Point));
      for (const point of [here, ...lines]) taken.add(cell(point));
    }
  }
  return placed;
}
