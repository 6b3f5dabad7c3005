// All that the generator and the engine know of a kind of puzzle.
import type { Fact } from "../generated/facts.js";
import type { Setting } from "../generated/settings.js";
import type { Effect, LockInPlay, PuzzleState } from "./engine/scene.js";
import type { Command } from "./engine/verbs.js";
import type { LockDraft, RegionBuilder } from "./generate/region-builder.js";
import type { FixtureRole, Lock, Thing } from "./world.js";

/** How a lock or one of its fixtures behaves. `Fields` are those that the mechanism gave the fixture. */
export interface Device<Puzzle = unknown, State = PuzzleState, Fields = unknown> {
  examine(lock: LockInPlay<Puzzle, State>, thing: Thing & Fields): Fact[];
  /** Gives what the room's description shows of it. */
  glance?(lock: LockInPlay<Puzzle, State>, thing: Thing & Fields): Fact;
  /** Lists the words that it takes as input, which the parser must not mistake for commands. */
  entries?(lock: Lock<Puzzle>, thing: Thing & Fields): readonly string[];
  /** It is offered each command given in its room, and gives null for one that is about something else. */
  obey?(lock: LockInPlay<Puzzle, State>, command: Command, thing: Thing & Fields): Effect<State> | null;
  /** Gives the commands to type at it, for a player who knows the answer and arrives on this beat. */
  solution?(lock: Lock<Puzzle>, beat: number): string[];
}

/** The engine deals with a lock that is open or lacks a part, so a mechanism need not. */
export interface Mechanism<Puzzle = unknown, State = PuzzleState> extends Device<Puzzle, State> {
  /** Names the lock. Without this it is a door or a chest, which may lack a part or have a short cut. */
  noun?(setting: Setting, material: string): string;
  generate(builder: RegionBuilder, draft: LockDraft): Puzzle;
  /** Makes the puzzle depend on earlier locks, once its own lock is in place. */
  link?(builder: RegionBuilder, lock: Lock<Puzzle>, draft: LockDraft): void;
  /** Tells whether a thing is one of the lock's fixtures or clues. */
  uses?(lock: LockInPlay<Puzzle, State>, thing: Thing): boolean;
  fixtures?: Partial<Record<FixtureRole, Device<Puzzle, State>>>;

  /** Gives the puzzle's first state, which is 0 by default. */
  start?(puzzle: Puzzle): State;
  /** Answers OPEN, ENTER and CROSS. By default they only examine the lock. */
  open?(lock: LockInPlay<Puzzle, State>): Effect<State>;
  /** Trying the lock can kill, so a bare OPEN only examines it. */
  isDeadly?: boolean;
  /** For a lock with rooms of its own, this takes over a move to a room, or OUT. It gives null elsewhere. */
  move?(lock: LockInPlay<Puzzle, State>, to: number | "out"): Effect<State> | null;
  /** Lists those rooms, which are shut for good when the lock opens. */
  rooms?(puzzle: Puzzle): number[];
  /** Gives what a player at the lock sees on each beat. */
  watch?(lock: LockInPlay<Puzzle, State>): Fact;
  /** Lists more words that a player may examine the lock by. */
  aliases?(puzzle: Puzzle): string[];

  solution(lock: Lock<Puzzle>, beat: number): string[];
  /** Words the answer for the last clue. By default that lists the solution's commands. */
  answerClue?(puzzle: Puzzle): string;
  /** Counts the effects that `fail` before a try is used up. It is 1 by default. */
  movesPerTry?(puzzle: Puzzle): number;
}
