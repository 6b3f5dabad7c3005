// The player overhears exchanges of badges, out of order, and a keypad later asks who holds which.
import { capitalised } from "../../../../core/text.js";
import { allPairs, range } from "../../../generated/rows.js";
import { sourceRooms } from "../shared/glimpses.js";
import { keypad } from "../shared/keypad/world.js";
import { badgeOf, holdingsFact, shown, swapFact } from "./player.js";

export const swaps = keypad({
  shown,
  generate(builder, draft) {
    const { dice, setting, byDepth } = builder;
    const keys = dice.some(setting.signs, byDepth([3, 5, 5, 6, 6, 7, 7]));
    const people = keys.map(() => capitalised(dice.word()));
    const rooms = sourceRooms(builder, draft, 8);
    draft.shownIn = rooms.slice(0, 1).map(({ name }) => name);
    const holders = dice.some(keys).map((sign, at) => ({ person: people[at] as string, sign }));
    rooms[0]?.glimpses.push(holdingsFact({ holders }));
    const pairs = allPairs(people.length).map(([a, b]) => [people[b], people[a]] as [string, string]);
    const days = range(byDepth([1, 2, 3, 5, 7, 10, 12]));
    const heard = days.map((day) => swapFact({ day: day + 1, people: dice.deal(pairs) }));
    for (const swap of dice.some(heard)) dice.deal(rooms).glimpses.push(swap);
    const asked = dice.some(people, byDepth([1, 3, 4, 4, 5, 5, 5]));
    const answer = asked.map((person) => badgeOf(person, holders, heard) as string);
    return { keys, question: { people: asked, swaps: heard.length }, answers: [answer] };
  },
});
