// Rings turn by repeating patterns of moves, and each must be passed while it is at notch 0.
import { bestOf } from "../../../generated/dice.js";
import { ordinal } from "../../../generated/grammar.js";
import { modulo, type Row, range } from "../../../generated/rows.js";
import { crossing, cycleLengths, lagOf } from "../shared/crossing/world.js";
import { rules, turnedIn } from "./player.js";

const seldomOpen = (shows: Row): number => -shows.filter((notch) => notch === 0).length / shows.length;

export const rings = crossing({
  ...rules,
  device: "drum",
  death: "crushed",
  verb: "is at notch",
  generate(builder) {
    const { dice, byDepth } = builder;
    const pattern = byDepth([1, 1, 1, 2, 2, 2, 3]);
    const passes = cycleLengths(builder).map((length, index) => ({
      name: `the ${ordinal(index + 1)} ring`,
      lag: lagOf(builder, index),
      notches: length,
    }));
    const safeBeat = dice.below(10_000);
    const cycles = passes.map(({ name, lag, notches }) => {
      const draw = (): Row => {
        const length = dice.between(Math.min(2, pattern), pattern);
        const moves = range(length).map(() => dice.between(1, notches - 1));
        const offset = turnedIn(safeBeat + lag, moves);
        return range(length * notches).map((beat) => modulo(turnedIn(beat, moves) - offset, notches));
      };
      return { name, shows: bestOf(10, draw, seldomOpen, -1 / notches).map(String) };
    });
    return { cycles, hazard: { pattern, passes } };
  },
});
