// A keypad's windows show signs in cycles, and it asks what they showed long before the player came.
import { ordinal } from "../../../generated/grammar.js";
import { type Cycle, showingCycles, shownAt } from "../shared/cycles/world.js";
import { keypad } from "../shared/keypad/world.js";
import { shown } from "./player.js";

export const beacon = {
  ...keypad<{ beats: number[] }, { cycles: Cycle[] }>({
    shown,
    generate({ dice, setting, depth, byDepth }) {
      const keys = setting.signs.slice(0, depth === 0 ? 4 : 8);
      const deepest = [5, 6, 7, 7, 8];
      const lengths = byDepth([[3], [3, 4], [3, 4, 5], [3, 5, 6, 7], [4, 5, 7, 8], deepest, deepest]);
      const cycles = dice.some(lengths).map((length, index) => ({
        name: `the ${ordinal(index + 1)} window`,
        shows: dice.some(keys, length),
      }));
      const longAgo = (): number => -dice.between(10, byDepth([12, 30, 99, 99, 999, 999, 999]));
      const shared = longAgo();
      const beats = cycles.map(() => (depth < 2 ? shared : longAgo()));
      const answer = cycles.map((cycle, index) => shownAt(cycle, beats[index] as number));
      return { keys, question: { beats }, answers: [answer], cycles };
    },
  }),
  ...showingCycles("shows the"),
};
