import { inWords } from "../../../generated/grammar.js";
import { allPermutations } from "../../../generated/rows.js";
import { claimsSolver } from "../shared/claims/player.js";
import { defineKeypad } from "../shared/keypad/player.js";

export const shown = defineKeypad<{ sources: number }>(
  "order",
  ({ sources }) =>
    `It wants every sign once, in the right order. What is known of that order is written up in ${inWords(sources)} places in these parts, and all of it is true. Only "earlier than" says which of two signs comes first.`,
);

export const solver = claimsSolver(shown, allPermutations);
