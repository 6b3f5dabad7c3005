// A language as it stands while a world is generated: the words so far, and what they mean in the newest part.
import type { Dice } from "../../generated/dice.js";
import { type Clause, meaningsOf } from "../language/clause.js";
import type { Thing } from "../language/vocabulary.js";

const ONSETS = "b d h j k l m n p r s t v z th sh".split(" ");
const VOWELS = [..."aeiou"];
const MIDDLES = "b d k l m n p r s t v z ld nd rb sk".split(" ");
/** With these, no form is an English word. */
export const ENDINGS = "av ush ek ev ez esh iv iz uv ov oz aj oj uth uz ath".split(" ");

/**
 * Every word that a language may use. The ending is a check digit on the other sounds, so that no two words differ in
 * only one sound.
 */
export function wordForms(endings: readonly string[]): string[] {
  return ONSETS.flatMap((onset, a) =>
    VOWELS.flatMap((vowel, b) =>
      MIDDLES.map((middle, c) => onset + vowel + middle + endings[(a + b + c) % endings.length]),
    ),
  );
}

export interface Entry {
  word: string;
  /** The part that gave the word this meaning. */
  part: number;
  /** The thing that lit its plaque, for a trait. */
  exemplar?: Thing;
  /** It names a class, and the player has seen it used of only one member. */
  seemsNarrow?: boolean;
  /** A door has asked for something that it names, so the player has found at least one such thing. */
  wasNeeded?: boolean;
}

export class Lexicon {
  /** By meaning. No two words mean the same. */
  readonly entries = new Map<string, Entry>();
  readonly #unused: string[];

  constructor(
    dice: Dice,
    readonly order: number,
  ) {
    this.#unused = dice.some(wordForms(dice.some(ENDINGS)));
  }

  has(meaning: string): boolean {
    return this.entries.has(meaning);
  }

  get canCoin(): boolean {
    return this.#unused.length > 0;
  }

  coin(meaning: string, entry: Omit<Entry, "word">): void {
    this.entries.set(meaning, { word: this.#unused.pop() as string, ...entry });
  }

  wordsOf(clause: Clause): string[] {
    return meaningsOf(clause, this.order).map((meaning) => this.entries.get(meaning)?.word as string);
  }
}
