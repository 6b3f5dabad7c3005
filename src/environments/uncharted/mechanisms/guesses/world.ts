// A code must be worked out from other people's scored guesses, as in Mastermind.
import { bestOf } from "../../../generated/dice.js";
import { allRows, type Row, spelled } from "../../../generated/rows.js";
import { scoreOf } from "../shared/claims/player.js";
import { DRAWS, tellsOf, writeUp } from "../shared/claims/world.js";
import { keypad } from "../shared/keypad/world.js";
import { shown } from "./player.js";

export const guesses = keypad({
  shown,
  uses: tellsOf,
  generate(builder, draft) {
    const { dice, setting, byDepth } = builder;
    const keys = dice.some(setting.signs, byDepth([2, 4, 5, 5, 5, 6, 6]));
    const candidates = allRows(keys.length, byDepth([2, 3, 3, 4, 4, 4, 4]));
    const answer = dice.pick(candidates);
    // A guess that is nearly right would give the answer away.
    const poorness = (guess: Row): number => -scoreOf(guess, answer).exact;
    const sources = writeUp(builder, draft, { keys, candidates, answer }, () => {
      const guess = bestOf(
        DRAWS,
        () => dice.pick(candidates),
        poorness,
        byDepth([-1, -2, -2, -1, -1, -1, -1]),
      );
      return { type: "scored", guess: spelled(keys, guess), ...scoreOf(guess, answer) };
    });
    return { keys, question: { sources }, answers: [spelled(keys, answer)] };
  },
});
