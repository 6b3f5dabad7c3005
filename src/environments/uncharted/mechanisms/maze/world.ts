// Rooms that look alike are joined by one-way passages. In each, one passage leads deeper and the rest lead back.
import { z } from "zod";
import { sum } from "../../../../core/collections.js";
import { DIRECTIONS, type Direction } from "../../../generated/compass.js";
import { said } from "../../../generated/facts.js";
import { range } from "../../../generated/rows.js";
import { phrase, prose, word } from "../../../generated/settings.js";
import { opening, played } from "../../engine/scene.js";
import type { Mechanism } from "../../mechanism.js";
import { COLOURS } from "../shared/colours.js";
import { shown } from "./player.js";

/** A setting names the way in, and describes the rooms and the heart. */
const WORDS = z.object({ entrance: phrase, room: prose, description: prose, heart: prose });
const MARKER = "It would be easy to know again, wherever you left it.";

interface Maze {
  /** The first of its rooms. The rest follow in order of depth, one for each move of the answer. */
  mouth: number;
  prize: string;
  markers: string[];
  answer: Direction[];
}

export const maze: Mechanism<Maze> = {
  noun: (setting) => WORDS.parse(setting.maze).entrance,
  generate(builder, { room: outside, index }) {
    const { dice, setting, region, byDepth } = builder;
    const { room: name, description, heart } = WORDS.parse(setting.maze);
    const mouth = region.rooms.length;
    const answer = range(byDepth([1, 3, 4, 5, 6, 7, 7])).map(() => dice.pick(DIRECTIONS));
    const rooms = answer.map((onward, depth) => {
      const deeper = depth + 1 < answer.length ? mouth + depth + 1 : outside;
      const back = (): number => mouth + Math.min(dice.below(depth + 1), dice.below(3));
      const exits = DIRECTIONS.map((way) => ({ direction: way, to: way === onward ? deeper : back() }));
      return { name, description, exits, glimpses: [], maze: index };
    });
    region.rooms.push(...rooms);
    const noun = word.parse(setting.marker);
    const markers = dice.some(COLOURS, rooms.length).map((colour) => `${colour} ${noun}`);
    for (const marker of markers) builder.place(marker, outside, { role: "portable", description: MARKER });
    return { type: "maze", mouth, prize: heart, markers, answer };
  },
  examine: ({ name, puzzle }) => [shown({ lock: name, markers: puzzle.markers })],
  open: ({ puzzle }) => ({ ...played(), moves: { to: puzzle.mouth, inFull: true } }),
  move({ scene, room: outside, puzzle: { mouth, prize, answer } }, to) {
    if (scene.state.room < mouth || scene.state.room >= mouth + answer.length) return null;
    // A room's description would give away that it is new.
    const moves = { to: to === "out" ? outside : to, inFull: false };
    if (to === "out") return { ...played(said("You follow the draught back to where you came in.")), moves };
    if (to !== outside) return { ...played(), moves, fails: true };
    return { ...opening(`${prize} From here a short way brings you back out beside {lock}.`), moves };
  },
  solution: ({ name, puzzle }) => [`enter ${name}`, ...puzzle.answer],
  rooms: ({ mouth, answer }) => answer.map((_, depth) => mouth + depth),
  // Three tries are half as much again as a search with markers can take.
  movesPerTry: ({ answer }) => Math.ceil(sum(answer.map((_, depth) => 4 + 3 * depth)) / 2),
};
