import type { Machine, MachineState } from "../../zmachine/machine.js";

/** A machine state is up to 40 KB. Keeping one in this many, and replaying the rest, keeps an episode small. */
const KEEP_EVERY = 128;

/** A way back to a machine state: the state itself, or the line that leads to it from another save. */
export type Save = { state: MachineState } | { from: Save; line: string; distance: number };

export function saveAfter(from: Save, line: string, state: MachineState): Save {
  const distance = "state" in from ? 1 : from.distance + 1;
  return distance < KEEP_EVERY && state.request ? { from, line, distance } : { state };
}

export function load(machine: Machine, save: Save): MachineState {
  return "state" in save ? save.state : machine.send(load(machine, save.from), save.line).state;
}
