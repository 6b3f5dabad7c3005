// Creatures scatter as the player enters some rooms, and a keypad later asks how many there were.
import { range } from "../../../generated/rows.js";
import { described, word } from "../../../generated/settings.js";
import type { Room } from "../../world.js";
import { decoyRooms, sourceRooms } from "../shared/glimpses.js";
import { keypad } from "../shared/keypad/world.js";
import { flockFact, lastDigitOf, shown } from "./player.js";

/** A setting says how each kind of creature leaves, as in "moths: rise from the wall and are gone". */
const CREATURES = described(5, word);

export const flocks = keypad({
  shown,
  generate(builder, draft) {
    const { dice, setting, depth, byDepth } = builder;
    const goings = CREATURES.parse(setting.creatures);
    const countIn = ({ glimpses }: Room, creatures: string): number => {
      const known = glimpses.filter(flockFact.is).find((flock) => flock.creatures === creatures);
      const count = known?.count ?? dice.between(2, depth === 0 ? 4 : 9);
      if (!known) glimpses.push(flockFact({ creatures, count, going: goings[creatures] as string }));
      return count;
    };
    const sources = sourceRooms(builder, draft, 6);
    for (const room of decoyRooms(builder, depth)) countIn(room, dice.pick(Object.keys(goings)));
    const summed = range(Math.min(sources.length, byDepth([1, 1, 1, 1, 2, 3, 3])));
    const asked = range(byDepth([1, 2, 3, 4, 4, 5, 5])).map((index) => ({
      creatures: builder.deal(Object.keys(goings), "creatures"),
      rooms: summed.map((next) => sources[(index + next) % sources.length] as Room),
    }));
    const answer = asked.map(({ creatures, rooms }) =>
      lastDigitOf(rooms.map((room) => countIn(room, creatures))),
    );
    const asks = asked.map(({ creatures, rooms }) => ({ creatures, rooms: rooms.map(({ name }) => name) }));
    draft.shownIn = [...new Set(asks.flatMap(({ rooms }) => rooms))];
    return { keys: range(depth === 0 ? 5 : 10).map(String), question: { asks }, answers: [answer] };
  },
});
