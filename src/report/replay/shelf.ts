import { printable } from "../../core/text.js";
import { type Html, html } from "../html.js";

/**
 * Folded texts that are mostly alike, as a kitchen's are from turn to turn. The page holds each paragraph once,
 * and its script puts a text together when the reader unfolds it.
 */
export class Shelf {
  readonly #numbers = new Map<string, number>();

  /** An empty place for `text`. */
  put(text: string): Html {
    const numbers = text.split("\n\n").map((paragraph) => {
      if (!this.#numbers.has(paragraph)) this.#numbers.set(paragraph, this.#numbers.size);
      return this.#numbers.get(paragraph);
    });
    return html`<div class="game" data-shelved="${numbers.join(" ")}"></div>`;
  }

  paragraphs(): string[] {
    return [...this.#numbers.keys()].map(printable);
  }
}
