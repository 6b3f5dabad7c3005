import { messageOf } from "../core/errors.js";

/** Why a turn was cut short. */
export interface Fault {
  kind: "loop" | "memory" | "stack" | "instruction" | "objects" | "other";
  /** It means nothing to a player, but runs under the first rules quote it, so its wording must stay. */
  message: string;
}

/** Thrown when a story does what the interpreter can see is wrong. */
export class Crash extends Error {
  constructor(
    readonly kind: Fault["kind"],
    message = "",
  ) {
    super(message);
  }
}

/** Addresses are checked by the views through which memory is read and written, which throw a RangeError. */
export function faultOf(error: unknown): Fault {
  const message = messageOf(error);
  if (error instanceof Crash) return { kind: error.kind, message };
  if (!(error instanceof RangeError)) return { kind: "other", message };
  return { kind: /call stack/.test(message) ? "stack" : "memory", message };
}
