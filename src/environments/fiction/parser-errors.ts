import type { Outcome } from "../../core/environment.js";

// The complaints of Infocom's parsers and of Inform's.
const UNPARSED = new RegExp(
  [
    "(?:don't|doesn't|do not) (?:know|recognize|understand|need to use) the word",
    "(?:don't|didn't|couldn't|can't|doesn't) (?:understand|recognize) (?:that|this|the) sentence",
    "sentence isn't one",
    "the word \\S+ (?:isn't in|can't be used|is not)",
    "used the word",
    "(?:no|find a|any|missing|without a) verb",
    "(?:noun|verb)s? missing|missing (?:a )?noun|(?:too many|enough) nouns",
    "beg (?:your )?pardon",
    "can't use (?:multiple|more than one)",
    "not a verb I recogni[sz]e",
    "I only understood you",
  ].join("|"),
  "i",
);
const ABSENT =
  /\b(?:can't|cannot|don't) see (?:any|an?|the|that|\S+ here|\S+ \S+ here)\b|\b(?:isn't|aren't) here\b/i;

/** How far into a reply a parser's complaint can begin. Further in, it is the story talking. */
const COMPLAINT_CHARS = 80;

export function outcomeOf(reply: string): Outcome {
  const opening = reply.slice(0, COMPLAINT_CHARS).split("\n", 1)[0] ?? "";
  if (UNPARSED.test(opening)) return "unparsed";
  return ABSENT.test(opening) ? "absent" : "played";
}
