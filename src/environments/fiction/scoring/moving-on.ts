// A shaft, a maze or a desert may be one room and a counter, so the surroundings do not show that the player got anywhere.
import type { Machine, MachineState } from "../../../zmachine/machine.js";
import { outcomeOf } from "../parser-errors.js";

/** A command, and the room and the story's globals after it. */
export interface Try {
  line: string;
  room: number;
  globals: string;
}

/** Each is half a kilobyte. */
export const KEPT_TRIES = 48;

const WAITS = ["wait", "z"];

/**
 * Whether a command that was tried before has set a global to a value that none of those tries left it with.
 * Clocks do that too, so what a `wait` in its place would change is passed over.
 */
export function movesOn(machine: Machine, from: MachineState, now: Try, tries: readonly Try[]): boolean {
  const earlier = tries.filter(({ line, room }) => line === now.line && room === now.room);
  if (earlier.length === 0 || WAITS.includes(now.line)) return false;
  const before = from.memory.globals();
  const changed: number[] = [];
  for (let global = 0; global < before.length; global++)
    if (now.globals.charCodeAt(global) !== before.charCodeAt(global)) changed.push(global);
  const isNew = (globals: readonly number[]): boolean =>
    earlier.every((each) => globals.some((global) => each.globals[global] !== now.globals[global]));
  if (!isNew(changed)) return false;

  const waited = machine.send(from, "wait");
  const idle = waited.state.memory.globals();
  return (
    outcomeOf(waited.text) === "played" && isNew(changed.filter((global) => idle[global] === before[global]))
  );
}
