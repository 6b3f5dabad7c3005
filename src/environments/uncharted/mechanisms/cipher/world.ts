// A machine changes each sign of a row for another, and shuffles their places.
import { type Row, range, spelled } from "../../../generated/rows.js";
import { experiment } from "../shared/tester/world.js";
import { MAX_TRIAL_SIGNS, machineFact, type Shuffle, shown, shuffled, TURNS, trialFact } from "./player.js";

type Cipher = Shuffle & { becomes: Row };

const enciphered = (cipher: Cipher, input: Row): Row =>
  shuffled(cipher, input).map((key) => cipher.becomes[key] as number);

export const cipher = experiment({
  shown,
  machineFact,
  device: "engine",
  generate({ dice, setting, depth, byDepth }, tester) {
    const keys = dice.some(setting.signs, byDepth([3, 4, 5, 6, 7, 7, 7]));
    const length = byDepth([3, 3, 3, 4, 4, 5, 5]);
    const all = range(keys.length);
    const input = dice.some(all, length);
    const quirk =
      depth < 3 ? null : { key: dice.pick(dice.chance(80) ? input : all), turn: dice.pick(TURNS) };
    const rule: Cipher = { becomes: dice.some(all), from: dice.some(range(length)), quirk };
    const machine = { name: tester, keys, length, quirky: !!quirk };
    const question = { tester, input: spelled(keys, input) };
    return { keys, question, answers: [spelled(keys, enciphered(rule, input))], machine, rule };
  },
  trial: ({ name, keys, length }, rule, row) =>
    row.length === length && new Set(row).size <= MAX_TRIAL_SIGNS
      ? trialFact({ tester: name, input: spelled(keys, row), output: spelled(keys, enciphered(rule, row)) })
      : `a row of exactly ${length} signs, of at most ${MAX_TRIAL_SIGNS} different kinds`,
});
