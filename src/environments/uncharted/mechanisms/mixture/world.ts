// Substances are tried in a basin, and a keypad asks for a larger mixture that gives certain readings.
import { bestOf } from "../../../generated/dice.js";
import { allMultisets, type Row, range, sameRow, spelled } from "../../../generated/rows.js";
import { experiment } from "../shared/tester/world.js";
import { MAX_TRIAL_MEASURES, machineFact, mixed, QUALITIES, shown, trialFact } from "./player.js";

export const mixture = experiment({
  shown,
  machineFact,
  device: "basin",
  isUnordered: true,
  noPlate: true,
  generate({ dice, depth, byDepth }, tester) {
    const keys = range(byDepth([2, 5, 5, 6, 6, 6, 6])).map(() => dice.word());
    const measures = byDepth([3, 3, 4, 4, 4, 5, 5]);
    const [least, most] = [byDepth([0, 0, 0, -2, -4, -6, -6]), byDepth([3, 4, 5, 6, 7, 9, 9])];
    const [key, doubles] = dice.pair(range(keys.length));
    const catalyst = depth >= 3 ? { key, doubles } : null;
    const effects = keys.map((_, each) => {
      if (each === catalyst?.key) return QUALITIES.map(() => 0);
      // One amount is made positive, so that only the catalyst does nothing alone.
      const amounts = QUALITIES.map(() => dice.between(least, most));
      return amounts.with(dice.below(QUALITIES.length), dice.between(1, most));
    });
    const rule = { effects, catalyst };
    const needed = catalyst ? [key, doubles] : [];
    const active = range(keys.length).filter((each) => each !== catalyst?.key);
    const draw = (): Row => [...needed, ...range(measures - needed.length).map(() => dice.pick(active))];
    // A mixture of few substances would give them away by its extreme readings.
    const target = mixed(
      rule,
      bestOf(20, draw, (row) => new Set(row).size, byDepth([1, 2, 3, 3, 4, 4, 4])),
    );
    const recipes = allMultisets(keys.length, measures).filter((row) => sameRow(mixed(rule, row), target));
    const answers = recipes.map((row) => spelled(keys, row));
    const machine = { name: tester, keys, catalysed: !!catalyst };
    return { keys, question: { tester, target }, answers, machine, rule };
  },
  trial: ({ name, keys }, rule, row) =>
    row.length > 0 && row.length <= MAX_TRIAL_MEASURES
      ? trialFact({ tester: name, input: spelled(keys, row), readings: mixed(rule, row) })
      : `from 1 to ${MAX_TRIAL_MEASURES} measures at a time`,
});
