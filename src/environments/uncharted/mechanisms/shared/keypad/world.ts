// How a keypad plays. Under the first rules it can jam, and its state is the number of wrong answers that it has had.
import { type Fact, type FactKind, said } from "../../../../generated/facts.js";
import { type Row, sameRow, spelled } from "../../../../generated/rows.js";
import type { Effect, LockInPlay } from "../../../engine/scene.js";
import { opening, played, refused, wrongAnswer } from "../../../engine/scene.js";
import type { LockDraft, RegionBuilder } from "../../../generate/region-builder.js";
import type { Mechanism } from "../../../mechanism.js";
import { TRIES } from "../../../tries.js";
import { hasFirstRules, type Lock, type Thing } from "../../../world.js";
import { inputIn, isNumeric, rowIn } from "../entries.js";
import { asShifts, type Keypad, plateFact, shifted } from "./player.js";

export interface Code<Question> {
  keys: readonly string[];
  question: Question;
  /** Any of these opens it. */
  answers: string[][];
  plate?: string;
}

export interface KeypadOptions {
  /** The order of the entries does not matter. Answers are kept in the order of the keys. */
  isUnordered?: boolean;
  /** Its answer is never shifted by a plate. */
  noPlate?: boolean;
}

export interface KeypadDesign<Question, Extra = unknown> extends KeypadOptions {
  shown: FactKind<Keypad<Question>>;
  generate(builder: RegionBuilder, draft: LockDraft): Code<Question> & Extra;
  uses?(lock: Lock<Code<Question>>, thing: Thing): boolean;
}

/** These are the answers that a later lock's plate may borrow as its shifts. */
const lendable = new WeakMap<Lock, { shifts: Row; from: { lock: string; room: string } }>();

/** Hides a plate in an earlier lock, and shifts the answers as the plate says. */
function addPlate(builder: RegionBuilder, lock: Lock<Code<unknown>>, { index, material }: LockDraft): void {
  const { dice } = builder;
  const { keys, answers } = lock.puzzle;
  const [length, holder] = [answers[0]?.length ?? 0, dice.below(index)];
  // A player who has the plate has opened these, and has answered those that have no short cut.
  const opened = builder.earlier.slice(-2).flatMap(({ region }) => region.locks);
  const lenders = [...opened, builder.region.locks[holder] as Lock]
    .flatMap((each) => (!each.shortCut && lendable.get(each)) || [])
    .filter(({ shifts }) => shifts.length >= length);
  const lender = lenders.length > 0 && dice.chance(70) ? dice.pick(lenders) : undefined;
  const shifts = lender?.shifts ?? dice.row(keys.length - 1, length).map((shift) => shift + 1);
  const name = `${material} plate`;
  const tells = plateFact({ name, shifts: lender?.from ?? shifts });
  builder.hide(lock, holder, name, { role: "source", person: false, tells });
  lock.puzzle.plate = name;
  lock.puzzle.answers = answers.map((answer) => shifted(keys, answer, shifts));
}

export function keypad<Question, Extra = unknown>(
  design: KeypadDesign<Question, Extra>,
): Mechanism<Code<Question> & Extra, number> {
  type InPlay = LockInPlay<Code<Question>, number>;

  function view({ name, puzzle: { keys, question, answers, plate }, state, scene }: InPlay): Fact {
    const length = answers[0]?.length ?? 0;
    const tries = hasFirstRules(scene.world) ? TRIES - state : undefined;
    return design.shown({ lock: name, keys, question, length, tries, plate });
  }

  function answer(lock: InPlay, row: Row): Effect<number> {
    const { keys, answers } = lock.puzzle;
    const length = answers[0]?.length ?? 0;
    if (row.length !== length)
      return refused(
        `The ${lock.name} takes its whole answer at once, and that has ${length === 1 ? "one entry" : `${length} entries`}, not ${row.length}. You have not used up a try.`,
      );
    const given = spelled(keys, design.isUnordered ? row.toSorted((a, b) => a - b) : row);
    if (answers.some((right) => sameRow(right, given))) return { ...opening(), state: 0 };
    if (!hasFirstRules(lock.scene.world)) return { ...played(wrongAnswer(lock)), fails: true };
    const state = lock.state + 1;
    const left = TRIES - state;
    const warning = left === 1 ? "One more wrong answer will jam it." : `It will stand ${left} more tries.`;
    const sequel = left > 0 ? said(warning) : view({ ...lock, state });
    return { ...played(wrongAnswer(lock), sequel), state, fails: true };
  }

  return {
    generate(builder, draft) {
      const code = design.generate(builder, draft);
      return { type: "keys", ...code, question: { type: draft.mechanism, ...code.question } };
    },
    link(builder, lock, draft) {
      const wantsPlate = draft.index > 0 && builder.dice.chance(builder.byDepth([0, 0, 0, 20, 40, 60, 60]));
      if (wantsPlate && !design.noPlate) addPlate(builder, lock, draft);
      const { keys, answers } = lock.puzzle;
      // With digits for keys, a plate's "the first key stands for 1" would be a trap.
      if (design.isUnordered || isNumeric(keys)) return;
      const from = { lock: lock.name, room: builder.room(lock.room).name };
      lendable.set(lock, { shifts: asShifts(keys, answers[0] ?? []), from });
    },
    uses: (lock, thing) => thing.name === lock.puzzle.plate || !!design.uses?.(lock, thing),
    examine: (lock) => [view(lock)],
    entries: ({ puzzle }) => puzzle.keys,
    open: (lock) => ({ outcome: lock.state < TRIES ? "played" : "refused", facts: [view(lock)] }),
    obey(lock, command, thing) {
      const words = inputIn(lock.scene, command, lock.puzzle.keys);
      if (!words) return null;
      if (lock.state >= TRIES) return { outcome: "refused", facts: [view(lock)] };
      const row = rowIn(words, lock.puzzle.keys, thing);
      return Array.isArray(row) ? answer(lock, row) : row;
    },
    solution: ({ puzzle }) => [`enter ${puzzle.answers[0]?.join(" ")}`],
  };
}
