// Controls that are set, and tasks that are worked through move by move.
import { modulo, type Row, range } from "../laws/rows.js";
import { afterMove, type Objection, shortfall, type Task } from "../laws/tasks.js";
import { howToMove, TASK_DONE } from "../prose/tasks.js";
import { obstacle, release } from "./locks.js";
import { mentions } from "./nouns.js";
import { controlsFact, panelAt, positionFact, settingOf } from "./senses.js";
import { changed, type Placed, played, type Reply, refused, type Scene, said, unparsed } from "./state.js";
import { numbersIn, type Order, withoutFillers } from "./verbs.js";

/** "set levers up down up", "pull lever 2", "set levers 1 and 3 down". */
function leversAsked({ typed, words }: Order, positions: readonly string[], now: Row): Row | null {
  const given = words.flatMap((word) => (positions.includes(word) ? positions.indexOf(word) : []));
  const levers = words.includes("all") ? range(now.length) : numbersIn(words).map((number) => number - 1);
  if (levers.length === 0) return given.length === now.length ? given : null;
  if (given.length > 1 || levers.some((lever) => now[lever] === undefined)) return null;
  const wanted = given[0] ?? ["raise", "lower"].indexOf(typed);
  return now.map((at, lever) => (levers.includes(lever) ? (wanted < 0 ? 1 - at : wanted) : at));
}

const isOneControl = (word: string): boolean => word === "dial" || word === "wheel";

/** "set dials 0 2 1", "set dial 2 to 3", and "turn dial 2" for one notch. */
function dialsAsked({ words }: Order, count: number, now: Row): Row | null {
  const digits = [...words.filter((word) => /^\d+$/.test(word)).join("")].map(Number);
  const numbers = numbersIn(words);
  const isWhole = digits.length === now.length && !(numbers.length === 2 && words.some(isOneControl));
  const namesOne = !isWhole && (numbers.length === 1 || numbers.length === 2);
  const [control = 0, wanted = modulo((now[control - 1] ?? 0) + 1, count)] = numbers;
  const one = now[control - 1] === undefined ? [] : now.with(control - 1, wanted);
  const setting =
    words.includes("all") && digits.length === 1 ? now.map(() => control) : namesOne ? one : digits;
  return setting.length === now.length && setting.every((at) => at < count) ? setting : null;
}

export function setControls(scene: Scene, thing: Placed<"controls">, order: Order): Reply {
  const now = settingOf(scene, thing.lock);
  const { control, positions } = panelAt(scene, thing.lock);
  const asked =
    control === "lever" ? leversAsked(order, positions, now) : dialsAsked(order, positions.length, now);
  const setting = order.verb === "reset" ? now.map(() => 0) : asked;
  if (!setting) return unparsed(scene, "They cannot be set like that.", controlsFact(scene, thing));
  const after = changed(scene, { settings: { ...scene.state.settings, [thing.lock]: setting } });
  const { type, setting: shown } = controlsFact(after, thing);
  return played(
    after,
    said(`The ${type}s now stand at ${shown.join(" ")}. Whatever that does, it does elsewhere.`),
  );
}

const OBJECTIONS: Record<Objection, string> = {
  "nothing-moves": "Nothing would be poured.",
  "wrong-side": "You can take only what is on the side where you are.",
  "too-heavy": "That is more than it will bear.",
  clash: "That would leave two things together that must not be left.",
  used: "That offer has been used.",
  "cannot-pay": "You do not have what that offer asks for.",
};

function moveAsked(name: string, task: Task, { typed, words }: Order): Row | null {
  const numbers = numbersIn(words);
  if (task.type === "barter")
    return numbers.length === 1 && task.offers[(numbers[0] ?? 0) - 1] ? [(numbers[0] ?? 0) - 1] : null;
  if (task.type === "ferry") {
    const known = `${task.cargo.join(" ")} ${name} across over back alone empty nothing near far other side`;
    const isClear = withoutFillers(words).every((word) => mentions([word], known));
    return isClear ? task.cargo.flatMap((each, load) => (mentions(words, each) ? load : [])) : null;
  }
  const jugs = numbers.map((size) => task.sizes.indexOf(size));
  if (jugs.length !== 2 || jugs.includes(-1)) return null;
  return typed === "fill" ? jugs.reverse() : jugs;
}

export function workTask(scene: Scene, thing: Placed<"lock">, task: Task, order: Order): Reply {
  const { lock } = thing;
  const blocked = obstacle(scene, thing);
  if (blocked) return blocked;
  const { [lock]: _progress, ...others } = scene.state.progress;
  const afresh = changed(scene, { progress: others });
  if (order.verb === "reset")
    return played(afresh, said("Everything goes back to how it began."), positionFact(afresh, lock));

  const move = moveAsked(thing.name, task, order);
  if (!move) return unparsed(scene, `That is not a move that the ${thing.name} allows. ${howToMove(task)}`);
  const { position: before, movesLeft } = positionFact(scene, lock);
  const position = afterMove(task, before, move);
  if (typeof position === "string")
    return refused(scene, `${OBJECTIONS[position]} You have not used up a move.`);
  if (shortfall(task, position) === 0) return release(scene, lock, TASK_DONE[task.type]);
  if (movesLeft === 1)
    return played(
      afresh,
      said("That was the last move, and it was not enough. Everything goes back to how it began."),
      positionFact(afresh, lock),
    );
  const after = changed(scene, {
    progress: { ...others, [lock]: { position, moves: (scene.state.progress[lock]?.moves ?? 0) + 1 } },
  });
  return played(after, positionFact(after, lock));
}
