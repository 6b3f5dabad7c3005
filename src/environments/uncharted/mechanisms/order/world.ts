// The signs must be put in the one order that fits some written statements.
import { allPermutations, spelled } from "../../../generated/rows.js";
import type { Claim, SimpleClaim } from "../shared/claims/player.js";
import { eitherOf, tellsOf, writeUp } from "../shared/claims/world.js";
import { keypad } from "../shared/keypad/world.js";
import { shown } from "./player.js";

export const order = keypad({
  shown,
  uses: tellsOf,
  generate(builder, draft) {
    const { dice, setting, depth, byDepth } = builder;
    const keys = dice.some(setting.signs, byDepth([3, 5, 5, 6, 6, 6, 6]));
    const candidates = allPermutations(keys.length, keys.length);
    const answer = dice.pick(candidates);
    const simple = (): SimpleClaim => {
      const [sign, ...signs] = dice.some(keys, 3) as [string, string, string];
      return dice.pick<SimpleClaim>([
        { type: "before", signs },
        { type: "apart", signs, between: dice.below(Math.min(3, keys.length - 1)) },
        depth < 3
          ? { type: "at", sign, place: dice.between(1, keys.length) }
          : { type: "between", sign, signs },
      ]);
    };
    const sources = writeUp(builder, draft, { keys, candidates, answer }, (): Claim => {
      if (dice.chance(byDepth([0, 0, 0, 20, 30, 40, 40]))) return eitherOf(simple);
      return dice.chance(20) ? { type: "not", claim: simple() } : simple();
    });
    return { keys, question: { sources }, answers: [spelled(keys, answer)] };
  },
});
