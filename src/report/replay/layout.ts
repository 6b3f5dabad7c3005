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
/** Stairs are only a hint: up is best drawn upwards, but not at the price of a compass direction. */
const WEIGHT = { compass: 1, stairs: 0.3, other: 0.2 };
const TIDY_PASSES = 4;
/** How many rings of cells are searched at a time. */
const REACH = 5;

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

/** The cells that a line crosses between its ends. */
export function between(a: Point, b: Point): Point[] {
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

/** The rooms that can be reached from `start` without going straight from it to `barred`. */
function sideOf(start: number, barred: number, exits: Exits): Set<number> {
  const side = new Set([start]);
  for (const room of side) {
    for (const { to } of exits(room)) if (room !== start || to !== barred) side.add(to);
  }
  return side;
}

/** The cells under the compass passages among some rooms. */
function linesOf(places: Places, exits: Exits): Point[] {
  return [...places].flatMap(([room, start]) =>
    exits(room).flatMap(({ to, kind }) => {
      const end = kind === "compass" && to > room && places.get(to);
      return end ? between(start, end) : [];
    }),
  );
}

/** How far to shift a group of rooms, as one piece, so that it sits best among the `fixed` ones. */
function bestShift(group: Places, fixed: Places, exits: Exits): Point {
  const taken = new Set([...fixed.values()].map(cell));
  const crossed = new Set(linesOf(fixed, exits).map(cell));
  const [points, lines] = [[...group.values()], linesOf(group, exits)];
  const links = [...group].flatMap(([room, start]) =>
    exits(room).flatMap((exit) => {
      const end = fixed.get(exit.to);
      return end ? [{ ...exit, start, end }] : [];
    }),
  );
  const hits = (some: readonly Point[], shift: Point, cells: ReadonlySet<number>): number =>
    some.filter((point) => cells.has(cell(point) + cell(shift))).length;
  const cost = (shift: Point): number => {
    if (points.some((point) => taken.has(cell(point) + cell(shift)))) return Infinity;
    let sum = COST.throughRoom * (hits(points, shift, crossed) + hits(lines, shift, taken));
    for (const { start, end, kind, heading } of links) {
      const from = plus(start, shift);
      const blocked = hits(between(from, end), ORIGIN, taken) > 0;
      sum += WEIGHT[kind] * (strain(from, end, heading) + (blocked ? COST.throughRoom : 0));
    }
    return sum;
  };
  const centre = links[0] ? minus(links[0].end, links[0].start) : ORIGIN;
  for (let radius = 0; ; radius += REACH) {
    const around = Array.from({ length: REACH }, (_, more) => ring(centre, radius + more)).flat();
    const best = cheapest([ORIGIN, ...around], cost);
    if (best) return best;
  }
}

/** Eases each strained passage by moving the room at one end, or all that hangs from that end. */
function tidy(places: Places, exits: Exits): void {
  const at = (room: number): Point => places.get(room) as Point;
  const settle = (rooms: ReadonlySet<number>): boolean => {
    const group: Places = new Map([...rooms].map((room) => [room, at(room)]));
    const shift = bestShift(group, new Map([...places].filter(([room]) => !rooms.has(room))), exits);
    for (const [room, point] of group) places.set(room, plus(point, shift));
    return cell(shift) !== 0;
  };
  for (let pass = 0, moved = true; moved && pass < TIDY_PASSES; pass++) {
    moved = false;
    for (const room of places.keys()) {
      const strained = exits(room).filter(
        ({ to, heading }) => strain(at(room), at(to), heading) > Math.SQRT2 + 0.01,
      );
      const sides = strained.map(({ to }) => sideOf(room, to, exits));
      const hanging = sides.filter(({ size }) => size > 1 && size <= places.size / 2);
      if (strained.length > 0)
        for (const rooms of [...hanging, new Set([room])]) moved = settle(rooms) || moved;
    }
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
  for (const { id } of rooms) {
    if (placed.has(id)) continue;
    const region = survey(id, compass);
    tidy(region, compass);
    const shift = bestShift(region, placed, exits);
    for (const [room, point] of region) placed.set(room, plus(point, shift));
  }
  return placed;
}
