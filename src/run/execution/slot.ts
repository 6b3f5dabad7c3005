import type { LimitFunction } from "p-limit";

/** An episode's place among those that may play at once. */
export class Slot {
  #release = (): void => {};
  #waiting: Promise<void> | undefined;

  constructor(private readonly limit: LimitFunction) {}

  /** Goes to the back of the queue, giving up any place that it has, and resolves when its turn comes. */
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
