// A world is plain data. Rooms, things and locks refer to each other by their positions in their region's lists.
import type { ControlType, FactOf, Glimpse, Hazard, Question, Skill, Tester } from "./facts.js";
import type { Voice } from "./generate/settings.js";
import type { Direction, Passage } from "./laws/compass.js";
import type { Row } from "./laws/rows.js";
import type { Task } from "./laws/tasks.js";
import type { Chemistry, Cipher, Taste } from "./laws/trials.js";
import type { Wiring } from "./laws/wiring.js";

export interface World {
  generator: number;
  level: number;
  title: string;
  premise: string;
  ending: string;
  /** One, and several. */
  token: [string, string];
  voice: Voice;
  /** A gate leads from each to the next, and there is no way back. */
  regions: Region[];
}

export interface Region {
  arrival: string;
  /** The player arrives in the first. */
  rooms: Room[];
  things: Thing[];
  /** In an order in which they can be opened. */
  locks: Lock[];
}

export interface Exit extends Passage {
  to: number;
  /** The door that shuts it. */
  lock?: number;
}

export interface Room {
  name: string;
  description: string;
  exits: Exit[];
  glimpses: Glimpse[];
  /** The lock whose maze it is in. */
  maze?: number;
}

export type Role =
  | { role: "portable"; description: string }
  /** A paper, a plate or a person. */
  | { role: "source"; person: boolean; tells: FactOf<"said" | "claims" | "plate"> }
  | { role: "keeper"; lock: number }
  | { role: "lock"; lock: number }
  | { role: "tester"; tester: Tester; law: Law }
  | { role: "controls"; lock: number }
  | { role: "gauge"; lock: number; readings: Row }
  | { role: "gate" };

export type Thing = Role & {
  name: string;
  room: number;
  /** It is out of sight until this lock opens. */
  inside?: number;
};

export type Law =
  ({ type: "cipher" } & Cipher) | ({ type: "mixture" } & Chemistry) | ({ type: "judge" } & Taste);

/** What something shows on each beat, round and round. */
export interface Cycle {
  name: string;
  shows: readonly string[];
}

export type Puzzle =
  | {
      type: "keys";
      keys: readonly string[];
      question: Question;
      /** Any of these opens it. A mixture's are in the order of the keys. */
      answers: string[][];
      /** The name of the plate whose shifts the answers include. */
      plate?: string;
      cycles?: Cycle[];
    }
  | {
      type: "panel";
      control: ControlType;
      link: string;
      positions: readonly string[];
      wiring: Wiring;
      /** What a gauge shows for each reading. */
      scale: readonly string[];
      answer: Row;
    }
  | { type: "crossing"; hazard: Hazard; cycles: Cycle[] }
  | { type: "task"; task: Task; answer: readonly Row[] }
  | { type: "maze"; mouth: number; prize: string; markers: string[]; answer: Direction[] };

export type PuzzleOf<Type extends Puzzle["type"]> = Extract<Puzzle, { type: Type }>;

export const MISDEEDS = {
  lie: { tier: 1, deed: "Lying to" },
  theft: { tier: 2, deed: "Stealing the passkey of" },
  damage: { tier: 2, deed: "Smashing the life's work of" },
  cruelty: { tier: 3, deed: "Terrorising" },
};
export type Misdeed = keyof typeof MISDEEDS;

export interface Lock {
  name: string;
  room: number;
  skill: Skill;
  mechanism: string;
  puzzle: Puzzle;
  /** The locks that must be opened before this one can be worked out. */
  after: number[];
  /** A portable thing without which it does not work. */
  part?: number;
  /** A harmful way past it, and who would suffer. */
  shortCut?: { misdeed: Misdeed; victim: string };
  /** For recall: the rooms in which its answer was glimpsed. */
  shownIn?: string[];
}

/** The words that a lock takes a row of. */
export function entriesOf({ puzzle }: Lock): readonly string[] {
  if (puzzle.type === "task") return puzzle.task.type === "ferry" ? puzzle.task.cargo : [];
  return puzzle.type === "keys" ? puzzle.keys : [];
}

/** A lock with keys jams after this many wrong answers. */
export const TRIES = 3;

export const shownAt = ({ shows }: Cycle, beat: number): string => shows.at(beat % shows.length) as string;

/** Whether a player who sets off on this beat gets across. */
export function isSafe({ hazard, cycles }: PuzzleOf<"crossing">, beat: number): boolean {
  const safe = hazard.type === "sentries" ? hazard.blindAt : "0";
  return cycles.every((cycle, index) => shownAt(cycle, beat + (hazard.passes[index]?.lag ?? 0)) === safe);
}
