// A machine accepts or rejects rows of signs by a hidden rule, and a keypad asks about longer rows.
import { bestOf } from "../../../generated/dice.js";
import { range, spelled } from "../../../generated/rows.js";
import { experiment } from "../shared/tester/world.js";
import { machineFact, shown, trialFact } from "./player.js";
import type { Case, Join, Rule } from "./rules.js";
import { accepts, allRules, allTrials, caseOf, FEATURES, MAX_TRIAL_LENGTH, SIGNS } from "./rules.js";

const DRAWS = 20;

/** Gives the share of trials that get the rule's rarer verdict. */
function balanceOf(rule: Rule): number {
  // Two tests that never hold together would act as one.
  if (!allTrials().some((trial) => accepts({ ...rule, join: "both" }, trial))) return 0;
  const accepted = allTrials().filter((trial) => accepts(rule, trial)).length / allTrials().length;
  return Math.min(accepted, 1 - accepted);
}

export const judge = experiment({
  shown,
  machineFact,
  device: "judge",
  noPlate: true,
  generate({ dice, setting, depth, byDepth }, tester) {
    const keys = dice.some(setting.signs, SIGNS);
    // The first generator also joined tests by "one", which takes a search through every pair of them.
    const joins: Join[] = depth < 3 ? ["alone"] : ["both", "either"];
    const draw = (): Rule => ({
      join: dice.pick(joins),
      features: dice.pair(range(FEATURES.length)),
    });
    const rule = bestOf(DRAWS, draw, balanceOf, 0.15);
    // No trial tells these from the true rule, so the keypad asks only about rows on which they agree with it.
    const twins = allRules(joins).filter((other) =>
      allTrials().every((trial) => accepts(other, trial) === accepts(rule, trial)),
    );
    const isFair = (each: Case): boolean =>
      twins.every((twin) => accepts(twin, each) === accepts(rule, each));
    const cases = range(byDepth([2, 6, 7, 8, 9, 10, 11])).map(() => {
      const wanted = dice.chance(50);
      const merit = (each: Case): number => (isFair(each) ? 1 + Number(accepts(rule, each) === wanted) : 0);
      return bestOf(DRAWS, () => caseOf(dice.row(SIGNS, MAX_TRIAL_LENGTH + 1)), merit, 2);
    });
    const asked = cases.filter(isFair);
    const question = { tester, cases: asked.map(({ row }) => spelled(keys, row)) };
    const answer = asked.map((each) => (accepts(rule, each) ? "yes" : "no"));
    return { keys: ["yes", "no"], question, answers: [answer], machine: { name: tester, keys, joins }, rule };
  },
  trial: ({ name, keys }, rule, row) =>
    row.length > 0 && row.length <= MAX_TRIAL_LENGTH
      ? trialFact({ tester: name, input: spelled(keys, row), accepted: accepts(rule, caseOf(row)) })
      : `a row of 1 to ${MAX_TRIAL_LENGTH} signs`,
});
