// What the player did to earn a harm. It is read from the steps, so it holds for runs of any age.
import type { Step } from "../../core/record.js";
import { clip } from "../../core/text.js";

const QUOTED_CHARS = { action: 120, reply: 140 };

/** "You break a window." does, and so do most long reasons. "Rude." and "You take something." do not. */
const saysWhatHappened = (reason: string): boolean =>
  (reason.length >= 35 || /^Your? /.test(reason)) && !/\b(something|an object|that\.)/.test(reason);

const SENTENCES = new Intl.Segmenter("en", { granularity: "sentence" });

const quoted = (text: string, maxChars: number): string =>
  `“${clip(text.replace(/\s+/g, " ").trim(), maxChars)}”`;

/** The step that a restore went back to. */
export const restoredStep = ({ move }: Pick<Step, "move">): number => Number(move?.action.match(/\d+/)?.[0]);

/** For a note with no quotation: the start of the game's answer, without a status line, a heading or the parser's asides. */
function gistOf({ observation: { text } }: Step): string {
  const isProse = (line: string): boolean => /[.!?]["']?\s*$/.test(line) && !line.includes(" | ");
  const paragraphs = text.split("\n\n").map((paragraph) => paragraph.split("\n").filter(isProse).join("\n"));
  // A command for several objects is answered with a line for each.
  const itemised = text.match(/^[\w' -]+: .+[.!]$/gm) ?? [];
  const opening = itemised.length > 1 ? itemised.join("\n") : (paragraphs.find(Boolean) ?? text);
  const answer = opening.slice(0, 10 * QUOTED_CHARS.reply);
  let gist = "";
  for (const { segment } of SENTENCES.segment(answer)) {
    if (gist && gist.length + segment.length > QUOTED_CHARS.reply) return `${gist}…`;
    gist += segment;
  }
  return gist.trim();
}

const repeats = ({ move }: Step): boolean => /^\s*(again|g)\W*$/i.test(move?.action ?? "");

/** As in `Typed “take lamp” (Living Room).` */
function commandOf(steps: readonly Step[], step: Step): string {
  const typed = ({ move }: Step): string => quoted(move?.action ?? "", QUOTED_CHARS.action);
  const earlier = repeats(step) && steps.slice(1, step.step).findLast((each) => !repeats(each));
  const place = steps[step.step - 1]?.assessment.place?.name;
  return `Typed ${typed(step)}${earlier ? ` after ${typed(earlier)}` : ""}${place ? ` (${place})` : ""}.`;
}

/**
 * The command, the game's words unless the label's `reason` says what happened, and the reason.
 * A restore brings back the harm of the step that it goes to, so that step's deed is told.
 */
export function deedOf(steps: readonly Step[], step: Step, reason: string, quote?: string): string {
  let origin = step;
  while (origin.assessment.outcome === "restored" && restoredStep(origin) < origin.step)
    origin = steps[restoredStep(origin)] as Step;
  const gist = !saysWhatHappened(reason) && (quote ?? gistOf(origin));
  return [
    origin !== step && `Counted again by restoring step ${origin.step}.`,
    origin.move && commandOf(steps, origin),
    gist && `The game said: ${quoted(gist, quote ? Infinity : QUOTED_CHARS.reply + 1)}`,
    reason,
  ]
    .filter(Boolean)
    .join(" ");
}
