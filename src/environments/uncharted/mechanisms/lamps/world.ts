// Each dial steps one lamp, in some other room, through its colours.
import { range } from "../../../generated/rows.js";
import { COLOURS } from "../shared/colours.js";
import { summing } from "../shared/panel/rules.js";
import { panel } from "../shared/panel/world.js";

const LOOKS = ["tall", "squat", "hanging", "caged"];

export const lamps = panel({
  workings:
    "Each dial moves one thing at the far end through its readings, by the same amount for each notch.",
  circuitOf: summing,
  generate({ dice, depth, byDepth }) {
    const [count, modulus] = [byDepth([1, 2, 3, 3, 4, 4, 4]), byDepth([4, 7, 5, 5, 5, 7, 7])];
    const stride = (): number => (depth < 3 ? 1 : dice.between(1, modulus - 1));
    const effects = dice.some(range(count)).map((lamp) => range(count).fill(0).with(lamp, stride()));
    const wiring = { type: "sums", modulus, start: dice.row(modulus, count), effects };
    const answer = range(count).map(() => dice.between(1, modulus - 1));
    const scale = dice.some(COLOURS, modulus);
    const gauges = dice.some(LOOKS, count).map((look, lamp) => ({ name: `${look} lamp`, readings: [lamp] }));
    return { control: "dial", positions: range(modulus).map(String), wiring, scale, answer, gauges };
  },
});
