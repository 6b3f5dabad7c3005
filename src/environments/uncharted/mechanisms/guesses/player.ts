import { inWords } from "../../../generated/grammar.js";
import { allRows } from "../../../generated/rows.js";
import { claimsSolver } from "../shared/claims/player.js";
import { defineKeypad } from "../shared/keypad/player.js";

export const shown = defineKeypad<{ sources: number }>(
  "guesses",
  ({ sources }) =>
    `Signs may repeat. Others have tried it before you, and their attempts are written up in ${inWords(sources)} places in these parts. Each attempt says how many of its signs were right and in place, and how many more would be right in another place; no sign of the answer is counted twice.`,
);

export const solver = claimsSolver(shown, allRows);
