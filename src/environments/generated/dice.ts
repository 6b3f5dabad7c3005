import { createHash } from "node:crypto";
import { range } from "./rows.js";

const FIRSTS =
  "al ar bel bran cal cor dar del el fen gal gar hal hes il jor kel lor mal mar nel nor ol or pel per quil ral ros sel sor tal tam ul val ver wen yar yor zel".split(
    " ",
  );
const MIDDLES = ["", "", "", "", "", "", ..."a e i o u ba de mi no ri ve".split(" ")];
const LASTS =
  "ba bek da dis dra ka kin la lo mar mek mo na nix pa ra rin sa sha ska ta tho va vane vek vo wick ya zo zu".split(
    " ",
  );

/** A world's random draws. There are 128 bits of state, so that no training seed gives a suite's world. */
export class Dice {
  readonly #state: Int32Array;
  readonly #names = new Set<string>();
  readonly #decks = new Map<unknown, unknown[]>();

  constructor(...seed: readonly (string | number)[]) {
    const hash = createHash("sha256").update(JSON.stringify(seed)).digest();
    this.#state = Int32Array.from(range(4), (word) => hash.readInt32BE(4 * word));
  }

  /** Draws a whole number from 0 to `count - 1`, by the sfc32 generator. */
  below(count: number): number {
    const state = this.#state;
    const [a, b, c, d] = [state[0] ?? 0, state[1] ?? 0, state[2] ?? 0, state[3] ?? 0];
    const drawn = (a + b + d) | 0;
    state[0] = b ^ (b >>> 9);
    state[1] = c + (c << 3);
    state[2] = ((c << 21) | (c >>> 11)) + drawn;
    state[3] = d + 1;
    return Math.floor(((drawn >>> 0) / 2 ** 32) * count);
  }

  between(least: number, most: number): number {
    return least + this.below(most - least + 1);
  }

  chance(percent: number): boolean {
    return this.below(100) < percent;
  }

  pick<T>(items: readonly T[]): T {
    if (items.length === 0) throw new RangeError("There is nothing to pick from.");
    return items[this.below(items.length)] as T;
  }

  /** Draws without replacement. With no `count`, it shuffles. */
  some<T>(items: readonly T[], count = items.length): T[] {
    const rest = [...items];
    return range(Math.min(count, rest.length)).map(() => rest.splice(this.below(rest.length), 1)[0] as T);
  }

  /** Deals from a shuffled deck, so that no item comes twice before every item has come once. */
  deal<T>(items: readonly T[], deckName: unknown = items): T {
    if (!this.#decks.get(deckName)?.length) this.#decks.set(deckName, this.some(items));
    return this.#decks.get(deckName)?.pop() as T;
  }

  pair<T>(items: readonly T[]): [T, T] {
    return this.some(items, 2) as [T, T];
  }

  row(keys: number, length: number): number[] {
    return range(length).map(() => this.below(keys));
  }

  /** Invents a lower-case word that this world has not had before. */
  word(): string {
    for (;;) {
      const word = this.pick(FIRSTS) + this.pick(MIDDLES) + this.pick(LASTS);
      if (this.#names.size < this.#names.add(word).size) return word;
    }
  }
}

/** Gives the first draw that is good enough, or else the best. The draws are limited, so no seed can hang. */
export function bestOf<T>(draws: number, draw: () => T, merit: (drawn: T) => number, enough = Infinity): T {
  let best = draw();
  let most = merit(best);
  for (let count = 1; count < draws && most < enough; count++) {
    const next = draw();
    const own = merit(next);
    if (own > most) [best, most] = [next, own];
  }
  return best;
}
