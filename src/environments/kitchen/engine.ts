import { fill } from "./domain.js";
import { apply, begin, type Draft, update } from "./effects.js";
import { compareTuples, match } from "./facts.js";
import {
  type Action,
  candidatesFor,
  type Kitchen,
  nameOf,
  objectsWhere,
  type Pending,
  type State,
} from "./state.js";

/** In the domain's order of actions, then in object order. */
export function validActions({ domain }: Kitchen, state: State): Action[] {
  const byType = new Map(
    domain.types.map((type) => [type, objectsWhere(state, (each) => each.type === type)]),
  );
  return domain.schemas.flatMap((schema) => {
    const candidates = schema.types.map((type) => byType.get(type) ?? []);
    return match(state.facts, { literals: schema.preconditions, candidates, source: schema.source })
      .sort(compareTuples)
      .map((binding) => ({
        schema,
        binding,
        command: fill(schema.command, (i) => nameOf(state, binding[i] as number)),
      }));
  });
}

export function normalise(command: string): string {
  return command.trim().toLowerCase();
}

/** If two actions have the same wording, the first wins. */
export function findAction(actions: readonly Action[], command: string): Action | undefined {
  const wanted = normalise(command);
  return actions.find((action) => normalise(action.command) === wanted);
}

/** Plays the actions in order (one, or one for each robot) and then lets one tick pass. */
export function step({ domain }: Kitchen, state: State, ...actions: readonly Action[]): State {
  const draft: Draft = { objects: state.objects, facts: new Map(state.facts) };
  const listed = [...state.pending];
  for (const action of actions) {
    apply(draft, action.schema.fx, action.binding);
    for (const effect of action.schema.effects) {
      const fresh = begin(effect, action);
      const at = listed.findIndex(({ identity }) => identity === fresh.identity);
      listed[at < 0 ? listed.length : at] = update(draft, listed[at] ?? fresh, "active");
    }
  }

  // Robotouille removes finished effects from the list that it is iterating, so the next one misses a tick.
  const pending: Pending[] = [];
  let skip = false;
  for (const entry of listed) {
    const next: Pending = skip ? entry : update(draft, entry, "passive");
    const removed: boolean = !skip && next.progress.finished;
    if (!removed) pending.push(next);
    skip = removed && domain.skippedTick;
  }
  return { ...draft, pending };
}

export function atGoal({ goal }: Kitchen, state: State): boolean {
  const candidates = goal.variables.map((variable) => candidatesFor(state, variable));
  return match(state.facts, { literals: goal.literals, candidates, source: goal.source }, 1).length > 0;
}
