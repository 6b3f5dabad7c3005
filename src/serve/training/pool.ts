// Games are deterministic, so if an episode's thread dies, another can replay its actions.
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
import type { Start, Task } from "./worker.js";

export class Pool {
  #threads: Thread[];
  #closed = false;

  constructor(
    workers: number,
    private readonly turnTimeoutMs: number,
  ) {
    this.#threads = Array.from({ length: workers }, () => new Thread(turnTimeoutMs));
  }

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

/** A linked list, latest first, so that branches share their common past. */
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

  /** Replays the episode so far on a live thread. */
  async open(): Promise<Opened> {
    const played: Decision[] = [];
    for (let history = this.#history; history; history = history.previous) played.push(history.decision);
    const task: Task = { kind: "open", id: this.#id, start: this.start, played: played.reverse() };
    return (await this.#moveTo(this.pool.choose(), task)) ?? this.open();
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
    const task: Task = { kind: "copy", id: branch.#id, from: this.#id };
    return (this.#thread && (await branch.#moveTo(this.#thread, task))) ?? branch.open();
  }

  release(): void {
    this.#thread?.forget(this.#id);
    this.#thread = undefined;
  }

  /** Undefined if the thread dies first. */
  async #moveTo(thread: Thread, task: Task): Promise<Opened | undefined> {
    this.release();
    this.#thread = thread;
    thread.held++;
    const result = await thread.run(task).catch((error: unknown) => {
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
