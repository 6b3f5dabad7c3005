// People file past once, and a keypad later asks who bore which emblem.
import { range } from "../../../generated/rows.js";
import { word } from "../../../generated/settings.js";
import type { RegionBuilder } from "../../generate/region-builder.js";
import type { Room } from "../../world.js";
import { COLOURS } from "../shared/colours.js";
import { decoyRooms, sourceRooms } from "../shared/glimpses.js";
import { keypad } from "../shared/keypad/world.js";
import { type File, processionFact, shown } from "./player.js";

function fileIn({ dice, setting, depth }: RegionBuilder, room: Room): File {
  const known = room.glimpses.find(processionFact.is);
  if (known) return known.file;
  const signs = dice.some(setting.signs);
  const colours = dice.some(COLOURS, Math.min(7, 3 + depth));
  const file = colours.map((colour, at) => ({ colour, sign: signs[at] as string }));
  room.glimpses.push(processionFact({ walkers: word.parse(setting.walkers), file }));
  return file;
}

export const procession = keypad({
  shown,
  generate(builder, draft) {
    const { dice, setting, depth, byDepth } = builder;
    const rooms = sourceRooms(builder, draft, byDepth([1, 1, 1, 2, 2, 3, 3]));
    draft.shownIn = rooms.map(({ name }) => name);
    for (const room of decoyRooms(builder, byDepth([0, 0, 1, 1, 1, 1, 2]))) fileIn(builder, room);
    const answer: string[] = [];
    const asks = range(byDepth([1, 2, 3, 4, 4, 5, 5])).map((index) => {
      const room = rooms[index % rooms.length] as Room;
      const file = fileIn(builder, room);
      const asked = dice.deal(range(file.length), file);
      const named = asked + dice.pick(depth < 3 ? [0] : [-1, 1].filter((side) => file[asked + side]));
      answer.push(file[asked]?.sign as string);
      return { room: room.name, colour: file[named]?.colour as string, offset: asked - named };
    });
    return { keys: setting.signs, question: { asks }, answers: [answer] };
  },
});
