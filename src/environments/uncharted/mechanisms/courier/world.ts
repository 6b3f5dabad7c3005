// A keypad asks for the route through several rooms, which must be given from memory.
import { DIRECTIONS, type Direction } from "../../../generated/compass.js";
import { keypad } from "../shared/keypad/world.js";
import { shown } from "./player.js";

export const courier = keypad({
  shown,
  noPlate: true,
  generate(builder, { room: start }) {
    builder.ensureRooms(builder.byDepth([2, 3, 4, 5, 6, 7, 8]));
    const stops: number[] = [];
    const route: Direction[] = [];
    while (route.length < builder.byDepth([1, 3, 4, 6, 8, 11, 14])) {
      const ways = [...builder.routesFrom(stops.at(-1) ?? start)].slice(1);
      const fresh = ways.filter(([room]) => !stops.includes(room));
      const [stop, way] = builder.dice.pick((fresh.length > 0 ? fresh : ways).slice(-3));
      builder.needed.add(stop);
      stops.push(stop);
      route.push(...way);
    }
    const question = { stops: stops.map((room) => builder.room(room).name) };
    return { keys: DIRECTIONS, question, answers: [route] };
  },
});
