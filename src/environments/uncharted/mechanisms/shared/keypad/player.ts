// A keypad asks a question, and takes the answer as one row of its keys.
import { plural } from "../../../../../core/text.js";
import { defineFact, type FactKind } from "../../../../generated/facts.js";
import { listed, ordinal, sentences } from "../../../../generated/grammar.js";
import { modulo, positionsIn, type Row, range } from "../../../../generated/rows.js";
import type { Explorer, Play, Seen, Solver } from "../../../explorer/explorer.js";

export interface Keypad<Question> {
  lock: string;
  keys: readonly string[];
  length: number;
  question: Question;
  /** The wrong answers that will jam it, if it can jam. */
  tries?: number;
  /** The name of a plate, which says how the answer must be shifted. */
  plate?: string;
}

export const defineKeypad = <Question>(
  name: string,
  questionText: (question: Question) => string,
): FactKind<Keypad<Question>> =>
  defineFact(`${name} keypad`, ({ lock, keys, length, question, tries, plate }) => {
    if (tries === 0)
      return `The ${lock} has jammed for good, and no answer will open it now. You will have to go back to an earlier step, or begin again.`;
    const closing = sentences(
      plate &&
        `The answer must then be altered as the ${plate} directs. The plate was shut away with another lock in these parts.`,
      `To answer, give ENTER and then ${["one key", "both entries on one line"][length - 1] ?? `all ${length} entries on one line`}.`,
      tries !== undefined && `It will jam after ${plural(tries, "wrong answer")}.`,
    );
    return `The ${lock} has a row of keys: ${keys.join(", ")}.\n${questionText(question)}\n${closing}`;
  });

/** A plate gives its shifts outright, or names an earlier lock whose answer gives them. */
export const plateFact = defineFact<{ name: string; shifts: Row | { lock: string; room: string } }>(
  "plate",
  ({ name, shifts }) => {
    const amounts =
      "room" in shifts
        ? `Take the amounts, entry for entry and as many as you need, from what you entered to open the ${shifts.lock} in ${shifts.room}: that lock's first key stands for 1, its second for 2, and so on`
        : `Move ${listed(shifts.map((shift, at) => `the ${ordinal(at + 1)} by ${shift}`))}`;
    return `The ${name} reads: "First work out the lock's answer. Then move each entry on along the row of keys, going round from the last key to the first. ${amounts}."`;
  },
);

export const shifted = (keys: readonly string[], answer: readonly string[], shifts: Row): string[] =>
  answer.map((key, at) => keys[modulo(keys.indexOf(key) + (shifts[at] ?? 0), keys.length)] as string);

export const asShifts = (keys: readonly string[], answer: readonly string[]): Row =>
  positionsIn(keys, answer).map((at) => at + 1);

/** An entry that is missing or undefined is not known, and will be guessed. */
export type Answer = readonly (string | undefined)[];

/**
 * `answerTo` gives the answer, or a play that finds it, and sets the explorer's reason to the grounds for it. It gives
 * null while a clue is still to be found.
 */
export function keypadSolver<Question>(
  shown: FactKind<Keypad<Question>>,
  answerTo: (explorer: Explorer, keypad: Seen<Keypad<Question>>) => Answer | Play<Answer> | null,
): Solver<Keypad<Question>> {
  function* play(explorer: Explorer, keypad: Seen<Keypad<Question>>, shifts: Row): Play {
    const { lock, keys, length, tries, place } = keypad;
    for (const _ of explorer.attempts(lock, tries)) {
      const found = answerTo(explorer, keypad) ?? [];
      const known = "next" in found ? yield* found : found;
      const answer = range(length).map((at) => known[at] ?? explorer.guess(keys));
      const entries = shifted(keys, answer, shifts);
      const grounds = range(length).every((at) => known[at])
        ? explorer.reason
        : "I cannot work it all out, and must guess.";
      explorer.reason = sentences(
        grounds,
        `So the answer to the ${lock} is ${answer.join(" ")}.`,
        shifts.length > 0 && `The ${keypad.plate} shifts that to ${entries.join(" ")}.`,
      );
      yield* explorer.typeAt(place, `enter ${entries.join(" ")}`);
      if (explorer.opened.has(lock)) explorer.notes.set(place.name, asShifts(keys, entries));
    }
  }
  return {
    shown,
    solve(explorer, keypad) {
      const plate = explorer.all(plateFact).find(({ name }) => name === keypad.plate);
      const given = keypad.plate ? plate?.shifts : [];
      const shifts = given && "room" in given ? explorer.notes.get(given.room) : given;
      return shifts && answerTo(explorer, keypad) ? play(explorer, keypad, shifts) : null;
    },
  };
}
