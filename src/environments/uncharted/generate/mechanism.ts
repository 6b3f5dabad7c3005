import type { Question } from "../facts.js";
import type { Lock, Puzzle, PuzzleOf } from "../world.js";
import type { Site } from "./site.js";

/** What is settled about a lock before its puzzle is made. */
export interface Frame {
  name: string;
  material: string;
  room: number;
  /** The lock that holds its missing part, if it has one. */
  holder?: number;
}

export interface Mechanism {
  /** What the lock is, where it is not a door or a chest. */
  noun?(site: Site, material: string): string;
  build(site: Site, frame: Frame): Puzzle | (Pick<Lock, "shownIn"> & { puzzle: Puzzle });
}

export const COLOURS = ["red", "orange", "yellow", "green", "blue", "violet", "white", "black"];

export const spelled = (keys: readonly string[], row: readonly number[]): string[] =>
  row.map((key) => keys[key] as string);

export function keypad(keys: readonly string[], question: Question, answer: string[]): PuzzleOf<"keys"> {
  return { type: "keys", keys, question, answers: [answer] };
}
