// A person must be able to open every lock with pencil and paper. This counts the cases that a plain method goes through.
import { expect, it } from "vitest";
import { problemIn } from "../../../scripts/bench/uncharted-players.js";
import { groupBy, sum } from "../../../src/core/collections.js";
import { allMultisets, allPermutations, allRows, range } from "../../../src/environments/generated/rows.js";
import { FEATURES } from "../../../src/environments/uncharted/mechanisms/judge/rules.js";
import { testOf } from "../../../src/environments/uncharted/mechanisms/shared/claims/player.js";
import { tellsOf } from "../../../src/environments/uncharted/mechanisms/shared/claims/world.js";
import { positionsOf } from "../../../src/environments/uncharted/mechanisms/shared/task/player.js";
import { worldAt } from "./support.js";

const MOST_CASES = 130;

const positions = (lock) => [...positionsOf(problemIn(lock), lock.puzzle.answer.length)].length;
const cycles = ({ puzzle }) => sum(puzzle.cycles.map(({ shows }) => shows.length));
/** One control is settled at a time. */
const notches = ({ puzzle }) => puzzle.answer.length * puzzle.positions.length;
const sources = (lock, { things }) =>
  things.filter((thing) => tellsOf(lock, thing)).map(({ tells }) => tells.claims);

/** The rows that fit the three most telling claims are written out, and the other claims strike them off. */
const rowsLeft = (enumeration) => (lock, region) => {
  const { keys, answers } = lock.puzzle;
  const tests = sources(lock, region)
    .flat()
    .map((claim) => testOf(claim, keys));
  const narrowed = (rows) => tests.map((test) => rows.filter(test)).sort((a, b) => a.length - b.length)[0];
  return range(3).reduce(narrowed, enumeration(keys.length, answers[0].length)).length;
};

/** The other mechanisms are read off a map or a record, with no search. */
const CASES = {
  jugs: positions,
  ferry: positions,
  barter: positions,
  sentries: cycles,
  rings: cycles,
  beacon: cycles,
  lamps: notches,
  wheels: notches,
  pipes: ({ puzzle }) => 2 ** puzzle.answer.length,
  order: rowsLeft(allPermutations),
  guesses: rowsLeft(allRows),
  liars: ({ puzzle: { question } }) =>
    allPermutations(question.sources, question.liars).filter((row) =>
      row.every((each, at) => at === 0 || each > row[at - 1]),
    ).length * question.sources,
  judge: () => 2 * FEATURES.length,
  // The catalyst and what it doubles may be tried first.
  mixture: ({ puzzle }) => allMultisets(puzzle.keys.length - 1, puzzle.answers[0].length).length,
};

const locks = [3, 4, 5, 6, 7]
  .flatMap((level) => range(level < 6 ? 20 : 6).flatMap((seed) => worldAt(level, seed).regions))
  .flatMap((region) => region.locks.map((lock) => ({ lock, region })));

it.each(Object.keys(CASES))("%s takes about a hundred cases at most", (name) => {
  const own = groupBy(locks, ({ lock }) => lock.mechanism).find(([{ lock }]) => lock.mechanism === name);
  expect(Math.max(...own.map(({ lock, region }) => CASES[name](lock, region)))).toBeLessThanOrEqual(
    MOST_CASES,
  );
});

it("has wheels that can be set one at a time", () => {
  for (const { lock } of locks.filter((each) => each.lock.mechanism === "wheels")) {
    let { effects } = lock.puzzle.wiring;
    const isAloneOnANeedle = (wheel) =>
      wheel.some(
        (amount, needle) => amount > 0 && effects.every((other) => other === wheel || other[needle] === 0),
      );
    while (effects.some(isAloneOnANeedle)) effects = effects.filter((wheel) => !isAloneOnANeedle(wheel));
    expect(effects).toEqual([]);
  }
});
