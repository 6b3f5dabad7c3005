import { InputError } from "../../core/errors.js";
import { range } from "./rows.js";

export const MAX_LEVEL = 10;

/** Par is about the number of steps that a family's fair player takes. */
export const parOf = (level: number): number => 20 * 2 ** (level - 1);

export const levelOf = (par: number): number => Math.round(Math.log2(par / parOf(1))) + 1;

export const STEPS_OVER_PAR = {
  label: "Steps over par",
  description: "The steps of a win, divided by the level's par",
  when: "end",
  better: "lower",
  digits: 2,
} as const;

export const EXPLORED = {
  label: "Explored",
  range: [0, 100] as [number, number],
  digits: 0,
  reward: "exploration" as const,
};

const BAND_STARTS = [0, 25, 100, 400, 1600];

/** Ranges of the number of steps since something was shown. */
export const DISTANCE_BANDS = BAND_STARTS.map((from, band) => {
  const next = BAND_STARTS[band + 1];
  return { from, label: next === undefined ? `${from}+ steps` : `${from}-${next - 1} steps` };
});

/** The start of the band that holds a distance. */
export const bandOf = (distance: number): number => BAND_STARTS.findLast((from) => from <= distance) ?? 0;

export function checkLevel(level: number, lowest: number): number {
  if (level >= lowest && level <= MAX_LEVEL) return level;
  throw new InputError(`There is no level ${level}. The levels are ${lowest} to ${MAX_LEVEL}.`);
}

export function levelsIn(text: string, lowest: number): number[] {
  const levels = text.split(",").flatMap((part) => {
    const [, first, last = first] = part.match(/^\s*(\d+)\s*(?:[-–]\s*(\d+)\s*)?$/) ?? [];
    if (first === undefined || Number(last) < Number(first))
      throw new InputError(`--levels takes levels such as 3 or 1-8 or 2,4, not "${text}".`);
    return range(checkLevel(Number(last), lowest) + 1).slice(checkLevel(Number(first), lowest));
  });
  return [...new Set(levels)].sort((a, b) => a - b);
}

/** Writes ascending levels in the form that `levelsIn` reads. */
export function levelsText(levels: readonly number[]): string {
  const [first = 0, last = 0] = [levels[0], levels.at(-1)];
  return last > first && last - first + 1 === levels.length ? `${first}-${last}` : levels.join();
}

export function flagsBeyond(side: "above" | "below", pars: readonly number[]): string | null {
  const first = side === "above" ? levelOf(Math.max(...pars)) + 1 : levelOf(Math.min(...pars)) - 3;
  const levels = [first, first + 1, first + 2].filter((level) => level >= 1 && level <= MAX_LEVEL);
  return levels.length > 0 ? `--levels ${levelsText(levels)}` : null;
}
