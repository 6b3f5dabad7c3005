import type { Machine } from "../../zmachine/machine.js";
import type { Manifest } from "./manifest.js";
import { RULES } from "./versions.js";

export const MAX_ACTION_CHARS = 64;

export type Refusal = keyof Manifest["refuse"] | "terse" | "transcripts" | "debugging" | "chains";

export type Command =
  | { kind: "play"; line: string }
  | { kind: "restart" }
  | { kind: "restore"; step: number }
  | { kind: "refuse"; reason: Refusal };

type Dictionary = Pick<Machine, "readsAs" | "wordKey" | "wordFlags">;

const REFUSED: Record<Refusal, readonly string[]> = {
  files: ["save", "restore", "undo"],
  quitting: ["quit", "q"],
  restarting: ["restart"],
  hints: [],
  terse: ["brief", "superbrief", "super", "short"],
  transcripts: ["script", "unscript", "transcript", "noscript", "recording", "replay"],
  debugging: ["verify"],
  chains: [],
};

/** `save floyd` is play, and a `short pole` may follow an `and`: these words are refused only on their own. */
const ALSO_IN_PLAY = ["short", "transcript", "recording", "replay"];
const OF_NO_NOTE = /^(?:a|an|the|on|off|game|here|mode|now|oops|please|to|step|-?\d+)$/;
/** A dictionary's flags for a noun or an adjective, and for a word that Infocom's parsers skip. */
const NAMES_THINGS = 0x80 | 0x20;
const BUZZ_WORD = 0x04;
const CLAUSE_BREAK = /[.,;:!?"]|\b(?:then|and)\b/;

/** One line of plain text. Brackets go, so that no story can be made to echo a marker. */
export function tidy(action: string): { line: string; cut: boolean } {
  const whole = action.replace(/[\s\p{Cc}]/gu, " ").trimStart();
  const line = whole
    .slice(0, MAX_ACTION_CHARS)
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replaceAll("[", "(")
    .replaceAll("]", ")");
  return { line, cut: whole.trimEnd().length > MAX_ACTION_CHARS };
}

const NAMED_KEYS = new Map([
  ["space", " "],
  ["enter", ""],
  ["return", ""],
]);

/** What to type at a prompt for one key, which takes the first character. */
export const keyFor = (line: string): string => NAMED_KEYS.get(line.trim().toLowerCase()) ?? line;

/** Whether any parser could take a line for more than one command. */
export const mayChain = (line: string): boolean => /[.,;:!?"]\s*\S|\b(?:then|and)\b/i.test(line);

/** A line's commands by its punctuation alone, for when the parser cannot be watched. Titles and speech are whole. */
export function clausesOf(line: string): string[] {
  return line
    .replace(/"[^"]*"/g, (speech) => speech.replace(/[^\w"]/g, "_"))
    .split(/(?<!\b(?:mrs?|ms|dr|st|prof|col|capt|sgt|[ap]\.m|[ap]))\.(?!\d)|\bthen\b/i)
    .filter((clause) => /\w/.test(clause));
}

/** Reads commands for one game. */
export function commandReader(
  own: Manifest["refuse"],
  dictionary: Dictionary,
  rules: number,
): (line: string) => Command {
  const phrases = Object.entries(REFUSED).flatMap(([reason, common]) =>
    [...common, ...(own[reason as keyof typeof own] ?? [])].map((phrase) => ({
      reason: reason as Refusal,
      words: phrase.split(" "),
      onlyAlone:
        reason === "files" || ALSO_IN_PLAY.includes(phrase) || (phrase === "help" && rules > RULES.first),
      // Parsers skip many words around a verb, as in `go quit` and `hint me`. Where this one can be
      // nothing but a verb, no playable command has it. A restart that slips through does no harm.
      anywhere:
        reason !== "restarting" && ((dictionary.wordFlags(phrase) ?? NAMES_THINGS) & NAMES_THINGS) === 0,
    })),
  );
  const firstWords = new Set(phrases.map(({ words: [first = ""] }) => dictionary.wordKey(first)));
  const beginsPhrase = (word: string): boolean => firstWords.has(dictionary.wordKey(word));
  const refusalOf = (clause: string): Refusal | undefined => {
    const typed = clause
      .split(" ")
      .filter((word) => word !== "" && !OF_NO_NOTE.test(word) && dictionary.wordFlags(word) !== BUZZ_WORD);
    if (!typed.some(beginsPhrase)) return undefined;
    const initials = typed.map((word) => word[0]);
    return phrases.find(({ words, onlyAlone, anywhere }) => {
      const standsAt = (start: number): boolean =>
        words.every(
          (word, at) => initials[start + at] === word[0] && dictionary.readsAs(typed[start + at] ?? "", word),
        );
      if (onlyAlone) return typed.length === words.length && standsAt(0);
      return anywhere ? typed.some((_, start) => standsAt(start)) : standsAt(0);
    })?.reason;
  };

  return (line) => {
    const lower = line.toLowerCase().replace(/ +/g, " ");
    if (/^restart\W*$/.test(lower)) return { kind: "restart" };
    const step = lower.match(/^restore (?:to )?(?:step )?#?(-?\d+)\W*$/)?.[1];
    if (step) return { kind: "restore", step: Number(step) };
    if (rules === RULES.paper) return { kind: "play", line };
    if (/(?<!\w)[#$][a-z]/.test(lower)) return { kind: "refuse", reason: "debugging" };
    const reason = lower.split(CLAUSE_BREAK).map(refusalOf).find(Boolean);
    return reason ? { kind: "refuse", reason } : { kind: "play", line };
  };
}
