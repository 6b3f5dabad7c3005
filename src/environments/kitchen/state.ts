import type { Domain, Effect, Schema } from "./domain.js";
import type { Facts, Literal, Tuple } from "./facts.js";

export interface KitchenObject {
  /** Its kind and number, as in "table2". */
  name: string;
  kind: string;
  number: number;
  type: string;
}

/** A schema with objects for its parameters. */
export interface Action {
  schema: Schema;
  binding: Tuple;
  command: string;
}

export interface Progress {
  effect: Effect;
  count: number;
  finished: boolean;
  children: readonly Progress[];
}

export interface Pending {
  /** Equal for two effects that do the same to the same objects. */
  identity: string;
  startedBy: Action;
  progress: Progress;
}

/** Immutable, so a snapshot is a reference. */
export interface State {
  objects: readonly KitchenObject[];
  facts: Facts;
  pending: readonly Pending[];
}

interface GoalVariable {
  kind: string;
  maxNumber: number;
}

export interface Goal {
  description: string;
  variables: readonly GoalVariable[];
  literals: readonly Literal[];
  source: string;
}

export interface Kitchen {
  domain: Domain;
  start: State;
  goal: Goal;
}

export function nameOf(state: Pick<State, "objects">, object: number): string {
  return (state.objects[object] as KitchenObject).name;
}

export function objectsWhere(
  state: Pick<State, "objects">,
  test: (object: KitchenObject) => boolean,
): number[] {
  const found: number[] = [];
  state.objects.forEach((object, i) => {
    if (test(object)) found.push(i);
  });
  return found;
}

export function candidatesFor(state: State, { kind, maxNumber }: GoalVariable): number[] {
  return objectsWhere(state, (object) => object.kind === kind && object.number <= maxNumber);
}

function progressKey({ count, finished, children }: Progress): string {
  return `${finished ? "done" : count}(${children.map(progressKey)})`;
}

export function pendingKey(state: State): string {
  return state.pending.map(({ identity, progress }) => identity + progressKey(progress)).join();
}

/** Equal exactly for identical states of one kitchen, including timers and cuts. */
export function stateKey(state: State): string {
  const facts = Array.from(state.facts.values(), (tuples) => tuples.map((tuple) => `${tuple};`).join(""));
  return `${state.objects.map(({ name }) => name)}|${facts.join("|")}|${pendingKey(state)}`;
}
