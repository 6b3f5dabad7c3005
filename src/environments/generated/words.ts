// Helps a parser to read a typed line.
import { BEARINGS } from "./compass.js";
import { NUMBERS, ORDINALS } from "./grammar.js";

const WAYS = [...BEARINGS, "up", "down"];
const ABBREVIATIONS = new Map("n ne e se s sw w nw u d".split(" ").map((short, at) => [short, WAYS[at]]));

export const FILLERS = new Set(
  "a an the my some please now carefully closely at to into in inside on onto through with from for of and then".split(
    " ",
  ),
);

/** Splits a text into lower-case words. Directions are spelled out, and numbers are put in figures. */
export function wordsOf(text: string): string[] {
  const plain = text
    .toLowerCase()
    .replace(/['’]s?(?![a-z])/g, "")
    .replace(/(north|south)-(east|west)/g, "$1$2");
  return (plain.match(/\p{L}+|\d+/gu) ?? []).map((word) => {
    const number = Math.max(NUMBERS.indexOf(word), ORDINALS.indexOf(word));
    return number >= 0 ? String(number) : (ABBREVIATIONS.get(word) ?? word);
  });
}

export const isDirection = (word: string): boolean => WAYS.includes(word);

export const isNumber = (word: string): boolean => /^\d+$/.test(word);

export const numbersIn = (words: readonly string[]): number[] => words.filter(isNumber).map(Number);

export const withoutFillers = (words: readonly string[]): string[] =>
  words.filter((word) => !FILLERS.has(word));

export const stem = (word: string): string => word.replace(/ies$/, "y").replace(/(?<=\w\w)s$/, "");

export const stemsOf = (text: string): string[] => withoutFillers(wordsOf(text)).map(stem);

/** Tells whether any of the words is in the text, in the singular or the plural. */
export const mentions = (words: readonly string[], text: string): boolean =>
  stemsOf(text).some((own) => words.some((word) => stem(word) === own));

/** Splits a line into the parts that could each be a command. */
export const clausesOf = (line: string): string[] =>
  line.split(/[.;,!\n]|\b(?:then|and)\b/i).filter((clause) => /\w/.test(clause));

export interface Command<Verb extends string> {
  /** It is null if the line begins with no verb, as a bare answer or direction does. */
  verb: Verb | null;
  /** The verb as it was typed. */
  typed: string;
  words: readonly string[];
}

const PREAMBLE = /^\W*(?:please|now|i (?:will|want to)|let me|try to|i(?= [a-z]))\s/i;
const LONGEST_PHRASE = 3;

/** `phrases` lists the ways to type each verb, with commas between them. The longest that fits is taken. */
export function commandParser<Verb extends string>(
  phrases: Record<Verb, string>,
): (line: string) => Command<Verb> {
  const verbs = new Map<string, Verb>();
  for (const verb in phrases) for (const phrase of phrases[verb].split(", ")) verbs.set(phrase, verb);
  return (line) => {
    const words = wordsOf(line.replace(PREAMBLE, ""));
    for (let length = LONGEST_PHRASE; length > 0; length--) {
      const typed = words.slice(0, length).join(" ");
      const verb = verbs.get(typed);
      if (verb) return { verb, typed, words: words.slice(length) };
    }
    return { verb: null, typed: "", words };
  };
}
