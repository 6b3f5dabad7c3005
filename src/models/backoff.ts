import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "../core/errors.js";
import type { PassingFault } from "./faults.js";

export interface RetryPolicy {
  firstDelayMs: number;
  maxDelayMs: number;
  /** How long a request may keep failing before the run stops. */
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

/** What all requests to one endpoint know of its health. Times are those of `performance.now()`. */
export class Endpoint {
  static readonly #open = new Map<string, Endpoint>();

  pausedUntil = 0;
  /** Rounds of failure since the last answer. Requests that were in flight together are one round. */
  rounds = 0;
  roundBeganAt = 0;
  failingSince = Number.POSITIVE_INFINITY;
  answeredAt = 0;
  #users = 0;

  private constructor(private readonly name: string) {}

  static join(name: string): Endpoint {
    const endpoint = Endpoint.#open.get(name) ?? new Endpoint(name);
    Endpoint.#open.set(name, endpoint);
    endpoint.#users++;
    return endpoint;
  }

  leave(): void {
    if (--this.#users === 0) Endpoint.#open.delete(this.name);
  }
}

/** Paces the attempts at one request. */
export class Backoff {
  failures = 0;
  #failingSince = Number.POSITIVE_INFINITY;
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
    this.endpoint.rounds = 0;
    this.endpoint.failingSince = Number.POSITIVE_INFINITY;
    this.endpoint.answeredAt = performance.now();
  }

  /** Schedules the next attempt, or returns false when patience has run out. */
  failed({ cause, hintMs }: PassingFault): boolean {
    const { endpoint } = this;
    const now = performance.now();
    this.failures++;
    // In an outage the games take turns to try, so patience counts from the first failure of any of them.
    if (cause !== "reply") endpoint.failingSince = Math.min(endpoint.failingSince, now);
    this.#failingSince = Math.min(this.#failingSince, endpoint.failingSince, now);
    // A rate limit that lets other games through is a queue, not an outage.
    if (cause === "rate-limit") this.#failingSince = Math.max(this.#failingSince, endpoint.answeredAt);
    if (now + hintMs - this.#failingSince >= this.policy.patienceMs) return false;

    this.#notBefore = now + this.#delayMs(this.failures);
    if (cause === "reply") return true;
    if (endpoint.rounds === 0 || this.#sentAt >= endpoint.roundBeganAt) {
      endpoint.rounds++;
      endpoint.roundBeganAt = now;
    }
    endpoint.pausedUntil = Math.max(
      endpoint.pausedUntil,
      now + Math.max(hintMs, this.#delayMs(endpoint.rounds)),
    );
    return true;
  }

  #delayMs(failures: number): number {
    return Math.min(this.policy.maxDelayMs, this.policy.firstDelayMs * 2 ** Math.min(failures - 1, 30));
  }
}
