// Puzzles about where things are.
import { BEARINGS, bearingOf, DIRECTIONS, type Direction } from "../laws/compass.js";
import { range } from "../laws/rows.js";
import { bestOf } from "./dice.js";
import { COLOURS, keypad, type Mechanism } from "./mechanism.js";

/** Rooms that look alike, joined by one-way passages. In each, one passage leads deeper and the rest lead back. */
export const maze: Mechanism = {
  noun: ({ setting }) => setting.maze.entrance,
  build(site, { room: outside }) {
    const { dice, setting, region, lock } = site;
    const count = site.at([2, 3, 5, 6, 7, 7]);
    const mouth = region.rooms.length;
    const answer = range(count).map(() => dice.pick(DIRECTIONS));
    for (const [depth, onward] of answer.entries()) {
      // The last passage leads to the prize, and from there back outside.
      const deeper = depth + 1 < count ? mouth + depth + 1 : outside;
      const exits = DIRECTIONS.map((direction) => ({
        direction,
        to: direction === onward ? deeper : mouth + Math.min(dice.below(depth + 1), dice.below(3)),
      }));
      region.rooms.push({
        name: setting.maze.room,
        description: setting.maze.description,
        exits,
        glimpses: [],
        maze: lock,
      });
    }
    const markers = dice.some(COLOURS, count).map((colour) => `${colour} ${setting.marker}`);
    for (const name of markers)
      site.place(name, outside, {
        role: "portable",
        description: "It would be easy to know again, wherever you left it.",
      });
    return { type: "maze", mouth, prize: setting.maze.heart, markers, answer };
  },
};

export const bearings: Mechanism = {
  build(site) {
    site.ensureRooms(site.at([3, 4, 6, 7, 8, 8]));
    const pairs = site.rooms.flatMap((from) =>
      [...site.routesFrom(from)].flatMap(([to, { length }]) => (to > from ? { from, to, length } : [])),
    );
    const count = site.at([2, 3, 4, 4, 5, 6]);
    const furthest = site.dice
      .some(pairs)
      .sort((a, b) => b.length - a.length)
      .slice(0, 3 * count);
    const bearing = ([from, to]: [number, number]): string =>
      bearingOf(site.plot(from).point, site.plot(to).point);
    const asked = bestOf(
      20,
      () => site.dice.some(furthest, count).map(({ from, to }) => site.dice.pair([from, to])),
      (drawn) => new Set(drawn.map(bearing)).size,
      count,
    );
    for (const room of asked.flat()) site.needed.add(room);
    const asks = asked.map(([from, to]) => ({ from: site.room(from).name, to: site.room(to).name }));
    return keypad(BEARINGS, { type: "bearings", asks }, asked.map(bearing));
  },
};

export const courier: Mechanism = {
  build(site, { room: start }) {
    site.ensureRooms(site.at([3, 4, 5, 6, 7, 8]));
    const stops: number[] = [];
    const route: Direction[] = [];
    while (route.length < site.at([2, 4, 6, 8, 11, 14])) {
      const ways = [...site.routesFrom(stops.at(-1) ?? start)].slice(1);
      const fresh = ways.filter(([room]) => !stops.includes(room));
      const [stop, way] = site.dice.pick((fresh.length > 0 ? fresh : ways).slice(-3));
      site.needed.add(stop);
      stops.push(stop);
      route.push(...way);
    }
    return keypad(DIRECTIONS, { type: "courier", stops: stops.map((room) => site.room(room).name) }, route);
  },
};
