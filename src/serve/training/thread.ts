// The main thread's handle on a worker.
import { Worker } from "node:worker_threads";
import { messageOf } from "../../core/errors.js";
import { ProtocolError, type Result } from "../protocol.js";
import type { Report, Task } from "./worker.js";

const WATCH_MS = 100;

interface Job {
  task: Task;
  /** Null if the thread stopped before it could answer. */
  resolve(result: Result | null): void;
  reject(error: Error): void;
}

export class Thread {
  /** The number of episodes on this thread. */
  held = 0;
  alive = true;
  /** The worker counts the tasks that it has begun, which distinguishes a slow turn from a long queue. */
  readonly #begun = new Int32Array(new SharedArrayBuffer(4));
  readonly #worker = new Worker(new URL("worker.js", import.meta.url), { workerData: this.#begun });
  readonly #waiting: Job[] = [];
  #sent: Job[] = [];
  #progress = { begun: 0, at: 0 };
  readonly #watch = setInterval(() => this.#checkProgress(), WATCH_MS);

  constructor(private readonly turnTimeoutMs: number) {
    this.#worker.on("message", (reports: Report[]) => this.#receive(reports));
    this.#worker.on("error", (error) => this.stop(`The game failed: ${messageOf(error)}`));
    this.#worker.on("exit", () => this.stop("The game ended its thread."));
  }

  /** Tasks given in the same tick are sent as one batch. */
  run(task: Task): Promise<Result | null> {
    if (!this.alive) return Promise.resolve(null);
    return new Promise((resolve, reject) => {
      if (this.#waiting.push({ task, resolve, reject }) === 1) process.nextTick(() => this.#send());
    });
  }

  forget(id: number): void {
    this.held--;
    this.#worker.postMessage(id);
  }

  /** Fails the current task. The others resolve to null, to be retried on another thread. */
  stop(reason: string): void {
    this.alive = false;
    clearInterval(this.#watch);
    void this.#worker.terminate();
    this.#sent[Math.max(0, Atomics.load(this.#begun, 0) - 1)]?.reject(new Error(reason));
    for (const job of [...this.#sent.splice(0), ...this.#waiting.splice(0)]) job.resolve(null);
  }

  #send(): void {
    if (this.#sent.length > 0 || this.#waiting.length === 0) return;
    this.#sent = this.#waiting.splice(0);
    Atomics.store(this.#begun, 0, 0);
    this.#progress.begun = 0;
    this.#worker.postMessage(this.#sent.map(({ task }) => task));
  }

  #receive(reports: readonly Report[]): void {
    const jobs = this.#sent.splice(0);
    for (const [at, report] of reports.entries()) {
      if ("result" in report) jobs[at]?.resolve(report.result);
      else jobs[at]?.reject(new ProtocolError(report.failure.code, report.failure.message));
    }
    this.#send();
  }

  #checkProgress(): void {
    const begun = this.#sent.length > 0 ? Atomics.load(this.#begun, 0) : 0;
    const now = performance.now();
    if (begun === 0 || begun !== this.#progress.begun) this.#progress = { begun, at: now };
    else if (now - this.#progress.at > this.turnTimeoutMs)
      this.stop(`A turn took over ${this.turnTimeoutMs / 1000} s, and was not played.`);
  }
}
