import type { Effect } from "./domain.js";
import { type Facts, ground, holds, type Literal, setFact, type Tuple } from "./facts.js";
import type { Action, KitchenObject, Pending, Progress } from "./state.js";

/** Includes the tick of the step that starts the effect. */
export const DELAY_TICKS = 4;
export const REPETITIONS = 3;

export interface Draft {
  objects: readonly KitchenObject[];
  facts: Map<string, readonly Tuple[]>;
}

/** `active`: the action that starts the effect was just played. `passive`: time passed. */
type Update = "active" | "passive";

export function apply(draft: Draft, literals: readonly Literal[], binding: Tuple, inverse = false): void {
  for (const literal of literals) {
    setFact(draft.facts, literal.predicate, ground(literal, binding), literal.isTrue !== inverse);
  }
}

function identify(effect: Effect, binding: Tuple): string {
  const bound = (literals: readonly Literal[]): string[] =>
    literals.map(
      (literal) => `${literal.isTrue ? "" : "!"}${literal.predicate}(${ground(literal, binding)})`,
    );
  const children = effect.children.map((child) => identify(child, binding));
  return `${effect.type} ${binding[effect.param]} ${effect.created?.kind ?? ""}[${bound(effect.conditions)}][${bound(effect.fx)}][${children}]`;
}

function unstarted(effect: Effect): Progress {
  return { effect, count: 0, finished: false, children: effect.children.map(unstarted) };
}

export function begin(effect: Effect, action: Action): Pending {
  return { identity: identify(effect, action.binding), startedBy: action, progress: unstarted(effect) };
}

function create(draft: Draft, { kind, type }: { kind: string; type: string }): number {
  const number =
    1 + Math.max(0, ...draft.objects.filter((each) => each.kind === kind).map((each) => each.number));
  draft.objects = [...draft.objects, { name: kind + number, kind, number, type }];
  return draft.objects.length - 1;
}

function advance(draft: Draft, progress: Progress, binding: Tuple, update: Update): Progress {
  const { effect, finished } = progress;
  if (finished) return progress;
  const fire = (bound: Tuple): Progress[] => {
    apply(draft, effect.fx, bound);
    return progress.children.map((child) => advance(draft, child, bound, update));
  };
  const countTo = (target: number, counted: Update): Progress => {
    if (update !== counted) return progress;
    const count = progress.count + 1;
    return count < target
      ? { ...progress, count }
      : { effect, count, finished: true, children: fire(binding) };
  };

  switch (effect.type) {
    case "delayed":
      return countTo(DELAY_TICKS, "passive");
    case "repetitive":
      return countTo(REPETITIONS, "active");
    case "creation":
      return {
        ...progress,
        finished: true,
        children: fire(effect.created ? [...binding, create(draft, effect.created)] : binding),
      };
    case "conditional": {
      if (!effect.conditions.every((literal) => holds(draft.facts, literal, binding))) {
        apply(draft, effect.fx, binding, true);
        return progress;
      }
      const children = fire(binding);
      return { ...progress, children, finished: children.every((child) => child.finished) };
    }
  }
}

export function update(draft: Draft, pending: Pending, kind: Update): Pending {
  return { ...pending, progress: advance(draft, pending.progress, pending.startedBy.binding, kind) };
}

/** Whether one of the effect's timers is counting down. */
export function isRunning(facts: Facts, { effect, finished, children }: Progress, binding: Tuple): boolean {
  if (finished) return false;
  if (effect.type !== "conditional") return effect.type === "delayed";
  return (
    effect.conditions.every((literal) => holds(facts, literal, binding)) &&
    children.some((child) => isRunning(facts, child, binding))
  );
}
