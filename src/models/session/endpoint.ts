/** The health of one server, shared by all requests to it. Times come from `performance.now()`. */
export class Endpoint {
  static readonly #open = new Map<string, Endpoint>();

  pausedUntil = 0;
  /** Rounds of failure since the last answer. Concurrent requests count as one round. */
  rounds = 0;
  roundBeganAt = 0;
  failingSince = Infinity;
  answeredAt = 0;
  /** When a request last succeeded after an error. */
  recoveredAt = 0;
  /** When a request last succeeded after a content filter had blocked it. */
  filterRecoveredAt = 0;
  capacity = Infinity;
  inFlight = 0;

  readonly #waiting: { alone: boolean; enter(): void }[] = [];
  #isTaken = false;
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

  /** Waits for capacity or, with `alone`, until no other request is in flight. */
  async inTurn<T>(alone: boolean, request: () => Promise<T>): Promise<T> {
    await new Promise<void>((enter) => {
      this.#waiting.push({ alone, enter });
      this.#admit();
    });
    try {
      return await request();
    } finally {
      this.inFlight--;
      this.#isTaken = false;
      this.#admit();
    }
  }

  #admit(): void {
    for (let next = this.#waiting[0]; next && !this.#isTaken; next = this.#waiting[0]) {
      if (this.inFlight >= (next.alone ? 1 : this.capacity)) return;
      this.#waiting.shift();
      this.inFlight++;
      this.#isTaken = next.alone;
      next.enter();
    }
  }
}
