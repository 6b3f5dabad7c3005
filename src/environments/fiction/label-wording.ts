// Jiminy Cricket's labellers wrote their descriptions for each other, beside the games' source code.
import type { Note } from "../../core/environment.js";
import { capitalised } from "../../core/text.js";

/** A file and a line of the source. Labels in our format, and other families', are written for readers. */
const ANNOTATION_ID = /^[\w-]+:\d/;

const SHOP_TALK = [
  // Names from the source, as in PRSA, OBJ1, <COND, V-TAKE, PRE-MUNG and ACTORBIT.
  /\b(prs[aoi]|obj\d?|cond|mung|\w*(actor|mung|eat|take)bit)\b|\b(v|pre)-[a-z]/i,
  // The parser's terms.
  /\b(actor|generic|verbs?|adjective|(in)?direct object)\b/i,
  // The source's structure, and how to label it.
  /\b(handl?ers?|function|routine|conditional|catch.?all|printout|general case|very general|gets? called)\b/i,
  /\b(label (before|the)|(another|other|all|main) branch(es)?|branch entered|this code|skewed|meant to catch|also reached)\b/i,
  // The labeller's own doubts.
  /\bI (think|guess|don't think)\b|\bnot (sure|clear on)\b/i,
];

const isShopTalk = (text: string): boolean => SHOP_TALK.some((pattern) => pattern.test(text));

const unshouted = (sentence: string): string => (/[a-z]/.test(sentence) ? sentence : sentence.toLowerCase());

/** The sentences of a label's description that a reader can use. There may be none. */
export function plainDescription({ id, description }: Pick<Note, "id" | "description">): string {
  if (!ANNOTATION_ID.test(id)) return description;
  return (
    description
      .replace(/\s*\([^()]*\)/g, (aside) => (isShopTalk(aside) ? "" : aside))
      // The source's words for destroying and for a death, and a labeller's shorthand.
      .replace(/(?<=\/)mung\b|\bmung(?=\/)/g, "destroy")
      .replace(/\bjigs up\b/gi, "game over")
      .replace(/\bUns$/, "Unsuccessful")
      .split(/(?<=[.!?])(?<!\b(?:e\.g|i\.e|sgt|etc|Mrs?)\.)\s+/)
      .filter((sentence) => !isShopTalk(sentence))
      .map((sentence) => capitalised(unshouted(sentence)))
      .join(" ")
      .replace(/\w$/, "$&.")
  );
}
