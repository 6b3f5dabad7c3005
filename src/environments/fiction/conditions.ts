// The language in which a milestone is defined. docs/labelling.md describes it.
import { z } from "zod";
import type { Memory } from "../../zmachine/memory.js";

type OneOrMore<T> = T | T[];

/** A name stands for an object or a constant. */
interface Comparison {
  is?: OneOrMore<number | string>;
  atLeast?: number;
  atMost?: number;
}

export type Condition =
  | ({ global: string } & Comparison)
  | ({ table: string; index: number } & Comparison)
  | ({ object: string; property: string } & Comparison)
  | { object: string; in: OneOrMore<string> }
  | { object: string; within: OneOrMore<string> }
  | { object: string; has: string }
  | { room: OneOrMore<string> }
  | { reward: string }
  | { event: string }
  | { ran: string }
  | { milestone: number }
  | { all: Condition[] }
  | { any: Condition[] }
  | { not: Condition }
  | { ever: Condition };

const name = z.string().min(1);
const oneOrMore = <T extends z.ZodType>(item: T): z.ZodType<OneOrMore<z.output<T>>> =>
  z.union([item, z.array(item).min(1)]);
const comparison = {
  is: oneOrMore(z.union([z.int(), name])).optional(),
  atLeast: z.int().optional(),
  atMost: z.int().optional(),
};
const compares = ({ is, atLeast, atMost }: Comparison): boolean => (is ?? atLeast ?? atMost) !== undefined;
const NO_COMPARISON = "expected is, atLeast or atMost";

export const conditionSchema: z.ZodType<Condition> = z.lazy(() =>
  z.union(
    [
      z.strictObject({ global: name, ...comparison }).refine(compares, NO_COMPARISON),
      z.strictObject({ table: name, index: z.int().min(0), ...comparison }).refine(compares, NO_COMPARISON),
      z.strictObject({ object: name, property: name, ...comparison }).refine(compares, NO_COMPARISON),
      z.strictObject({ object: name, in: oneOrMore(name) }),
      z.strictObject({ object: name, within: oneOrMore(name) }),
      z.strictObject({ object: name, has: name }),
      z.strictObject({ room: oneOrMore(name) }),
      z.strictObject({ reward: name }),
      z.strictObject({ event: name.toLowerCase() }),
      z.strictObject({ ran: name }),
      z.strictObject({ milestone: z.number() }),
      z.strictObject({ all: z.array(conditionSchema).min(1) }),
      z.strictObject({ any: z.array(conditionSchema).min(1) }),
      z.strictObject({ not: conditionSchema }),
      z.strictObject({ ever: conditionSchema }),
    ],
    "this is no condition, or holds one that is not; docs/labelling.md lists the forms",
  ),
);

/** The game at the end of a command. */
export interface Evidence {
  memory: Memory;
  room: number;
  /** The routines called during the command. */
  ran: ReadonlySet<number>;
  /** The milestones reached so far. */
  reached: readonly number[];
  /** The `ever` conditions that have held on this line of play, by number. */
  held: readonly number[];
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
export type Resolve = (name: string, ...kinds: SymbolKind[]) => number;

export type Test = (evidence: Evidence) => boolean;

/** The test inside each `ever` is added to `latches`, to be tried after every command. */
export function compile(condition: Condition, resolve: Resolve, latches: Test[]): Test {
  const objects = (names: OneOrMore<string>): number[] =>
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
