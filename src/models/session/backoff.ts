import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "../../core/errors.js";
import type { Retry } from "../failures/kinds.js";
import type { Endpoint } from "./endpoint.js";

export interface RetryPolicy {
  firstDelayMs: number;
  maxDelayMs: number;
  /** How long a request may keep failing before it is given up. */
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

/** After this many errors in a row that no other request shares, the fault is taken to be the request's. */
const MAX_LONE_FAILURES = 6;

/** Paces the attempts at one request. */
export class Backoff {
  failures = 0;
  #loneFailures = 0;
  #firstFailedAt = Number.POSITIVE_INFINITY;
  #lastFailedAt = 0;
  #notBefore = 0;
  #sentAt = 0;

  constructor(
    private readonly endpoint: Endpoint,
    private readonly policy: RetryPolicy,
  ) {}

  /** Resolves when the next attempt may be sent. */
  async turn(signal: AbortSignal): Promise<void> {
    for (;;) {
      signal.throwIfAborted();
      this.#sentAt = performance.now();
      const waitMs = Math.max(this.#notBefore, this.endpoint.pausedUntil) - this.#sentAt;
      if (waitMs <= 0) return;
      // The jitter keeps the waiting games from all coming back at once.
      await sleep(waitMs * (1 + Math.random() / 4), undefined, { signal }).catch(() =>
        signal.throwIfAborted(),
      );
    }
  }

  answered(): void {
    const { endpoint } = this;
    endpoint.rounds = 0;
    endpoint.failingSince = Number.POSITIVE_INFINITY;
    endpoint.answeredAt = performance.now();
    if (this.failures > 0) endpoint.recoveredAt = endpoint.answeredAt;
  }

  /** Schedules the next attempt and returns null, or says whose fault it is that there will be none. */
  failed({ cause, hintMs }: Retry): "request" | "endpoint" | null {
    const { endpoint } = this;
    const now = performance.now();
    const othersGetThrough = endpoint.answeredAt > this.#firstFailedAt;
    const lone = cause !== "rate-limit" && othersGetThrough;
    // A busy server turns requests away by chance, however often that happens to be the same one.
    const blameless = cause !== "error" || endpoint.recoveredAt > this.#lastFailedAt;
    this.#loneFailures = lone && !blameless ? this.#loneFailures + 1 : 0;
    this.failures++;
    this.#firstFailedAt = Math.min(this.#firstFailedAt, now);
    this.#lastFailedAt = now;
    this.#notBefore = now + Math.max(hintMs, this.#delayMs(this.failures));
    const outOfPatience = (since: number): boolean => now + hintMs - since >= this.policy.patienceMs;

    if (lone)
      return this.#loneFailures >= MAX_LONE_FAILURES || outOfPatience(this.#firstFailedAt) ? "request" : null;
    // These say nothing of the server as a whole, so other requests need not wait.
    if (cause === "empty" || cause === "refusal")
      return outOfPatience(this.#firstFailedAt) ? "request" : null;

    // In an outage the games take turns to try, so patience counts from the first failure of any of them.
    // It starts again with any answer: a rate limit that lets other games through is a queue.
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
