import { bestOf } from "../../../generated/dice.js";
import { defineFact } from "../../../generated/facts.js";
import { listed, sentences } from "../../../generated/grammar.js";
import { allPermutations, positionsIn, type Row, range, sameRow } from "../../../generated/rows.js";
import { defineKeypad } from "../shared/keypad/player.js";
import { type Tester, testerSolver, trialOf } from "../shared/tester/player.js";

export const TURNS = ["reversed", "rotated"] as const;
/** The keypad's row has more different signs than this, so it cannot simply be tried. */
export const MAX_TRIAL_SIGNS = 2;

export interface Shuffle {
  /** For each place of the result, this gives the place that it comes from. */
  from: Row;
  /** A row that has this key comes out turned as well. */
  quirk: { key: number; turn: (typeof TURNS)[number] } | null;
}

export function shuffled({ from, quirk }: Shuffle, input: Row): number[] {
  const row = from.map((place) => input[place] as number);
  if (!quirk || !input.includes(quirk.key)) return row;
  return quirk.turn === "reversed" ? row.reverse() : [...row.slice(1), ...row.slice(0, 1)];
}

export const shown = defineKeypad<{ tester: string; input: string[] }>(
  "cipher",
  ({ tester, input }) =>
    `It shows a row that is too varied for the ${tester} to take, and asks what that machine would make of it: ${input.join(" ")}.`,
);

export const machineFact = defineFact<Tester & { length: number; quirky: boolean }>(
  "cipher machine",
  ({ name, keys, length, quirky }) =>
    sentences(
      `The ${name} takes a row of ${length} signs and gives back another. It changes each sign for a certain one, which may be itself, and shuffles the places, always in the same way.`,
      quirky &&
        "There is one sign whose presence in the row also makes the result come out either reversed, or with its first sign moved to the end.",
      `It can be tried as often as you like, but only with rows of at most ${MAX_TRIAL_SIGNS} different signs. The signs are ${listed(keys)}. Give TRY and then the row.`,
    ),
);

export const trialFact = defineFact<{ tester: string; input: string[]; output: string[] }>(
  "enciphered",
  ({ tester, input, output }) => `The ${tester} takes ${input.join(" ")} and gives back ${output.join(" ")}.`,
);

/** What each sign becomes is filled in as it is seen. */
type Hypothesis = Shuffle & { becomes: readonly (number | undefined)[] };

function refined(rule: Hypothesis, input: Row, output: Row): Hypothesis[] {
  const becomes = [...rule.becomes];
  const agrees = shuffled(rule, input).every((key, at) => {
    becomes[key] ??= output[at];
    return becomes[key] === output[at] && becomes.indexOf(output[at]) === becomes.lastIndexOf(output[at]);
  });
  return agrees ? [{ ...rule, becomes }] : [];
}

/** It keeps every cipher that fits the trials so far, and tries the drawn row that best tells them apart. */
export const solver = testerSolver(shown, machineFact, function* (explorer, machine, { question }) {
  const { keys, length, quirky } = machine;
  const asked = positionsIn(keys, question.input);
  const quirks = quirky ? range(keys.length).flatMap((key) => TURNS.map((turn) => ({ key, turn }))) : [null];
  let rules = allPermutations(length, length).flatMap((from) =>
    quirks.map((quirk): Hypothesis => ({ from, quirk, becomes: [] })),
  );
  const draw = (): Row => {
    const pair = [explorer.guess(asked), explorer.guess(asked)];
    return range(length).map(() => explorer.guess(pair));
  };
  const merit = (row: Row): number => {
    const unseen = new Set(row.filter((key) => rules[0]?.becomes[key] === undefined));
    return (1 + unseen.size) * new Set(rules.map((rule) => shuffled(rule, row).join())).size;
  };
  for (;;) {
    const [first = [], ...others] = rules.map((rule) =>
      shuffled(rule, asked).map((key) => rule.becomes[key]),
    );
    if (!first.includes(undefined) && others.every((other) => sameRow(other, first))) {
      const changes = asked.map((key) => `${keys[key]} becomes ${keys[rules[0]?.becomes[key] as number]}`);
      explorer.reason = `The trials show how the places are shuffled, and that ${listed(changes)}.`;
      return first.map((key) => keys[key as number]);
    }
    const row = bestOf(12, draw, merit);
    explorer.reason = `The trials do not yet show what the ${machine.name} makes of ${question.input.join(" ")}, so I try some of those signs.`;
    yield trialOf(machine, row);
    const output = positionsIn(keys, explorer.saw(trialFact)?.output ?? []);
    rules = rules.flatMap((rule) => refined(rule, row, output));
  }
});
