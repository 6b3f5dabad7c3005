import { plural } from "../../../core/text.js";
import type { FactOf } from "../facts.js";
import type { Row } from "../laws/rows.js";
import type { Task } from "../laws/tasks.js";
import { inWords, listed, numbered, sentences } from "./grammar.js";

export function howToMove({ type }: Task): string {
  return {
    jugs: "Give POUR A INTO B, where A and B are the sizes of two jugs.",
    ferry: "Give CROSS WITH and then what you take, or CROSS ALONE.",
    barter: "Give TRADE and then an offer's number.",
  }[type];
}

/** How a task is done with. Each has "{lock}" in it. */
export const TASK_DONE: Record<Task["type"], string> = {
  jugs: "The jugs sink a little under their new weights, and a drawer slides out of {lock}.",
  ferry: "Everything is across. Something rattles down a chute on the far side, and {lock} takes you back.",
  barter: "The goods are whisked off the counter of {lock}, and something is slid across in their place.",
};

function goodsText(goods: readonly string[], counts: Row): string {
  return listed(goods.flatMap((good, at) => (counts[at] ? plural(counts[at], good) : []))) || "nothing";
}

const jugsText = (sizes: Row, amounts: Row): string =>
  listed(sizes.map((size, jug) => `${amounts[jug]} in the ${size}-pint jug`));

function rulesText(lock: string, task: Task): string {
  switch (task.type) {
    case "jugs":
      return `On the ${lock} stand ${inWords(task.sizes.length)} jugs. They begin with ${jugsText(task.sizes, task.start)}, and must end with ${jugsText(task.sizes, task.goal)}. A pouring goes on until one jug is empty or the other full.`;
    case "ferry": {
      const loads = task.cargo.map((name, load) => `the ${name} (${task.weights[load]})`);
      const clashes = task.clashes.map((pair) => pair.map((load) => task.cargo[load]).join(" and "));
      return `The ${lock} must bring all of these, whose weights are marked, to the far side: ${listed(loads)}. It goes only with you aboard, and bears a weight of ${task.bears} besides. These pairs must never be left together on the side where you are not: ${clashes.join("; ")}. Each crossing, either way, is a move.`;
    }
    case "barter": {
      const lot = (goods: Row): string =>
        goodsText(
          task.goods,
          task.goods.map((_, kind) => goods.filter((good) => good === kind).length),
        );
      const offers = task.offers.map(({ give, get }) => `give ${lot(give)}, get ${lot(get)}`);
      return `The ${lock} deals in ${listed(task.goods.map((good) => `${good}s`))}. It lends you ${goodsText(task.goods, task.start)}, and you must come to hold at least ${goodsText(task.goods, task.goal)}. Each offer can be taken once:${numbered(offers)}`;
    }
  }
}

export function taskText({ lock, task, moves }: FactOf<"task">): string {
  return `${rulesText(lock, task)}\nIt must be done in ${plural(moves, "move")}. ${howToMove(task)} RESET puts everything back, as often as you like.`;
}

export function positionText({ task, position, movesLeft }: FactOf<"position">): string {
  const left = `You have ${plural(movesLeft, "move")} left.`;
  if (task.type === "jugs") return `You have ${jugsText(task.sizes, position)}. ${left}`;
  if (task.type === "barter") {
    const used = position
      .slice(task.goods.length)
      .flatMap((isUsed, offer) => (isUsed ? String(offer + 1) : []));
    return sentences(
      `You hold ${goodsText(task.goods, position)}.`,
      used.length > 0 && `Offers used: ${used.join(", ")}.`,
      left,
    );
  }
  const on = (side: number): string =>
    listed(task.cargo.filter((_, load) => position[load + 1] === side)) || "nothing";
  return `You are on the ${position[0] ? "far" : "near"} side. Near side: ${on(0)}. Far side: ${on(1)}. ${left}`;
}
