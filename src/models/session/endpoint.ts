/** What all requests to one address know of its health. Times are those of `performance.now()`. */
export class Endpoint {
  static readonly #open = new Map<string, Endpoint>();

  pausedUntil = 0;
  /** Rounds of failure since the last answer. Requests that were in flight together are one round. */
  rounds = 0;
  roundBeganAt = 0;
  failingSince = Number.POSITIVE_INFINITY;
  answeredAt = 0;
  /** When a request last got through after an error, which shows that errors come and go. */
  recoveredAt = 0;
  /** The same, for a request that a filter had turned away. */
  filterRelentedAt = 0;
  /** How many requests the server has room for at once. */
  capacity = Number.POSITIVE_INFINITY;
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

  /** Makes a request once there is room for it or, with `alone`, once no other is in flight. */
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
