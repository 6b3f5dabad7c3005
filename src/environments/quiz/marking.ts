// Marks answers that name a room, or list things. No model is needed for it.
import type { Mark } from "../../core/quiz.js";
import { keyWords, phraseOf, plainWords, singular } from "./phrases.js";
import type { Surveyor } from "./surveyor.js";

const LEAD_INS = new Set(
  "i im am was it its is in at to room lead carrying wearing holding have also".split(" "),
);

/** `rooms` are those that the player knows, and `given` those that the question itself names. */
export function namesRoom(
  answer: string,
  room: string,
  rooms: Iterable<string>,
  given: readonly string[],
): boolean {
  const others = [...rooms].filter((each) => phraseOf(each) !== phraseOf(room));
  let rest = phraseOf(answer);
  // Longer names go first, so that "Forest Path" is not also read as "Forest".
  const named = [room, ...others]
    .sort((a, b) => b.length - a.length)
    .filter((name) => {
      const before = rest;
      rest = rest.replaceAll(phraseOf(name), " | ");
      return rest !== before && !given.includes(name);
    });
  if (named.length > 0) return named.every((name) => name === room);

  const words = keyWords(answer).filter((word) => !LEAD_INS.has(word));
  const fits = (name: string): boolean => words.every((word) => keyWords(name).includes(word));
  return words.length > 0 && fits(room) && !others.some(fits);
}

export interface Possessions {
  required: readonly string[];
  /** The history does not settle these, or they are inside others. An answer may name them or not. */
  optional: readonly string[];
  /** The game's listing. Anything else that it mentions is no invention either. */
  listing: string;
}

const QUALIFIER = /\b(?:with|marked|containing|holding|inside|which|that|in|on|from|for)\b.*/i;

/** The words that could be a phrase's noun: the last, and the one before "of". */
const headsOf = (phrase: string): string[] =>
  phrase.split(/\bof\b/i).flatMap((part) => plainWords(part.replace(QUALIFIER, "")).slice(-1));

function itemsIn(answer: string, names: readonly string[]): string[] {
  const isOneName = (item: string): boolean => names.some((name) => phraseOf(name) === phraseOf(item));
  return answer
    .replace(/^.*:|^\s*(?:[-*•]|\d+[.)](?=\s))/gm, "")
    .split(/[;\n]/)
    .flatMap((line) => (isOneName(line) ? line : line.replace(/\([^)]*\)/g, "").split(/,|\.\s/)))
    .flatMap((item) => (isOneName(item) ? item : item.split(/\band\b/i)))
    .map((item) => item.trim())
    .filter((item) =>
      keyWords(item).some((word) => !LEAD_INS.has(word) && !/^(nothing|none|else)$/.test(word)),
    );
}

/** `seen` has every thing that the player has come across. */
export function markList(
  answer: string,
  { required, optional, listing }: Possessions,
  seen: readonly string[],
  { isSynonym }: Pick<Surveyor, "isSynonym">,
): Mark {
  const vocabulary = new Set(seen.flatMap(keyWords));
  const isFor = (word: string, name: string): boolean =>
    keyWords(name).includes(singular(word)) || !!isSynonym?.(word, name);

  /** How many of an item's words are for a thing. It is 0 if one of them stands for another, as in a wrong colour. */
  function closeness(item: string, name: string): number {
    if (phraseOf(item) === phraseOf(name)) return Infinity;
    const [heads, words] = [headsOf(item), plainWords(item)];
    const described = plainWords(item.replace(QUALIFIER, ""));
    const lacksOne = keyWords(name.replace(QUALIFIER, ""))
      .slice(0, -1)
      .some((word) => !keyWords(item).includes(word));
    const hasAnother = described.some((word) => vocabulary.has(singular(word)) && !isFor(word, name));
    if (!heads.some((head) => isFor(head, name)) || (lacksOne && hasAnother)) return 0;
    return words.filter((word) => isFor(word, name)).length;
  }

  const forgotten = [...required];
  const invented: string[] = [];
  for (const item of itemsIn(answer, [...required, ...optional])) {
    const best = Math.max(1, ...[...required, ...optional, ...seen].map((name) => closeness(item, name)));
    const isBest = (name: string): boolean => closeness(item, name) === best;
    const meant = forgotten.filter(isBest);
    const isPlural = headsOf(item).some((head) => singular(head) !== head);
    for (const name of isPlural ? meant : meant.slice(0, 1)) forgotten.splice(forgotten.indexOf(name), 1);
    const isListed = headsOf(item).some(
      (head) => keyWords(listing).includes(singular(head)) && !vocabulary.has(singular(head)),
    );
    if (![...required, ...optional].some(isBest) && !isListed) invented.push(item);
  }
  return { correct: forgotten.length + invented.length === 0, forgotten, invented };
}
