// Games are deterministic, so an episode is its start and its actions. If its thread dies, another plays it again.
import { randomUUID } from "node:crypto";
import type { Decision } from "../../core/agent.js";
import {
  type Action,
  type Opened,
  ProtocolError,
  type Result,
  type ServedEpisode,
  type State,
} from "../protocol.js";
import { Thread } from "./thread.js";
import type { Order, Start } from "./worker.js";

export class Pool {
  #threads: Thread[];
  #closed = false;

  constructor(
    workers: number,
    private readonly turnTimeoutMs: number,
  ) {
    this.#threads = Array.from({ length: workers }, () => new Thread(turnTimeoutMs));
  }

  /** The thread with the fewest episodes. */
  choose(): Thread {
    if (this.#closed) throw new Error("The server is stopping.");
    this.#threads = this.#threads.map((thread) => (thread.alive ? thread : new Thread(this.turnTimeoutMs)));
    return this.#threads.reduce((best, each) => (each.held < best.held ? each : best));
  }

  close(): void {
    this.#closed = true;
    for (const thread of this.#threads) thread.stop("The server is stopping.");
  }
}

/** An episode's decisions, the latest first. Branches share what they have in common. */
interface History {
  decision: Decision;
  previous: History | null;
}

let lastId = 0;

export class TrainingEpisode implements ServedEpisode {
  readonly #id = ++lastId;
  #thread: Thread | undefined;
  #history: History | null = null;
  #steps = 0;
  #done = false;

  constructor(
    private readonly pool: Pool,
    private readonly start: Start,
    private readonly name: string = randomUUID(),
  ) {}

  state(): State {
    return { episode_id: this.name, step_count: this.#steps };
  }

  /** Plays it up to where it stands. */
  async open(): Promise<Opened> {
    const played: Decision[] = [];
    for (let history = this.#history; history; history = history.previous) played.push(history.decision);
    const order: Order = { kind: "open", id: this.#id, start: this.start, played: played.reverse() };
    return (await this.#moveTo(this.pool.choose(), order)) ?? this.open();
  }

  async step(action: Action): Promise<Result> {
    if (this.#done) throw new ProtocolError("SESSION_ERROR", "The episode is over. Send reset for another.");
    const decision = "ending" in action.decision ? action.decision : { action: action.decision.action };
    const result = await this.#thread?.run({ kind: "step", id: this.#id, decision });
    if (!result) return this.open().then(() => this.step(action));
    this.#history = { decision, previous: this.#history };
    return this.#note(result);
  }

  async branch(): Promise<Opened> {
    const branch = new TrainingEpisode(this.pool, this.start);
    branch.#history = this.#history;
    const order: Order = { kind: "copy", id: branch.#id, from: this.#id };
    return (this.#thread && (await branch.#moveTo(this.#thread, order))) ?? branch.open();
  }

  release(): void {
    this.#thread?.forget(this.#id);
    this.#thread = undefined;
  }

  /** Undefined if the thread dies first. */
  async #moveTo(thread: Thread, order: Order): Promise<Opened | undefined> {
    this.release();
    this.#thread = thread;
    thread.held++;
    const result = await thread.run(order).catch((error: unknown) => {
      this.release();
      throw error;
    });
    return result ? { episode: this, result: this.#note(result) } : undefined;
  }

  #note(result: Result): Result {
    this.#steps = result.metadata.step;
    this.#done = result.done;
    return result;
  }
}
