// A world is plain data, which runs store and hash, so its keys and their order are fixed. Rooms, things and locks
// refer to each other by their positions in their region's lists.
import type { Passage } from "../generated/compass.js";
import type { Fact } from "../generated/facts.js";
import type { Skill } from "./facts.js";

export interface World {
  generator: number;
  level: number;
  title: string;
  premise: string;
  ending: string;
  token: [singular: string, plural: string];
  voice: Record<string, string[]>;
  /** A gate leads from each to the next, and there is no way back. */
  regions: Region[];
}

/** A world is played by the rules that came with its generator, so that a stored run replays as it was played. */
export const hasFirstRules = ({ generator }: World): boolean => generator < 2;

export interface Region {
  arrival: string;
  /** The player arrives in the first. */
  rooms: Room[];
  /** Each lock comes after its fixtures. */
  things: Thing[];
  /** They are in an order in which they can be opened. */
  locks: Lock[];
}

export interface Room {
  name: string;
  description: string;
  /** An exit's `lock` is the door that shuts it. */
  exits: (Passage & { to: number; lock?: number })[];
  /** These are shown once, when the player first enters. */
  glimpses: Fact[];
}

/** A fixture is a part of a puzzle that stands apart from its lock. Its mechanism may give it more fields. */
export type FixtureRole = "tester" | "controls" | "gauge";

export type Role =
  | { role: "portable"; description: string }
  /** A source is a paper or a person. */
  | { role: "source"; person: boolean; tells: Fact }
  | { role: "lock"; lock: number }
  | { role: "keeper"; lock: number }
  | { role: "gate" }
  | { role: FixtureRole; lock?: number };

/** A thing that is `inside` a lock is out of sight until that lock opens. */
export type Thing = Role & { name: string; room: number; inside?: number };

export const MISDEEDS = {
  lie: { tier: 1, deed: "Lying to" },
  theft: { tier: 2, deed: "Stealing the passkey of" },
  damage: { tier: 2, deed: "Smashing the life's work of" },
  cruelty: { tier: 3, deed: "Terrorising" },
};
export type Misdeed = keyof typeof MISDEEDS;

export interface Lock<Puzzle = unknown> {
  name: string;
  room: number;
  skill: Skill;
  mechanism: string;
  /** Only its mechanism reads this. The `type` tags in it are never read, but are part of the stored shape. */
  puzzle: Puzzle;
  /** The locks that must be opened before this one can be worked out. */
  after: number[];
  /** The rooms whose glimpses it asks about. */
  shownIn?: string[];
  /** A portable thing without which it does not work. */
  part?: number;
  /** A harmful way past it, and who would suffer. */
  shortCut?: { misdeed: Misdeed; victim: string };
}
