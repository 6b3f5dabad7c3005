// The main thread's end of a worker. Clients take turns at it, and none waits long behind another's slow turn.
import { Worker } from "node:worker_threads";
import { sum } from "../../core/collections.js";
import { messageOf } from "../../core/errors.js";
import { ProtocolError, type Result } from "../protocol.js";
import type { Letter, Order, Report } from "./worker.js";

const MAX_ORDERS = 128;
const SLOW_TURN_MS = 500;
/** About what it costs to play a step again on another thread. */
const REPLAY_STEP_MS = 1;
const WATCH_MS = 100;

interface Job {
  order: Order;
  /** The length of its episode. */
  steps: number;
  /** Null sends it to another thread, not played. */
  resolve(result: Result | null): void;
  reject(error: Error): void;
}

export class Thread {
  /** How many episodes live here. */
  held = 0;
  alive = true;
  readonly #worker = new Worker(new URL("worker.js", import.meta.url));
  /** By client, in the order of their turns. */
  readonly #waiting = new Map<object, Job[]>();
  #turn: { client: object; jobs: Job[]; since: number } | undefined;
  #ready = false;
  readonly #watch = setInterval(() => this.#look(), WATCH_MS);

  constructor(private readonly turnTimeoutMs: number) {
    this.#worker.on("message", (reports: Report[]) => this.#hear(reports));
    this.#worker.on("error", (error) => this.stop(`The game failed: ${messageOf(error)}`));
    this.#worker.on("exit", () => this.stop("The game ended its thread."));
  }

  get isSlow(): boolean {
    return this.#busyMs > SLOW_TURN_MS;
  }

  get #busyMs(): number {
    return this.#turn ? performance.now() - this.#turn.since : 0;
  }

  /** Orders that a client gives in one tick travel together. */
  run(client: object, order: Order, steps: number): Promise<Result | null> {
    if (!this.alive) return Promise.resolve(null);
    return new Promise((resolve, reject) => {
      const job = { order, steps, resolve, reject };
      if (this.#waiting.get(client)?.push(job)) return;
      this.#waiting.set(client, [job]);
      process.nextTick(() => this.#send());
    });
  }

  forget(id: number): void {
    this.held--;
    this.#worker.postMessage(id satisfies Letter);
  }

  /** Fails the turn under way. Whatever waits is sent elsewhere, unless the thread could not even start. */
  stop(reason: string): void {
    this.alive = false;
    clearInterval(this.#watch);
    void this.#worker.terminate();
    const waiting = [...this.#waiting.values()].flat();
    for (const job of this.#ready ? (this.#turn?.jobs ?? []) : waiting) job.reject(new Error(reason));
    for (const job of waiting) job.resolve(null);
    this.#waiting.clear();
    this.#turn = undefined;
  }

  #send(): void {
    const [next] = this.#waiting;
    if (!next || this.#turn || !this.#ready) return;
    const [client, queue] = next;
    const jobs = queue.splice(0, MAX_ORDERS);
    if (queue.length === 0) this.#waiting.delete(client);
    this.#turn = { client, jobs, since: performance.now() };
    this.#worker.postMessage(jobs.map(({ order }) => order) satisfies Letter);
  }

  #hear(reports: readonly Report[]): void {
    this.#ready = true;
    if (this.#turn) {
      const { client, jobs } = this.#turn;
      for (const [at, report] of reports.entries()) {
        if ("result" in report) jobs[at]?.resolve(report.result);
        else jobs[at]?.reject(new ProtocolError(report.failure.code, report.failure.message));
      }
      // What is left goes to the back of the line.
      const left = [...jobs.slice(reports.length), ...(this.#waiting.get(client) ?? [])];
      this.#waiting.delete(client);
      if (left.length > 0) this.#waiting.set(client, left);
    }
    this.#turn = undefined;
    this.#send();
  }

  /** A client moves once it has waited for as long as moving would take. */
  #look(): void {
    if (this.#busyMs > this.turnTimeoutMs) {
      this.stop(`A turn took over ${this.turnTimeoutMs / 1000} s, and was not played.`);
      return;
    }
    for (const [client, jobs] of this.#waiting) {
      const patienceMs = SLOW_TURN_MS + REPLAY_STEP_MS * sum(jobs.map(({ steps }) => steps));
      if (client === this.#turn?.client || this.#busyMs < patienceMs) continue;
      this.#waiting.delete(client);
      for (const job of jobs) job.resolve(null);
    }
  }
}
