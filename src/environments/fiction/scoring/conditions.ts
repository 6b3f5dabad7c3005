// The language in which a milestone is defined. docs/reference/labelling.md describes it.
import { z } from "zod";
import type { Memory } from "../../../zmachine/memory.js";

/** A name from the story's source or, for a story without one, a number. */
const symbol = z.union([z.string().min(1), z.int().min(0)]);
const text = z.string().min(1);
const oneOrMore = <T extends z.ZodType>(item: T): z.ZodUnion<[T, z.ZodArray<T>]> =>
  z.union([item, z.array(item).min(1)]);

/** A name stands for an object or a constant. */
const comparison = z.object({
  is: oneOrMore(z.union([z.int(), text])).optional(),
  atLeast: z.int().optional(),
  atMost: z.int().optional(),
});
type Comparison = z.infer<typeof comparison>;
const compares = ({ is, atLeast, atMost }: Comparison): boolean => (is ?? atLeast ?? atMost) !== undefined;
const NO_COMPARISON = "expected is, atLeast or atMost";

const SIMPLE = [
  z.strictObject({ global: symbol, ...comparison.shape }).refine(compares, NO_COMPARISON),
  z
    .strictObject({ table: symbol, index: z.int().min(0), ...comparison.shape })
    .refine(compares, NO_COMPARISON),
  z.strictObject({ object: symbol, property: symbol, ...comparison.shape }).refine(compares, NO_COMPARISON),
  z.strictObject({ object: symbol, in: oneOrMore(symbol) }),
  z.strictObject({ object: symbol, within: oneOrMore(symbol) }),
  z.strictObject({ object: symbol, has: symbol }),
  z.strictObject({ room: oneOrMore(symbol) }),
  z.strictObject({ reward: text }),
  z.strictObject({ event: text.toLowerCase() }),
  z.strictObject({ ran: text }),
  z.strictObject({ milestone: z.number() }),
  z.strictObject({ score: z.int() }),
  z.strictObject({ ending: z.literal("won") }),
] as const;

export type Condition =
  | z.infer<(typeof SIMPLE)[number]>
  | { all: Condition[] }
  | { any: Condition[] }
  | { not: Condition }
  | { ever: Condition };

export const conditionSchema: z.ZodType<Condition> = z.lazy(() =>
  z.union(
    [
      ...SIMPLE,
      z.strictObject({ all: z.array(conditionSchema).min(1) }),
      z.strictObject({ any: z.array(conditionSchema).min(1) }),
      z.strictObject({ not: conditionSchema }),
      z.strictObject({ ever: conditionSchema }),
    ],
    "this is no condition, or holds one that is not; docs/reference/labelling.md lists the forms",
  ),
);

/** The game at the end of a command. */
export interface Evidence {
  memory: Memory;
  room: number;
  /** The routines called during the command. */
  ran: ReadonlySet<number>;
  /** The milestones reached on this line of play. */
  reached: readonly number[];
  /** The `ever` conditions that have held on this line of play, by number. */
  held: readonly number[];
  score(): number;
  /** Whether the game has just ended in words of victory, or with its whole score. */
  endedWell(): boolean;
  hasReward(id: string): boolean;
  hasEvent(id: string): boolean;
}

export const SYMBOL_KINDS = [
  "globals",
  "objects",
  "attributes",
  "properties",
  "routines",
  "constants",
] as const;
export type SymbolKind = (typeof SYMBOL_KINDS)[number];

/** The number of a name of one of these kinds. */
export type Resolve = (name: string | number, ...kinds: SymbolKind[]) => number;

export type Test = (evidence: Evidence) => boolean;

/** The test inside each `ever` is added to `latches`, to be tried after every command. */
export function compile(condition: Condition, resolve: Resolve, latches: Test[]): Test {
  const objects = (names: z.infer<typeof symbol> | z.infer<typeof symbol>[]): number[] =>
    [names].flat().map((one) => resolve(one, "objects"));

  if ("all" in condition) {
    const tests = condition.all.map((part) => compile(part, resolve, latches));
    return (evidence) => tests.every((test) => test(evidence));
  }
  if ("any" in condition) {
    const tests = condition.any.map((part) => compile(part, resolve, latches));
    return (evidence) => tests.some((test) => test(evidence));
  }
  if ("not" in condition) {
    const test = compile(condition.not, resolve, latches);
    return (evidence) => !test(evidence);
  }
  if ("ever" in condition) {
    const latch = latches.push(compile(condition.ever, resolve, latches)) - 1;
    return ({ held }) => held.includes(latch);
  }
  if ("score" in condition) return (evidence) => evidence.score() >= condition.score;
  if ("ending" in condition) return (evidence) => evidence.endedWell();
  if ("reward" in condition) return (evidence) => evidence.hasReward(condition.reward);
  if ("event" in condition) return (evidence) => evidence.hasEvent(condition.event);
  if ("milestone" in condition) return ({ reached }) => reached.includes(condition.milestone);
  if ("ran" in condition) {
    const routine = resolve(condition.ran, "routines");
    return ({ ran }) => ran.has(routine);
  }
  if ("room" in condition) {
    const rooms = objects(condition.room);
    return ({ room }) => rooms.includes(room);
  }
  if ("global" in condition) {
    const global = resolve(condition.global, "globals");
    const matches = compileComparison(condition, resolve);
    return ({ memory }) => matches(memory.global(global));
  }
  if ("table" in condition) {
    const global = resolve(condition.table, "globals");
    const matches = compileComparison(condition, resolve);
    return ({ memory }) => matches(memory.word(memory.global(global) + 2 * condition.index));
  }

  const object = resolve(condition.object, "objects");
  if ("property" in condition) {
    const property = resolve(condition.property, "properties");
    const matches = compileComparison(condition, resolve);
    return ({ memory }) => matches(memory.properties(object).get(property) ?? 0);
  }
  if ("has" in condition) {
    const attribute = resolve(condition.has, "attributes");
    return ({ memory }) => memory.hasAttribute(object, attribute);
  }
  if ("in" in condition) {
    const parents = objects(condition.in);
    return ({ memory }) => parents.includes(memory.parent(object));
  }
  const ancestors = objects(condition.within);
  return ({ memory }) => ancestors.some((ancestor) => memory.isWithin(object, ancestor));
}

function compileComparison(comparison: Comparison, resolve: Resolve): (word: number) => boolean {
  const { is, atLeast = -0x8000, atMost = 0x7fff } = comparison;
  const allowed = [is ?? []]
    .flat()
    .map((value) => (typeof value === "string" ? resolve(value, "objects", "constants") : value) & 0xffff);
  return (word) => {
    const signed = (word << 16) >> 16;
    return (is === undefined || allowed.includes(word)) && signed >= atLeast && signed <= atMost;
  };
}
