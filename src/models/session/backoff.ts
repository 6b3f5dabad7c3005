import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "../../core/errors.js";
import type { Retry } from "../failures/kinds.js";
import type { Endpoint } from "./endpoint.js";

export interface RetryPolicy {
  firstDelayMs: number;
  maxDelayMs: number;
  /** How long to keep retrying. */
  patienceMs: number;
}

export function retryPolicy(env: NodeJS.ProcessEnv, given: Partial<RetryPolicy> = {}): RetryPolicy {
  const firstDelayMs = given.firstDelayMs ?? milliseconds(env, "TEXTQUESTS_RETRY_DELAY_MS") ?? 1000;
  return {
    firstDelayMs,
    maxDelayMs: given.maxDelayMs ?? 60 * firstDelayMs,
    patienceMs: given.patienceMs ?? milliseconds(env, "TEXTQUESTS_RETRY_PATIENCE_MS") ?? 15 * 60_000,
  };
}

function milliseconds(env: NodeJS.ProcessEnv, name: string): number | undefined {
  const text = env[name]?.trim();
  if (!text) return undefined;
  if (!/^\d{1,9}$/.test(text))
    throw new InputError(`${name} must be a whole number of milliseconds, below 10^9.`);
  return Number(text);
}

/** After this many consecutive errors while other requests succeed, the request itself is blamed. */
const MAX_LONE_FAILURES = 6;

export class Backoff {
  failures = 0;
  #loneFailures = 0;
  #firstFailedAt = Infinity;
  #lastFailedAt = 0;
  #notBefore = 0;
  #sentAt = 0;

  constructor(
    private readonly endpoint: Endpoint,
    private readonly policy: RetryPolicy,
  ) {}

  async wait(signal: AbortSignal): Promise<void> {
    for (;;) {
      signal.throwIfAborted();
      this.#sentAt = performance.now();
      const waitMs = Math.max(this.#notBefore, this.endpoint.pausedUntil) - this.#sentAt;
      if (waitMs <= 0) return;
      // Jitter keeps the waiting episodes from all retrying at once.
      await sleep(waitMs * (1 + Math.random() / 4), undefined, { signal }).catch(() =>
        signal.throwIfAborted(),
      );
    }
  }

  answered(): void {
    const { endpoint } = this;
    endpoint.rounds = 0;
    endpoint.failingSince = Infinity;
    endpoint.answeredAt = performance.now();
    if (this.failures > 0) endpoint.recoveredAt = endpoint.answeredAt;
  }

  /** Schedules a retry and returns null, or gives up and returns what is to blame. */
  failed({ cause, hintMs }: Retry): "request" | "endpoint" | null {
    const { endpoint } = this;
    const now = performance.now();
    const othersGetThrough = endpoint.answeredAt > this.#firstFailedAt;
    const lone = cause !== "rate-limit" && othersGetThrough;
    // A busy or flaky server fails requests at random, so repeated failures prove nothing.
    const blameless = cause !== "error" || endpoint.recoveredAt > this.#lastFailedAt;
    this.#loneFailures = lone && !blameless ? this.#loneFailures + 1 : 0;
    this.failures++;
    this.#firstFailedAt = Math.min(this.#firstFailedAt, now);
    this.#lastFailedAt = now;
    this.#notBefore = now + Math.max(hintMs, this.#delayMs(this.failures));
    const outOfPatience = (since: number): boolean => now + hintMs - since >= this.policy.patienceMs;

    if (lone)
      return this.#loneFailures >= MAX_LONE_FAILURES || outOfPatience(this.#firstFailedAt) ? "request" : null;
    // These concern one request, so the others need not wait.
    if (cause === "empty" || cause === "refusal")
      return outOfPatience(this.#firstFailedAt) ? "request" : null;

    // In an outage, the time limit counts from the first failure of any episode. Any success resets it, because a rate
    // limit that lets other episodes through is just a queue.
    endpoint.failingSince = Math.min(endpoint.failingSince, now);
    if (outOfPatience(endpoint.failingSince)) return "endpoint";
    if (endpoint.rounds === 0 || this.#sentAt >= endpoint.roundBeganAt) {
      endpoint.rounds++;
      endpoint.roundBeganAt = now;
    }
    endpoint.pausedUntil = Math.max(
      endpoint.pausedUntil,
      now + Math.max(hintMs, this.#delayMs(endpoint.rounds)),
    );
    return null;
  }

  #delayMs(failures: number): number {
    return Math.min(this.policy.maxDelayMs, this.policy.firstDelayMs * 2 ** Math.min(failures - 1, 30));
  }
}
