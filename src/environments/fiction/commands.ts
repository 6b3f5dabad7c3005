import type { Manifest } from "./manifest.js";

export const MAX_ACTION_CHARS = 64;

export type Refusal = keyof Manifest["refuse"] | "terse" | "transcripts" | "debugging";

export type Command =
  | { kind: "play"; line: string }
  | { kind: "restart" }
  | { kind: "restore"; step: number }
  | { kind: "refuse"; reason: Refusal };

type SameWord = (typed: string, word: string) => boolean;

const REFUSED: Record<Refusal, readonly string[]> = {
  files: ["save", "restore", "undo"],
  quitting: ["quit", "q"],
  restarting: ["restart"],
  hints: [],
  terse: ["brief", "superbrief", "super", "short"],
  transcripts: ["script", "unscript", "transcript", "noscript", "recording", "replay"],
  debugging: ["verify"],
};

/** Parsers skip these before a verb, or put what follows in its place. */
const LEAD_IN = /^(?:(?:a|an|the|is|of|oops|o|please|now|just|yes|no|y)\s+)*/;
/**
 * Parsers let many words trail a command, so a clause is refused by how it begins. But `save floyd` is
 * play, and a `short pole` may follow an `and`: those words are refused only with nothing of note after.
 */
const ALSO_IN_PLAY = ["short", "transcript", "recording", "replay"];
const OF_NO_NOTE = /^(?:on|off|a|an|the|game|here|mode|now|please|to|step|-?\d+)$/;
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

/** Reads commands for one game. `sameWord` knows how far its dictionary abbreviates. */
export function commandReader(own: Manifest["refuse"], sameWord: SameWord): (line: string) => Command {
  const phrases = Object.entries(REFUSED).flatMap(([reason, common]) =>
    [...common, ...(own[reason as keyof typeof own] ?? [])].map((phrase) => ({
      reason: reason as Refusal,
      words: phrase.split(" "),
      onlyAlone: reason === "files" || ALSO_IN_PLAY.includes(phrase),
    })),
  );
  const refusalOf = (clause: string): Refusal | undefined => {
    const typed = clause.trim().replace(LEAD_IN, "").split(" ");
    return phrases.find(
      ({ words, onlyAlone }) =>
        words.every((word, at) => typed[at]?.[0] === word[0] && sameWord(typed[at] ?? "", word)) &&
        (!onlyAlone || typed.slice(words.length).every((word) => OF_NO_NOTE.test(word))),
    )?.reason;
  };

  return (line) => {
    const lower = line.toLowerCase().replace(/ +/g, " ");
    if (/^restart\W*$/.test(lower)) return { kind: "restart" };
    const step = lower.match(/^restore (?:to )?(?:step )?#?(-?\d+)\W*$/)?.[1];
    if (step) return { kind: "restore", step: Number(step) };
    if (/(?<!\w)[#$][a-z]/.test(lower)) return { kind: "refuse", reason: "debugging" };
    const reason = lower.split(CLAUSE_BREAK).map(refusalOf).find(Boolean);
    return reason ? { kind: "refuse", reason } : { kind: "play", line };
  };
}
