// Whether an order is meant for the room's lock or machine. A room has one at most, so it need not be named.
import type { Task } from "../laws/tasks.js";
import { entriesOf } from "../world.js";
import { isDirection } from "./actions.js";
import { answer, keyOf, trial } from "./locks.js";
import { setControls, workTask } from "./machines.js";
import { meant, mentions } from "./nouns.js";
import { panelAt } from "./senses.js";
import { findHere, isOpen, lockAt, type Reply, type Scene } from "./state.js";
import { numbersIn, type Order, withoutFillers } from "./verbs.js";

/** The words that the device here takes a row of. */
export function entriesHere(scene: Scene): readonly string[] {
  const [tester, controls, lock] = [
    findHere(scene, "tester"),
    findHere(scene, "controls"),
    findHere(scene, "lock"),
  ];
  if (tester) return tester.tester.keys;
  if (controls) return panelAt(scene, controls.lock).positions;
  return lock && !isOpen(scene, lock.lock) ? entriesOf(lockAt(scene, lock.lock)) : [];
}

/** Null if the order is about something else. */
export function useDevice(scene: Scene, order: Order): Reply | null {
  const entries = entriesHere(scene);
  // A sign may have the name of a verb.
  const { verb, words } = entries.includes(order.typed)
    ? { verb: null, words: [order.typed, ...order.words] }
    : order;
  const [first = "", ...more] = withoutFillers(words);
  if (verb === null && more.length === 0 && isDirection(first)) return null;
  const hasEntry = words.some(
    (word) => keyOf(word, entries) >= 0 || (entries.includes("0") && /^\d+$/.test(word)),
  );
  const isAnswer = hasEntry
    ? verb === null || ["enter", "put", "set", "open", "pour"].includes(verb)
    : verb === "enter" && first !== "" && !isDirection(first) && meant(scene, words).length === 0;

  const [tester, controls, lock] = [
    findHere(scene, "tester"),
    findHere(scene, "controls"),
    findHere(scene, "lock"),
  ];
  if (tester) return isAnswer ? trial(scene, tester, words) : null;
  if (controls) {
    const isForOther = meant(scene, words).some(({ role }) => role !== "controls");
    return isAnswer || ((verb === "set" || verb === "reset") && !isForOther)
      ? setControls(scene, controls, order)
      : null;
  }
  if (!lock || isOpen(scene, lock.lock)) return null;
  const { puzzle } = lockAt(scene, lock.lock);
  if (puzzle.type === "keys") return isAnswer ? answer(scene, lock, puzzle, words) : null;
  return puzzle.type === "task" && isMove(puzzle.task, order)
    ? workTask(scene, lock, puzzle.task, order)
    : null;
}

function isMove(task: Task, { verb, words }: Order): boolean {
  if (verb === "reset" || verb === ({ jugs: "pour", ferry: "cross", barter: "trade" } as const)[task.type])
    return true;
  if (verb !== null && !["take", "put", "go", "enter", "back"].includes(verb)) return false;
  if (task.type !== "ferry") return numbersIn(words).length > 0;
  return (
    mentions(words, "across over alone") ||
    ((verb === "back" || words.includes("back")) && mentions(words, task.cargo.join(" ")))
  );
}
