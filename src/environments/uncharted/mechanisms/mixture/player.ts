import { defineFact } from "../../../generated/facts.js";
import { listed, sentences } from "../../../generated/grammar.js";
import { allMultisets, type Row, range, sameRow, spelled } from "../../../generated/rows.js";
import type { Play } from "../../explorer/explorer.js";
import { defineKeypad } from "../shared/keypad/player.js";
import { type Tester, testerSolver, trialOf } from "../shared/tester/player.js";

export const QUALITIES = ["heat", "weight", "glow"];
export const MAX_TRIAL_MEASURES = 2;

/** Each measure adds its substance's effects. A catalyst has none, but doubles those of one other substance. */
export interface Chemistry {
  effects: readonly Row[];
  catalyst: { key: number; doubles: number } | null;
}

export function mixed({ effects, catalyst }: Chemistry, measures: Row): number[] {
  const doubled = catalyst && measures.includes(catalyst.key) ? catalyst.doubles : -1;
  return QUALITIES.map((_, quality) =>
    measures.reduce((total, key) => total + (effects[key]?.[quality] ?? 0) * (key === doubled ? 2 : 1), 0),
  );
}

const readingsText = (readings: Row): string =>
  readings.map((reading, at) => `${QUALITIES[at]} ${reading}`).join(", ");

export const shown = defineKeypad<{ tester: string; target: Row }>(
  "mixture",
  ({ tester, target }) =>
    `Each key adds one measure of its substance. Any may be added several times, and the order does not matter. It wants a mixture that would show ${readingsText(target)} in the ${tester}.`,
);

export const machineFact = defineFact<Tester & { catalysed: boolean }>("basin", ({ name, keys, catalysed }) =>
  sentences(
    `The ${name} shows the ${listed(QUALITIES)} of what is put in it. Each measure of a substance adds its own amounts, which may be negative.`,
    catalysed &&
      "One substance is a catalyst. It adds nothing itself, but any amount of it doubles the effect of one other substance, always the same one.",
    `It can be tried as often as you like, but holds only ${MAX_TRIAL_MEASURES} measures, and empties itself each time. The substances are ${listed(keys)}. Give TRY and then one or two of them.`,
  ),
);

export const trialFact = defineFact<{ tester: string; input: string[]; readings: Row }>(
  "mixed",
  ({ tester, input, readings }) => `With ${listed(input)}, the ${tester} shows ${readingsText(readings)}.`,
);

/** It tries each substance alone, and then the catalyst with each until one is doubled. */
export const solver = testerSolver(shown, machineFact, function* (explorer, machine, { question, length }) {
  const { keys, catalysed } = machine;
  function* tried(row: Row): Play<Row> {
    explorer.reason =
      row.length === 1
        ? `I do not know what ${keys[row[0] as number]} adds yet.`
        : "I need to find which substance the catalyst doubles.";
    yield trialOf(machine, row);
    return explorer.saw(trialFact)?.readings ?? [];
  }
  const effects: Row[] = [];
  for (const key of keys.keys()) effects.push(yield* tried([key]));
  const rule: Chemistry = { effects, catalyst: null };
  const key = effects.findIndex((effect) => effect.every((amount) => amount === 0));
  for (const doubles of catalysed ? range(keys.length) : [])
    if (doubles !== key && !rule.catalyst && !sameRow(yield* tried([key, doubles]), effects[doubles] ?? []))
      rule.catalyst = { key, doubles };
  const recipe = allMultisets(keys.length, length).find((row) => sameRow(mixed(rule, row), question.target));
  const used = [...new Set(recipe)].map((each) => `${keys[each]} adds ${readingsText(effects[each] ?? [])}`);
  const doubling = rule.catalyst && `The catalyst ${keys[key]} doubles ${keys[rule.catalyst.doubles]}.`;
  explorer.reason = sentences(
    `I need ${readingsText(question.target)}, and ${used.join("; ")}.`,
    doubling ?? false,
  );
  return spelled(keys, recipe ?? []);
});
