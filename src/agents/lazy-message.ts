import type { Message } from "../core/model.js";

/**
 * A message whose text is written whenever it is read. A text is read only until it is first sent, and
 * keeping it would hold every history in memory a second time.
 */
export class LazyMessage implements Message {
  // An own property, so that the message copies, compares and serialises as a plain one does.
  static readonly #text = {
    enumerable: true,
    get(this: LazyMessage): string {
      return this.#write();
    },
  };

  declare readonly text: string;
  readonly #write: () => string;

  constructor(
    readonly role: Message["role"],
    write: () => string,
  ) {
    this.#write = write;
    Object.defineProperty(this, "text", LazyMessage.#text);
  }
}
