// Games are deterministic, so an episode is its start and its actions. That lets it move from a thread that is
// slow or dead to another, which plays it again.
import { randomUUID } from "node:crypto";
import type { Decision } from "../../core/agent.js";
import { type Action, ProtocolError, type Result, type Seat, type Seated, type State } from "../protocol.js";
import { Thread } from "./thread.js";
import type { Order, Start } from "./worker.js";

/** How many more threads than were asked for may stand in for slow ones. */
const MAX_SPARES = 4;

export class Pool {
  #threads: Thread[];

  constructor(
    private readonly workers: number,
    private readonly turnTimeoutMs: number,
  ) {
    this.#threads = Array.from({ length: workers }, () => new Thread(turnTimeoutMs));
  }

  /** The least loaded of those that are not stuck in a slow turn. */
  choose(): Thread {
    this.#threads = this.#threads.filter(({ alive }) => alive);
    const threads = this.#threads;
    if (threads.length < this.workers + (threads.every(({ isSlow }) => isSlow) ? MAX_SPARES : 0))
      threads.push(new Thread(this.turnTimeoutMs));
    const quick = threads.filter(({ isSlow }) => !isSlow).slice(0, this.workers);
    return (quick.length > 0 ? quick : threads).reduce((best, each) => (each.held < best.held ? each : best));
  }

  forget(thread: Thread, id: number): void {
    thread.forget(id);
    if (thread.held === 0 && this.#threads.filter(({ alive }) => alive).length > this.workers)
      thread.stop("It is not needed.");
  }

  close(): void {
    for (const thread of this.#threads) thread.stop("The server is stopping.");
  }
}

/** An episode's decisions, the latest first. Branches share what they have in common. */
interface Trail {
  decision: Decision;
  previous: Trail | null;
}

let lastId = 0;

export class TrainingEpisode implements Seat {
  readonly #id = ++lastId;
  #thread: Thread | undefined;
  #trail: Trail | null = null;
  #steps = 0;
  #done = false;

  constructor(
    private readonly pool: Pool,
    private readonly client: object,
    private readonly start: Start,
    private readonly name: string = randomUUID(),
  ) {}

  state(): State {
    return { episode_id: this.name, step_count: this.#steps };
  }

  /** Plays it up to where it stands, on whichever thread is best. */
  async open(): Promise<Seated> {
    const played: Decision[] = [];
    for (let trail = this.#trail; trail; trail = trail.previous) played.push(trail.decision);
    const order: Order = { kind: "open", id: this.#id, start: this.start, played: played.reverse() };
    for (;;) {
      const seated = await this.#settle(this.pool.choose(), order);
      if (seated) return seated;
    }
  }

  async step(action: Action): Promise<Result> {
    if (this.#done) throw new ProtocolError("SESSION_ERROR", "The episode is over. Send reset for another.");
    const decision = "ending" in action.decision ? action.decision : { action: action.decision.action };
    for (;;) {
      const result = await this.#thread?.run(
        this.client,
        { kind: "step", id: this.#id, decision },
        this.#steps,
      );
      if (result) {
        this.#trail = { decision, previous: this.#trail };
        return this.#note(result);
      }
      await this.open();
    }
  }

  async branch(): Promise<Seated> {
    const branch = new TrainingEpisode(this.pool, this.client, this.start);
    branch.#trail = this.#trail;
    branch.#steps = this.#steps;
    const order: Order = { kind: "copy", id: branch.#id, from: this.#id };
    return (this.#thread && (await branch.#settle(this.#thread, order))) ?? branch.open();
  }

  release(): void {
    if (this.#thread) this.pool.forget(this.#thread, this.#id);
    this.#thread = undefined;
  }

  /** Makes `thread` its home, unless the order is turned away. */
  async #settle(thread: Thread, order: Order): Promise<Seated | undefined> {
    thread.held++;
    this.release();
    this.#thread = thread;
    try {
      const result = await thread.run(this.client, order, order.kind === "copy" ? this.#steps : 0);
      if (result) return { seat: this, result: this.#note(result) };
    } catch (error) {
      this.release();
      throw error;
    }
    this.release();
    return undefined;
  }

  #note(result: Result): Result {
    this.#steps = result.metadata.step;
    this.#done = result.done;
    return result;
  }
}
