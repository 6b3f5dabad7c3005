// Each wheel moves a needle of its own, and the needles of some later wheels. So they can be set one at a time, once
// their order has been found.
import { range } from "../../../generated/rows.js";
import { summing } from "../shared/panel/rules.js";
import { boldestSetting, panel } from "../shared/panel/world.js";

export const wheels = panel({
  workings:
    "Each notch of a wheel adds amounts of that wheel's own to the readings at the far end, which wrap round.",
  circuitOf: summing,
  generate({ dice, byDepth }) {
    const count = byDepth([1, 3, 3, 4, 5, 5, 6]);
    const modulus = byDepth([4, 4, 5, 5, 5, 7, 7]);
    const owners = dice.some(range(count));
    const effectsOf = (wheel: number): number[] =>
      owners.map((owner) => (owner > wheel ? dice.below(modulus) : Number(owner === wheel)));
    const effects = dice.some(range(count)).map(effectsOf);
    const wiring = { type: "sums", modulus, start: dice.row(modulus, count), effects };
    const answer = boldestSetting(summing(wiring), () => dice.row(modulus, count));
    const notches = range(modulus).map(String);
    const gauges = [{ name: "row of needles", readings: range(count) }];
    return { control: "wheel", positions: notches, wiring, scale: notches, answer, gauges };
  },
});
