// Rooms lie on a grid. A straight passage is one square long, and a bent one goes one square each way.

export const DIRECTIONS = ["north", "east", "south", "west"] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const BEARINGS = "north northeast east southeast south southwest west northwest".split(" ");

export type Point = readonly [east: number, north: number];

export interface Passage {
  direction: Direction;
  bend?: Direction;
}

const STEPS: Record<Direction, Point> = { north: [0, 1], east: [1, 0], south: [0, -1], west: [-1, 0] };

export const turned = (direction: Direction, quarters: number): Direction =>
  DIRECTIONS[(DIRECTIONS.indexOf(direction) + quarters) % 4] as Direction;

export function along([x, y]: Point, { direction, bend }: Passage): Point {
  const next: Point = [x + STEPS[direction][0], y + STEPS[direction][1]];
  return bend ? along(next, { direction: bend }) : next;
}

/** Gives the same passage as it is seen from its other end. */
export function wayBack({ direction, bend }: Passage): Passage {
  return bend
    ? { direction: turned(bend, 2), bend: turned(direction, 2) }
    : { direction: turned(direction, 2) };
}

export function bearingOf(from: Point, to: Point): string {
  const word = (gap: number, less: string, more: string): string => (gap === 0 ? "" : gap < 0 ? less : more);
  return word(to[1] - from[1], "south", "north") + word(to[0] - from[0], "west", "east");
}

/** Finds a shortest route to each place that can be reached. The nearest places come first. */
export function routesFrom<Place>(
  start: Place,
  exitsOf: (place: Place) => Iterable<{ direction: Direction; to: Place }>,
): Map<Place, Direction[]> {
  const routes = new Map<Place, Direction[]>([[start, []]]);
  for (const [place, route] of routes)
    for (const { direction, to } of exitsOf(place))
      if (!routes.has(to)) routes.set(to, [...route, direction]);
  return routes;
}
