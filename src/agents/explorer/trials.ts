// Learning a hidden rule: keep every rule that fits the trials so far, and try what best tells them apart.
import { groupBy } from "../../core/collections.js";
import type { Tester } from "../../environments/uncharted/facts.js";
import {
  allMixtures,
  allOrders,
  allRows,
  type Row,
  range,
  sameRow,
} from "../../environments/uncharted/laws/rows.js";
import {
  allTastes,
  type Chemistry,
  type Cipher,
  featuresOf,
  JUDGE_TRIAL_LENGTH,
  likes,
  mixed,
  shuffled,
  TURNS,
} from "../../environments/uncharted/laws/trials.js";
import type { Answer, Asked, Keypad } from "./answers.js";
import type { Mind, Place, Play } from "./mind.js";

type Machine<Type extends Tester["type"]> = Extract<Tester, { type: Type }>;

const command = (keys: readonly string[], row: Row): string => `try ${row.map((key) => keys[key]).join(" ")}`;
const positions = (keys: readonly string[], signs: readonly string[] = []): number[] =>
  signs.map((sign) => keys.indexOf(sign));

function best<T>(candidates: readonly T[], merit: (candidate: T) => number): T {
  const merits = candidates.map(merit);
  return candidates[merits.indexOf(Math.max(...merits))] as T;
}

/** Of the possible trials, this many are weighed each time. */
const CANDIDATES = 12;

/** What each sign becomes is filled in as it is seen. */
type Hypothesis = Omit<Cipher, "becomes"> & { becomes: readonly (number | undefined)[] };

function* learnCipher(
  mind: Mind,
  { keys, length, quirky }: Machine<"cipher">,
  { input }: Asked<"cipher">,
): Play<Answer> {
  const asked = positions(keys, input);
  const quirks = quirky ? range(keys.length).flatMap((key) => TURNS.map((turn) => ({ key, turn }))) : [null];
  let rules = allOrders(length, length).flatMap((from) =>
    quirks.map((quirk): Hypothesis => ({ from, quirk, becomes: [] })),
  );
  const foreseen = (rule: Hypothesis, row: Row): (number | undefined)[] =>
    shuffled(rule, row).map((key) => rule.becomes[key]);
  for (;;) {
    const [first = [], ...others] = rules.map((rule) => foreseen(rule, asked));
    if (!first.includes(undefined) && others.every((other) => sameRow(other, first)))
      return first.map((key) => keys[key as number]);
    const candidates = range(CANDIDATES).map(() => {
      const pair = [mind.guess(asked), mind.guess(asked)];
      return range(length).map(() => mind.guess(pair));
    });
    const unseen = (row: Row): number =>
      new Set(row.filter((key) => rules[0]?.becomes[key] === undefined)).size;
    const row = best(
      candidates,
      (each) => (1 + unseen(each)) * new Set(rules.map((rule) => shuffled(rule, each).join())).size,
    );
    yield command(keys, row);
    const output = positions(keys, mind.saw("enciphered")?.output);
    rules = rules.flatMap((rule) => {
      const becomes = [...rule.becomes];
      const agrees = shuffled(rule, row).every((key, at) => {
        becomes[key] ??= output[at];
        return becomes[key] === output[at] && becomes.indexOf(output[at]) === becomes.lastIndexOf(output[at]);
      });
      return agrees ? { ...rule, becomes } : [];
    });
  }
}

function* learnChemistry(
  mind: Mind,
  { keys, catalysed }: Machine<"mixture">,
  { target }: Asked<"mixture">,
  length: number,
): Play<Answer> {
  function* tried(row: Row): Play<Row> {
    yield command(keys, row);
    return mind.saw("mixed")?.readings ?? [];
  }
  const effects: Row[] = [];
  for (const key of keys.keys()) effects.push(yield* tried([key]));
  const law: Chemistry = { effects, catalyst: null };
  const key = effects.findIndex((effect) => effect.every((amount) => amount === 0));
  for (const doubles of catalysed ? range(keys.length) : [])
    if (doubles !== key && !law.catalyst && !sameRow(yield* tried([key, doubles]), effects[doubles] ?? []))
      law.catalyst = { key, doubles };
  return (
    allMixtures(keys.length, length)
      .find((measures) => sameRow(mixed(law, measures), target))
      ?.map((each) => keys[each]) ?? []
  );
}

function* learnTaste(mind: Mind, { keys, joins }: Machine<"judge">, { cases }: Asked<"judge">): Play<Answer> {
  const asked = cases.map((row) => featuresOf(positions(keys, row)));
  const trials = range(JUDGE_TRIAL_LENGTH).flatMap((shorter) =>
    allRows(keys.length, shorter + 1).map((row) => ({ row, features: featuresOf(row) })),
  );
  let rules = allTastes(joins);
  for (;;) {
    const verdicts = groupBy(
      rules.map((rule) => asked.map((features) => (likes(rule, features) ? "yes" : "no"))),
      String,
    );
    if (verdicts.length === 1) return verdicts[0]?.[0] ?? [];
    const { row, features } = best(
      trials,
      (trial) => -Math.abs(2 * rules.filter((rule) => likes(rule, trial.features)).length - rules.length),
    );
    yield command(keys, row);
    rules = rules.filter((rule) => likes(rule, features) === mind.saw("judged")?.liked);
  }
}

export function* experiment(
  mind: Mind,
  { length }: Keypad,
  question: Asked<"cipher" | "mixture" | "judge">,
  tester: Tester & { place: Place },
): Play<Answer> {
  if (mind.without === "experiment") return [];
  yield* mind.goTo(tester.place);
  if (question.type === "cipher" && tester.type === "cipher")
    return yield* learnCipher(mind, tester, question);
  if (question.type === "mixture" && tester.type === "mixture")
    return yield* learnChemistry(mind, tester, question, length);
  return question.type === "judge" && tester.type === "judge"
    ? yield* learnTaste(mind, tester, question)
    : [];
}
