// Where a play stands, and what a command can do to it. A state is never changed, so any can be restored.
import type { Outcome } from "../../../core/environment.js";
import { type Fact, said } from "../../generated/facts.js";
import type { Lock, Region, Room, Thing, World } from "../world.js";

/** These are the places of a portable thing that is in no room. */
export const [CARRIED, FITTED] = [-1, -2];

/** A puzzle's state is made of numbers alone, so that its hash depends on no field's name or order. */
export type PuzzleState = number | readonly PuzzleState[];

/** A state holds only the region that the player is in. */
export interface State {
  region: number;
  room: number;
  /** The world's clock. A command that is played takes one beat. */
  beat: number;
  ended: "won" | "died" | null;
  visited: readonly number[];
  /** Where each thing is. */
  places: readonly number[];
  /** The state of each lock's puzzle. */
  puzzles: readonly PuzzleState[];
  /** The locks that are open, in the order that they were opened. */
  open: readonly number[];
  /** The locks whose short cut has been explained to the player. */
  warned: readonly number[];
}

export interface LockInPlay<Puzzle = unknown, Own = PuzzleState> extends Lock<Puzzle> {
  index: number;
  state: Own;
  isOpen: boolean;
  /** The name of the part that it still lacks. */
  lacks: string | undefined;
  scene: Scene;
}

/** A state, seen together with its world. */
export class Scene {
  readonly region: Region;
  readonly room: Room;
  /** The things that are in sight in the room. */
  readonly here: readonly Thing[];

  constructor(
    readonly world: World,
    readonly state: State,
  ) {
    this.region = world.regions[state.region] as Region;
    this.room = this.region.rooms[state.room] as Room;
    this.here = this.thingsIn(state.room);
  }

  with(changes: Partial<State>): Scene {
    return new Scene(this.world, { ...this.state, ...changes });
  }

  thingsIn(place: number): Thing[] {
    const { places, open } = this.state;
    const isInSight = ({ inside }: Thing): boolean => inside === undefined || open.includes(inside);
    return this.region.things.filter((thing, at) => places[at] === place && isInSight(thing));
  }

  find<Role extends Thing["role"]>(role: Role): (Thing & { role: Role }) | undefined {
    return this.here.find((thing): thing is Thing & { role: Role } => thing.role === role);
  }

  get locks(): LockInPlay[] {
    return this.region.locks.map((_, index) => this.lock(index));
  }

  lock(index: number): LockInPlay {
    const { places, puzzles, open } = this.state;
    const lock = this.region.locks[index] as Lock;
    const lacks = this.region.things.find((_, at) => at === lock.part && places[at] !== FITTED)?.name;
    return { index, state: puzzles[index] ?? 0, isOpen: open.includes(index), lacks, scene: this, ...lock };
  }

  /** Gives the lock that a thing is, if it is one. */
  lockOf(thing: Thing | undefined): LockInPlay | undefined {
    return thing?.role === "lock" ? this.lock(thing.lock) : undefined;
  }

  /** Picks one of the setting's ways to narrate an event. */
  voiced(event: string, turn = this.state.beat): string {
    const lines = this.world.voice[event] ?? [];
    return lines[turn % lines.length] as string;
  }
}

export interface Reply {
  outcome: Outcome;
  facts: readonly Fact[];
}

/** What a command does to a puzzle. The engine carries it out. */
export interface Effect<Own = PuzzleState> extends Reply {
  state?: Own;
  /** The lock opens. A text tells how, with `{lock}` for its name. */
  opens?: true | string;
  /** It was an answer or a move, and did not open the lock. */
  fails?: true;
  kills?: true;
  moves?: { to: number; inFull: boolean };
}

export const played = (...facts: readonly Fact[]): Reply => ({ outcome: "played", facts });

export const opening = (how: true | string = true): Effect<never> => ({ ...played(), opens: how });

/** These three change nothing, and take no time. */
export const refused = (text: string): Reply => ({ outcome: "refused", facts: [said(text)] });
export const absent = (text: string): Reply => ({ outcome: "absent", facts: [said(text)] });
export const unparsed = (text: string): Reply => ({ outcome: "unparsed", facts: [said(text)] });

export const wrongAnswer = ({ scene, name }: Pick<LockInPlay, "scene" | "name">): Fact =>
  said(scene.voiced("wrong").replace("{lock}", `the ${name}`));
