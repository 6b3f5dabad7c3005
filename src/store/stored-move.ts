import type { PastMove, Search } from "../core/agent.js";
import type { Json } from "../core/model.js";
import type { Observation } from "../core/player.js";
import { textOf } from "./steps.js";
import type { Store } from "./store.js";

const select = (column: string): string =>
  `SELECT ${textOf(column)} FROM steps WHERE episode_id = ? AND step = ?`;
const REASONING = select("reasoning_id");
const SEARCH = select("search_id");

/**
 * A past move whose reasoning and search are read from the database when they are wanted. They are most of a
 * history's size, and agents seldom look at them twice.
 */
export class StoredMove implements PastMove {
  // Own properties, so that the move copies, compares and serialises as a plain one does.
  static readonly #reasoning = {
    enumerable: true,
    get(this: StoredMove): string {
      return this.#read(REASONING);
    },
  };
  static readonly #search = {
    enumerable: true,
    get(this: StoredMove): Search {
      return JSON.parse(this.#read(SEARCH));
    },
  };

  readonly action: string;
  readonly observation: Observation;
  declare readonly memo?: Json;
  declare readonly reasoning?: string;
  declare readonly search?: Search;
  readonly #store: Store;
  readonly #episodeId: number;
  readonly #step: number;

  /** `step` is the one that the move led to, and is stored already. */
  constructor(store: Store, episodeId: number, step: number, move: PastMove) {
    this.#store = store;
    this.#episodeId = episodeId;
    this.#step = step;
    this.action = move.action;
    this.observation = move.observation;
    if (move.memo !== undefined) this.memo = move.memo;
    if (move.reasoning !== undefined) Object.defineProperty(this, "reasoning", StoredMove.#reasoning);
    if (move.search !== undefined) Object.defineProperty(this, "search", StoredMove.#search);
  }

  #read(query: string): string {
    return this.#store.sql<string>(query).pluck().get(this.#episodeId, this.#step) as string;
  }
}
