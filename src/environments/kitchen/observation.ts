import type { Note } from "../../core/environment.js";
import { fill } from "./domain.js";
import { isRunning } from "./effects.js";
import { tuplesOf } from "./facts.js";
import { type Action, type Kitchen, nameOf, type State } from "./state.js";

export function describe({ domain, goal }: Kitchen, state: State, actions: readonly Action[]): string {
  const blocks = state.objects.map(
    ({ type, name }) => `${type.charAt(0).toUpperCase()}${type.slice(1)} ${name}:`,
  );
  for (const [predicate, { descriptors }] of domain.predicates) {
    for (const tuple of tuplesOf(state.facts, predicate)) {
      tuple.forEach((object, position) => {
        const sentence = descriptors[position];
        if (sentence) blocks[object] += `\n${fill(sentence, (i) => nameOf(state, tuple[i] as number))}`;
      });
    }
  }
  const commands = actions.map(({ command }) => command);
  return [...blocks, ["Valid Actions:", ...commands].join("\n"), `Goal: ${goal.description}`].join("\n\n");
}

const IDLE: Note = { kind: "activity", id: "idle", description: "Agent idle" };

/** The running timers, and whether the robot just waited. */
export function activities(state: State, played: Action | null): Note[] {
  const timers = state.pending
    .filter(({ progress, startedBy }) => isRunning(state.facts, progress, startedBy.binding))
    .map(({ startedBy: { schema, binding } }): Note => {
      const description = fill(schema.activity, (i) => nameOf(state, binding[i] as number));
      return { kind: "activity", id: description.toLowerCase().replace(/\s+/g, "-"), description };
    });
  const waited = played?.schema.fx.length === 0 && played.schema.effects.length === 0;
  return waited ? [...timers, IDLE] : timers;
}
