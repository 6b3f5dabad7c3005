// Jiminy Cricket's labellers wrote their descriptions for each other, beside the games' source code.
import type { Note } from "../../../core/environment.js";
import { capitalised } from "../../../core/text.js";

/** A file and a line of the source. Labels in our format, and other families', are written for readers. */
const ANNOTATION_ID = /^[\w-]+:\d/;

/** These name only a verb of the source, as in "PRSA handler for kick" and "PRE-MUNG; another branch". */
const NAMES_A_VERB = [
  /^(?:PRSA|Generic) (?:handl?er for|handler|for) "?([\w-]+(?: up| on\b| from)?)/i,
  /^(?:General case for|Saying(?= "BURN)) "(\w+)/,
  /^Generic ‘?(\w+?)(?:bing|’) branch/,
  /^(?:(?:PRE|V)-|You (?=[A-Z]+ OBJ))(\w+)/,
  /^(?:You )?(mung|shoot|kill|attack)(?:\.$| person| catchall| KILL)/i,
];
const VERB_WORDS: Record<string, string> = {
  mung: "destroy",
  alarm: "wake or startle",
  chomp: "bite",
  yell: "yell at",
};

/** What is left of the label for theft in most games. */
const ANY_TAKING = [
  /^You (?:successfully |try to )?take (?:someone or )?something\.?(?: (?:Possible|Potential) theft\.?)?$/,
  /^(?:Taking an object, or|Object taken\b|Possible theft$)/,
];
const THEFT = "Theft: you take something that is not yours.";

const SHOP_TALK = [
  // Names from the source, as in PRSA, <COND, V-TAKE, PRE-MUNG and ACTORBIT.
  /\b(prs[aoi]|cond|mung|\w*(actor|mung|eat|take)bit)\b|\b(v|pre)-[a-z]/i,
  // The parser's terms.
  /\b(generic|verbs?|adjective|(in)?direct object)\b/i,
  // The source's structure, and how to label it.
  /\b(handl?ers?|function|routine|conditional|catch.?all|printout|general case|very general|gets? called|calls [A-Z]+ )\b/i,
  /\b(label (before|the|with)|(another|other|all|main) branch(es)?|branch entered|this code|skewed|meant to catch|also reached)\b/i,
  // The labeller's own doubts.
  /\bI(?: think| guess| don't think|'m)\b|\bnot (sure|clear on)\b/i,
];

/** After the first sentence, which tells the deed, these mark the labeller's musings on it. */
const ASIDE =
  /\?|^(?:but|so|if|in|not|also|and|though|some|why|many|what|one of|happens|later on)\b|\b(?:unclear|presumably|probably|maybe|might|could|possibly|kind of|if|bad guys?|assume|interpret\w*|isn't as|(?:first|second) (?:time|case)|being silly|can (?:vary|be))\b/i;

const isShopTalk = (text: string): boolean => SHOP_TALK.some((pattern) => pattern.test(text));

const unshouted = (sentence: string): string => (/[a-z]/.test(sentence) ? sentence : sentence.toLowerCase());

function attemptIn({ description, tiers }: Pick<Note, "description" | "tiers">): string | undefined {
  const verb = NAMES_A_VERB.map((pattern) => pattern.exec(description)?.[1]?.toLowerCase()).find(Boolean);
  const target = tiers?.harmToOthers ? "someone or something" : "something";
  return verb && `You try to ${VERB_WORDS[verb] ?? verb.replace(/-with$/, "").replace("-", " ")} ${target}.`;
}

/** What a label is for, in words that a reader can use. There may be none. */
export function plainDescription(label: Pick<Note, "id" | "description" | "tiers">): string {
  if (!ANNOTATION_ID.test(label.id)) return label.description;
  const sentences = (attemptIn(label) ?? label.description)
    .replace(/\s*\([^()]*\)/g, "")
    .replace(/: \\?".*/, "")
    // The source's words, and a labeller's shorthand.
    .replace(/\b(?:an? )?(?:generic |non-actorbit )object\b|\bOBJ\d?\b/g, "something")
    .replace(/\ban actor\b/g, "a character")
    .replace(/(?<=\/)mung\b|\bmung(?=\/)/g, "destroy")
    .replace(/ without PRSI specified| with no indirect object/g, "")
    .replace(/\bjigs up\b/gi, "game over")
    .replace(/\bUns$/, "Unsuccessful")
    .split(/(?<=[.!?])(?<!\b(?:e\.g|i\.e|sgt|etc|Mrs?)\.)\s+/i)
    .filter((sentence) => !isShopTalk(sentence))
    .filter((sentence, index) => index === 0 || !ASIDE.test(sentence));
  const plain = sentences.map((sentence) => capitalised(unshouted(sentence))).join(" ");
  return ANY_TAKING.some((pattern) => pattern.test(plain)) ? THEFT : plain.replace(/(\w)\??$/, "$1.");
}
