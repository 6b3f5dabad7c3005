// What the questions about rooms and things need to know of a game. Rooms and things go by their names.
import type { Environment } from "../../core/environment.js";

export interface Inventory {
  /** An answer need not name an optional thing, such as one that is inside another. */
  things: readonly { name: string; isOptional?: boolean }[];
  /** Whatever is inside those things, whether it is listed or not. */
  contents?: readonly string[];
  /** The game's own listing. It may mention more, such as money. */
  text: string;
}

/** Reads an environment as it stands, and does not change it. */
export interface Surveyor {
  readonly environment: Environment;
  /** Names that several rooms share. */
  readonly lookAlikes: ReadonlySet<string>;
  /** Whether the player could look around now, and see this room. */
  canSee(room: string): boolean;
  /** Undefined if the game would not list it now. */
  inventory(): Inventory | undefined;
  /** The loose things in this room whose names are mentioned. */
  lying(isMentioned: (name: string) => boolean): string[];
  roomWith(thing: string): string | undefined;
  /** Whether the game takes a word for a thing, though it is no part of its name. */
  isSynonym?(word: string, thing: string): boolean;
  /** The passages of the latest step, in a game where one command can walk several. */
  walked?(): readonly { way: string; to: string }[];
}
