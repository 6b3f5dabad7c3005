// A story does not say when its parser has given up, so that is read from the reply. Every Infocom game words
// its complaints a little differently, and Inform has its own.
import type { Outcome } from "../../core/environment.js";

/** An echo such as "(the lamp)" on a line of its own, then a bracket, then an apology. */
const LEAD_IN = String.raw`^(?:[[(](?:I assume you mean|the ).*[\])]\n+)?[[(]?(?:Sorry, (?:but )?|Hey, )?`;

const opensWith = (...complaints: readonly string[]): RegExp =>
  new RegExp(`${LEAD_IN}(?:${complaints.join("|")})`, "i");

const UNPARSED = opensWith(
  // A word
  "(?:I|you|this story|the program) (?:don't|doesn't) (?:know|recognize|need to use) (?:the word |\")",
  "(?:I|you|this story|in this story you) (?:don't|can't|cannot) (?:understand|use) the word ",
  "you used the word |the word \\S+ (?:isn't in|is not in|can't be used)",
  // The sentence
  "(?:I|there|that|your last)\\b[^.!\\n]{0,50}(?:th(?:at|is)|last) sentence|(?:that|your)(?: last)? sentence ",
  "I don't understand\\. |English is my second language|I only understood you|that's not a verb",
  "you must supply a (?:verb|noun)|your (?:command|request) was(?: not |n't | in)complete",
  "please (?:try (?:saying|to express) that another way|use commands|use units)",
  "(?:I beg your|beg|prithee,) pardon\\?|(?:what|huh)\\?\\]?(?:\\n|$)",
  "(?:I|you) (?:can't|cannot) (?:use|refer to) (?:multiple|more than one|quotes)|one at a time, please",
  // A question, or speech in the wrong form
  "I can't answer that question|that question (?:can't|cannot) be|this program can't handle questions",
  "(?:please consult|refer to) your (?:\\w+ ){0,2}manual|you must address characters directly",
  "to \\w+(?: about)? something, use the command|adverbs \\(such as|you can play the game from start to finish",
  // OOPS and AGAIN with nothing to mend or repeat
  "there was no word (?:to replace|after)|OOPS is useful|that can't be corrected|you can(?:'t|not) use (?:OOPS|AGAIN)",
  "that would just repeat a mistake|it's difficult to repeat fragments",
);

const ABSENT = opensWith(
  "(?:I|you) (?:can't|cannot|don't) see (?!any(?:thing|one|body)).{1,60} (?:here|any ?more|such thing|at the moment)[.!]",
  "(?:M[rs]s?\\. |Dr\\. )?[^.!,\"\\n]{1,50} (?:isn't|aren't) (?:here|close enough(?: to hear you)?)[.!]",
  "I don't (?:see|know) wh(?:at|om?) you(?:'re| are) referring to|to what are you referring|it's unclear what you're",
  "there isn't any(?:thing|one) to \\w+(?: to)?[.!]|you seem to want to talk to someone",
);

export function outcomeOf(reply: string): Outcome {
  if (UNPARSED.test(reply)) return "unparsed";
  return ABSENT.test(reply) ? "absent" : "played";
}
