import type { Memory } from "../../../zmachine/memory.js";
import { tidy } from "../commands.js";
import type { FictionGame } from "../game.js";
import { expand, readMarkers } from "../markers.js";
import type { Symbols } from "../scoring/checkpoints.js";
import type { SymbolKind } from "../scoring/conditions.js";
import { sourceSymbols } from "./resolve.js";

/** What one command changed, by source name or, without a listing, by number. */
export interface Changes {
  step: number;
  action: string;
  text: string;
  globals: string[];
  objects: string[];
  markers: string[];
  /** Routines that no earlier step called. */
  newRoutines: string[];
  routines: string[];
}

const GLOBALS = 240;

type Namer = (kind: SymbolKind, number: number) => string;

export function describeChanges(
  game: FictionGame,
  actions: readonly string[],
  firstStep: number,
  seed: number,
): Changes[] {
  const symbols = game.files.manifest.listing ? sourceSymbols(game.files) : {};
  const name = namer(symbols);
  const { machine, replacements } = game.story;
  const routines = new Set(Object.values(symbols.routines ?? {}));
  const environment = game.open({ seed });
  const known = new Set<string>();

  return actions.flatMap((action, index) => {
    const before = environment.current.machine;
    const { observation, assessment } = environment.step(action);
    const ran = new Set<string>();
    const reachedStory = !["refused", "restored", "restarted"].includes(assessment.outcome);
    const printed = reachedStory
      ? machine.send(before, tidy(action).line, {
          routines,
          called: ({ routine }) => ran.add(name("routines", routine)),
        }).text
      : "";
    const newRoutines = [...ran].filter((routine) => !known.has(routine));
    const oldRoutines = [...ran].filter((routine) => known.has(routine));
    for (const routine of ran) known.add(routine);
    if (index + 1 < firstStep) return [];

    const after = environment.current.machine.memory;
    const { events, rewards } = readMarkers(expand(printed, replacements));
    return {
      step: index + 1,
      action,
      text: observation.text,
      globals: changedGlobals(before.memory, after, symbols),
      objects: changedObjects(before.memory, after, name),
      markers: [...events.map(({ id }) => `event ${id}`), ...rewards.map(({ id }) => `reward ${id}`)],
      newRoutines,
      routines: oldRoutines,
    };
  });
}

function namer(symbols: Symbols): Namer {
  const names = new Map(
    Object.entries(symbols).flatMap(([kind, table]) =>
      Object.entries(table).map(([name, number]) => [`${kind} ${number}`, name]),
    ),
  );
  return (kind, number) => names.get(`${kind} ${number}`) ?? String(number);
}

function changedGlobals(before: Memory, after: Memory, symbols: Symbols): string[] {
  const numbered = Array.from({ length: GLOBALS }, (_, index) => [String(index), index] as const);
  return (symbols.globals ? Object.entries(symbols.globals) : numbered)
    .filter(([, index]) => before.global(index) !== after.global(index))
    .map(([name, index]) => `${name}: ${before.signedGlobal(index)} -> ${after.signedGlobal(index)}`);
}

function changedObjects(before: Memory, after: Memory, name: Namer): string[] {
  const lines: string[] = [];
  for (let object = 1; object <= after.objectCount; object++) {
    const changes: string[] = [];
    const from = before.parent(object);
    const to = after.parent(object);
    if (from !== to) changes.push(`in ${name("objects", from)} -> ${name("objects", to)}`);
    for (let attribute = 0; attribute < after.attributeCount; attribute++) {
      const has = after.hasAttribute(object, attribute);
      if (has !== before.hasAttribute(object, attribute))
        changes.push((has ? "+" : "-") + name("attributes", attribute));
    }
    const was = before.properties(object);
    for (const [property, value] of after.properties(object)) {
      if (value !== was.get(property))
        changes.push(`${name("properties", property)} ${was.get(property)} -> ${value}`);
    }
    if (changes.length > 0) lines.push(`${name("objects", object)}: ${changes.join(", ")}`);
  }
  return lines;
}
