import type { LimitFunction } from "p-limit";

/** An episode's share of the concurrency limit. */
export class Slot {
  #release = (): void => {};
  #waiting: Promise<void> | undefined;

  constructor(private readonly limit: LimitFunction) {}

  /** Releases the slot, if held, and waits for another at the back of the queue. */
  readonly queue = (): Promise<void> => {
    this.#waiting ??= new Promise((entered) => {
      this.release();
      this.limit(() => {
        this.#waiting = undefined;
        entered();
        return new Promise<void>((release) => {
          this.#release = release;
        });
      });
    });
    return this.#waiting;
  };

  release(): void {
    this.#release();
  }
}
