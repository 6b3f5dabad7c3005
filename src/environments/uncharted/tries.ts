// A player has a few tries at each lock, which no restore gives back. So guessing is slow, and earns no credit.
import { Map as FixedMap } from "immutable";
import { plural } from "../../core/text.js";
import type { Lock } from "./world.js";

export const TRIES = 3;
/** Once the tries are used, a lock rests this much longer after each failure. */
const REST_STEPS = 10;

export const TRIES_RULE = `You have ${TRIES} tries at each lock, and restoring gives none back. A wrong answer or a death uses one. So does a full count of moves at a lock that limits them, or a long wander in a maze. After that, the lock rests for ${REST_STEPS} steps, then ${2 * REST_STEPS} and so on at each failure, and opening it lets you go on but does not count as solving it.`;

export interface Attempts {
  /** The answers and moves that have failed. */
  failures: number;
  /** The whole tries that those come to. */
  used: number;
  /** The last step on which the lock does nothing. */
  restsUntil: number;
}

/** By puzzle, which is the same object in every view of a lock. */
export type Tries = FixedMap<Lock["puzzle"], Attempts>;

export const NO_TRIES: Tries = FixedMap();

export const attemptsAt = (tries: Tries, { puzzle }: Lock): Attempts =>
  tries.get(puzzle) ?? { failures: 0, used: 0, restsUntil: 0 };

export function afterFailure(before: Attempts, movesPerTry: number, step: number): Attempts {
  const failures = before.failures + 1;
  const used = Math.floor(failures / movesPerTry);
  const rest = used > before.used ? REST_STEPS * Math.max(0, used - TRIES + 1) : 0;
  return { failures, used, restsUntil: step + rest };
}

export const restNotice = ({ name }: Lock, steps: number): string =>
  steps === 0
    ? `The ${name} can be tried again from the next step.`
    : `The ${name} will do nothing for the next ${plural(steps, "step")}.`;

export function triesNotice(lock: Lock, { failures, used, restsUntil }: Attempts, step: number): string {
  if (used >= TRIES) return `You have used all your tries. ${restNotice(lock, restsUntil - step)}`;
  const rate = failures > used ? ` Every ${failures / used} moves here use one.` : "";
  return `You have used ${used} of your ${TRIES} tries at the ${lock.name}.${rate}`;
}
