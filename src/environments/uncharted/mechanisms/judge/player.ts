import { defineFact } from "../../../generated/facts.js";
import { listed, numbered, sentences } from "../../../generated/grammar.js";
import { positionsIn, sameRow } from "../../../generated/rows.js";
import { defineKeypad } from "../shared/keypad/player.js";
import { type Tester, testerSolver, trialOf } from "../shared/tester/player.js";
import { accepts, allRules, allTrials, type Case, caseOf, type Join, MAX_TRIAL_LENGTH } from "./rules.js";

export const shown = defineKeypad<{ tester: string; cases: string[][] }>(
  "judge",
  ({ tester, cases }) =>
    `It shows rows that are too long for the ${tester} to take, and asks whether each would pass that machine's rule:${numbered(cases.map((row) => row.join(" ")))}`,
);

const JOIN_WORDS = { both: "both", either: "at least one", one: "exactly one" };

export const machineFact = defineFact<Tester & { joins: Join[] }>("judge", ({ name, keys, joins }) => {
  const ways = joins.flatMap((join) => (join === "alone" ? [] : JOIN_WORDS[join]));
  return sentences(
    `The ${name} judges rows of signs.`,
    ways.length === 0
      ? "It has one hidden test, and accepts the rows that pass it."
      : `It has two hidden tests, and you must also find out whether it accepts the rows that pass ${listed(ways, "or")}.`,
    "A test is of one of five kinds: the row begins with X; it ends with X; X occurs an odd number of times; X is somewhere directly followed by a different sign Y; X occurs more often than Y.",
    `It can be tried as often as you like, with rows of 1 to ${MAX_TRIAL_LENGTH} signs. The signs are ${listed(keys)}. Give TRY and then the row.`,
  );
});

export const trialFact = defineFact<{ tester: string; input: string[]; accepted: boolean }>(
  "judged",
  ({ tester, input, accepted }) => `The ${tester} ${accepted ? "accepts" : "rejects"} ${input.join(" ")}.`,
);

/** It keeps every rule that fits the trials so far, and tries the row that comes nearest to halving them. */
export const solver = testerSolver(shown, machineFact, function* (explorer, machine, { question }) {
  const asked = question.cases.map((row) => caseOf(positionsIn(machine.keys, row)));
  let rules = allRules(machine.joins);
  for (;;) {
    const [first = [], ...others] = rules.map((rule) => asked.map((each) => accepts(rule, each)));
    const isSettled = others.every((other) => sameRow(other, first));
    explorer.reason = isSettled
      ? `Every rule that fits my trials of the ${machine.name} gives the same verdicts on the rows that are asked about.`
      : `${rules.length} rules still fit what the ${machine.name} has said, and this row comes nearest to halving them.`;
    if (isSettled) return first.map((passes) => (passes ? "yes" : "no"));
    const imbalances = allTrials().map((trial) =>
      Math.abs(2 * rules.filter((rule) => accepts(rule, trial)).length - rules.length),
    );
    const trial = allTrials()[imbalances.indexOf(Math.min(...imbalances))] as Case;
    yield trialOf(machine, trial.row);
    rules = rules.filter((rule) => accepts(rule, trial) === explorer.saw(trialFact)?.accepted);
  }
});
