// A world as it is generated and stored: plain JSON that never changes in play.
import type { Direction } from "../generated/compass.js";
import type { Room } from "./atlas.js";
import type { Clause, Sentence } from "./language/clause.js";
import type { Thing } from "./language/vocabulary.js";
import type { Mover } from "./situation.js";

/** A sentence, and what each of its clauses means. */
export interface Inscription {
  sentence: Sentence;
  clauses: readonly Clause[];
}

export interface Plaque {
  words: readonly string[];
  clause: Clause;
  /** The meanings that it is there to teach. */
  teaches: readonly string[];
}

export interface WorldRoom extends Room {
  description?: string;
  /** What lies here at first. */
  things: Thing[];
  plaques: Plaque[];
}

export interface Door extends Inscription {
  room: string;
  way: Direction;
}

export interface World {
  generator: number;
  level: number;
  title: string;
  /** The setting's word for a part. */
  region: string;
  premise: string;
  /** Shown on first entering the second part, the third and so on, while they last. */
  arrivals: readonly string[];
  ending: string;
  /** An index into WORD_ORDERS. */
  order: number;
  /** The player starts in the first room, where the scrap is. */
  rooms: readonly WorldRoom[];
  scrap: Inscription;
  doors: readonly Door[];
  mover: (Mover & { noise: string }) | null;
}
