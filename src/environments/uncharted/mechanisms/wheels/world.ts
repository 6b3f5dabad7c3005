// Each wheel moves every needle. From depth 3 there are more wheels than needles, and each has few notches, so
// algebra only narrows the search.
import { range } from "../../../generated/rows.js";
import { summing } from "../shared/panel/rules.js";
import { boldestSetting, panel } from "../shared/panel/world.js";

const NOTCHES = 3;

export const wheels = panel({
  workings:
    "Each notch of a wheel adds amounts of that wheel's own to the readings at the far end, which wrap round.",
  circuitOf: summing,
  generate({ dice, byDepth }) {
    const count = byDepth([2, 4, 6, 11, 16, 16]);
    const needles = range(byDepth([2, 4, 4, 5, 7, 7]));
    const modulus = byDepth([3, 3, 5, 11, 13, 13]);
    const firstEffects = (own: number): number[] =>
      own < needles.length ? needles.map((at) => Number(at === own)) : dice.row(modulus, needles.length);
    // Each needle begins with a wheel of its own. Adding one wheel's effects to another's keeps every reading in reach.
    const effects = dice.some(range(count)).map(firstEffects);
    for (const _ of range(byDepth([1, 3, 20, 60, 100, 100]))) {
      const [from, to] = dice.pair(range(count));
      effects[to] = needles.map((at) => ((effects[to]?.[at] ?? 0) + (effects[from]?.[at] ?? 0)) % modulus);
    }
    const wiring = { type: "sums", modulus, start: dice.row(modulus, needles.length), effects };
    const answer = boldestSetting(summing(wiring), () => dice.row(NOTCHES, count));
    const [positions, scale] = [range(NOTCHES).map(String), range(modulus).map(String)];
    const gauges = [{ name: "row of needles", readings: needles }];
    return { control: "wheel", positions, wiring, scale, answer, gauges };
  },
});
