// A keypad asks which way rooms lie from each other. Bent passages make that hard to tell without a map.
import { BEARINGS, bearingOf } from "../../../generated/compass.js";
import { bestOf } from "../../../generated/dice.js";
import { keypad } from "../shared/keypad/world.js";
import { shown } from "./player.js";

type Pair = [from: number, to: number];

export const bearings = keypad({
  shown,
  generate(builder) {
    const { dice, byDepth } = builder;
    builder.ensureRooms(byDepth([2, 3, 4, 6, 7, 8, 8]));
    const pairs = builder.rooms.flatMap((from) =>
      [...builder.routesFrom(from)].flatMap(([to, { length }]) => (to > from ? { from, to, length } : [])),
    );
    const count = byDepth([1, 2, 3, 4, 4, 5, 6]);
    const furthestFirst = dice.some(pairs).sort((a, b) => b.length - a.length);
    const draw = (): Pair[] =>
      dice.some(furthestFirst.slice(0, 3 * count), count).map(({ from, to }) => dice.pair([from, to]));
    const bearing = ([from, to]: Pair): string => bearingOf(builder.plot(from).point, builder.plot(to).point);
    const asked = bestOf(20, draw, (drawn) => new Set(drawn.map(bearing)).size, count);
    for (const room of asked.flat()) builder.needed.add(room);
    const asks = asked.map(([from, to]) => ({ from: builder.room(from).name, to: builder.room(to).name }));
    return { keys: BEARINGS, question: { asks }, answers: [asked.map(bearing)] };
  },
});
