import type { Mechanism } from "../../../mechanism.js";
import { beatFact } from "./player.js";

export interface Cycle {
  name: string;
  /** What it shows on each beat from 0, round and round. */
  shows: readonly string[];
}

export const shownAt = ({ shows }: Cycle, beat: number): string => shows.at(beat % shows.length) as string;

/** Makes a lock show its cycles on each beat. `verb` joins a cycle's name to what it shows. */
export const showingCycles = (verb: string): Pick<Mechanism<{ cycles: Cycle[] }>, "watch" | "aliases"> => ({
  watch({ name, puzzle, scene }) {
    const { beat } = scene.state;
    const shows = puzzle.cycles.map((cycle) => ({ name: cycle.name, at: shownAt(cycle, beat) }));
    return beatFact({ lock: name, beat, verb, shows });
  },
  aliases: ({ cycles }) => cycles.flatMap(({ name, shows }) => [name, ...shows]),
});
