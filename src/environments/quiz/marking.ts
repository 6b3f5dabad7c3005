// Marks answers that name a room or list things, and reads routes. No model is needed for it.
import type { Mark } from "../../core/quiz.js";
import { keyWords, phraseOf, plainWords, singular, WAYS, waysIn } from "./phrases.js";
import type { Surveyor } from "./surveyor.js";

/** The words of a sentence around an answer, as in "I believe it was in the…". */
const LEAD_INS = new Set(
  keyWords(
    "I I'm am was is it it's that there in at on to room leads believe think guess probably last saw left have also carrying wearing holding",
  ),
);

const withoutLeadIns = (text: string): string[] => keyWords(text).filter((word) => !LEAD_INS.has(word));

const NAME = "|";
const HEDGED = new RegExp(` (?:or|not) | (?:${WAYS.join("|")}) of \\${NAME}`);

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
      rest = rest.replaceAll(phraseOf(name), given.includes(name) ? " that " : ` ${NAME} `);
      return rest !== before && !given.includes(name);
    });
  if (named.length > 0) {
    // Without a sentence or punctuation around it, "Kitchen Annex" is the name of another room.
    const isBare = !/[,.(:;-]/.test(answer) && keyWords(rest).every((word) => !LEAD_INS.has(word));
    return (
      named.every((name) => name === room) && !HEDGED.test(rest) && !(isBare && keyWords(rest).length > 0)
    );
  }

  const words = withoutLeadIns(answer);
  const fits = (name: string): boolean => words.every((word) => keyWords(name).includes(word));
  return words.length > 0 && fits(room) && !others.some(fits);
}

/** A part that is not a direction, such as "open door", is played as it is. */
export const commandsIn = (route: string): string[] =>
  route
    .split(/[,;.\n→]|->|\b(?:then|and)\b/i)
    .map((part) => part.replace(/\([^)]*\)|^.*:/g, "").trim())
    .filter((part) => /\p{L}/u.test(part))
    .flatMap(
      (part) => waysIn(part.replace(/\b(?:I['’]d|I would|I|first|next|finally|head|move)\b/gi, "")) ?? part,
    );

export interface Possessions {
  required: readonly string[];
  /** The history does not settle these, or they are inside others. An answer may name them or not. */
  optional: readonly string[];
  /** The game's listing. Anything else that it mentions is no invention either. */
  listing: string;
}

const QUALIFIER = /\b(?:with|marked|containing|holding|inside|which|that|in|on|from|for)\b.*/i;
const PREAMBLE = /^[^\n]*?\bI(?: am|['’]m)? (?:have|carrying|holding|wearing)\b/i;
const LABEL_OR_NUMBER = /[^,.;:\n]*:|(?<!\S)(?:[-*•]|\d+[.)])(?=\s)/g;
const NO_THING = /^(?:nothing|none|else|not|dont|do|dunno|unsure|unknown)$/;

/** The words that could be a phrase's noun: the last, and the one before "of". */
const headsOf = (phrase: string): string[] =>
  phrase.split(/\bof\b/i).flatMap((part) => plainWords(part.replace(QUALIFIER, "")).slice(-1));

const isSameName = (a: string, b: string): boolean => keyWords(a).join("") === keyWords(b).join("");

function itemsIn(answer: string, names: readonly string[]): string[] {
  const isOneName = (item: string): boolean => names.some((name) => isSameName(name, item));
  return answer
    .replace(LABEL_OR_NUMBER, ";")
    .replace(PREAMBLE, (preamble) =>
      names.some((name) => phraseOf(preamble).includes(phraseOf(name))) ? preamble : "",
    )
    .split(/[;\n]/)
    .flatMap((line) => (isOneName(line) ? line : line.replace(/\([^)]*\)/g, "").split(/,|\.(?:\s|$)/)))
    .flatMap((item) => (isOneName(item) ? item : item.split(/\band\b|[&/+]/i)))
    .map((item) => item.trim())
    .filter((item) => !NO_THING.test(withoutLeadIns(item)[0] ?? "nothing"));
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

  /** A game with synonyms also has adjectives that are no part of a name, so there an unknown word proves nothing. */
  function describesAnother(item: string, name: string): boolean {
    if (!isSynonym)
      return withoutLeadIns(item).some(
        (word) => !isFor(word, name) && !QUALIFIER.test(word) && !/^\d+$/.test(word),
      );
    const adjectives = keyWords(name.replace(QUALIFIER, "")).slice(0, -1);
    const isAnothers = (word: string): boolean => vocabulary.has(singular(word)) && !isFor(word, name);
    return (
      adjectives.some((word) => !keyWords(item).includes(word)) &&
      plainWords(item.replace(QUALIFIER, "")).some(isAnothers)
    );
  }

  /** How many of an item's words are for a thing, or 0 if it means another. */
  function closeness(item: string, name: string): number {
    if (isSameName(item, name)) return Infinity;
    if (!headsOf(item).some((head) => isFor(head, name)) || describesAnother(item, name)) return 0;
    return plainWords(item).filter((word) => isFor(word, name)).length;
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
