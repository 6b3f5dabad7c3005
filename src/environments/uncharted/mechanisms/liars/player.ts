import { inWords } from "../../../generated/grammar.js";
import { allRows } from "../../../generated/rows.js";
import { claimsSolver } from "../shared/claims/player.js";
import { defineKeypad } from "../shared/keypad/player.js";

export const shown = defineKeypad<{ sources: number; liars: number }>(
  "liars",
  ({ sources, liars }) =>
    `Signs may repeat. The answer is known to ${inWords(sources)} people in these parts. Exactly ${inWords(liars)} of them ${liars === 1 ? "is a liar" : "are liars"}. Each numbered statement of a liar is false, and everyone else's are true.`,
);

export const solver = claimsSolver(shown, allRows);
