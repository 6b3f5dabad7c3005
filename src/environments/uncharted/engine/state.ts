// Where a play stands. A state is never changed, and holds only the region that the player is in.
import type { Outcome } from "../../../core/environment.js";
import type { Fact } from "../facts.js";
import type { Row } from "../laws/rows.js";
import type { Lock, Region, Room, Thing, World } from "../world.js";

/** Where a portable thing is, if not in a room. */
export const CARRIED = -1;
export const FITTED = -2;

type ByIndex<T> = Readonly<Record<number, T>>;

export interface State {
  region: number;
  room: number;
  /** The world's clock. A command that is played takes one beat. */
  beat: number;
  ended: "won" | "died" | null;
  visited: readonly number[];
  /** By thing, for those that have moved. */
  places: ByIndex<number>;
  open: readonly number[];
  /** These four are by lock. */
  wrongAnswers: ByIndex<number>;
  settings: ByIndex<Row>;
  progress: ByIndex<{ position: Row; moves: number }>;
  /** The player has been told what the short cut would do to its keeper. */
  warned: ByIndex<true>;
}

export function arrivalIn(region: number, beat: number): State {
  const untouched = { places: {}, open: [], wrongAnswers: {}, settings: {}, progress: {}, warned: {} };
  return { region, room: 0, beat, ended: null, visited: [], ...untouched };
}

/** A state, with the world that it is a state of. */
export interface Scene {
  world: World;
  state: State;
}

/** What a command led to. */
export interface Reply {
  outcome: Outcome;
  facts: readonly Fact[];
  state: State;
  /** More than one beat has gone by. */
  beats?: number;
  /** The lock that it opened by a short cut. */
  forced?: Lock;
}

export const regionOf = ({ world, state }: Scene): Region => world.regions[state.region] as Region;
export const roomOf = (scene: Scene): Room => regionOf(scene).rooms[scene.state.room] as Room;
export const lockAt = (scene: Scene, lock: number): Lock => regionOf(scene).locks[lock] as Lock;
export const isOpen = ({ state }: Scene, lock: number): boolean => state.open.includes(lock);

export const changed = ({ world, state }: Scene, changes: Partial<State>): Scene => ({
  world,
  state: { ...state, ...changes },
});

export type Placed<Role extends Thing["role"] = Thing["role"]> = Thing & { role: Role; index: number };

/** Those in a room or, with `CARRIED`, in the player's hands. */
export function thingsIn(scene: Scene, place: number): Placed[] {
  return regionOf(scene).things.flatMap((thing, index) => {
    const inSight = thing.inside === undefined || isOpen(scene, thing.inside);
    return inSight && (scene.state.places[index] ?? thing.room) === place ? { ...thing, index } : [];
  });
}

export const thingsHere = (scene: Scene): Placed[] => thingsIn(scene, scene.state.room);

export function findHere<Role extends Thing["role"]>(scene: Scene, role: Role): Placed<Role> | undefined {
  return thingsHere(scene).find((thing): thing is Placed<Role> => thing.role === role);
}

/** The part that a lock still needs. */
export function missingPart(scene: Scene, lock: number): string | undefined {
  const { part } = lockAt(scene, lock);
  return part === undefined || scene.state.places[part] === FITTED
    ? undefined
    : regionOf(scene).things[part]?.name;
}

export const said = (text: string): Fact => ({ kind: "said", text });

/** One of the setting's ways to say something. */
export const voiced = ({ world, state }: Scene, what: keyof World["voice"], turn = state.beat): string =>
  world.voice[what][turn % world.voice[what].length] as string;

export const played = ({ state }: Scene, ...facts: readonly Fact[]): Reply => ({
  outcome: "played",
  facts,
  state,
});

const unplayed =
  (outcome: Outcome) =>
  ({ state }: Scene, text: string, ...facts: readonly Fact[]): Reply => ({
    outcome,
    facts: [said(text), ...facts],
    state,
  });

/** These change nothing, and take no time. */
export const refused = unplayed("refused");
export const absent = unplayed("absent");
export const unparsed = unplayed("unparsed");
