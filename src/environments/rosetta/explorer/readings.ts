// The ways in which a row of words could be read, given what each word may mean.
import { groupBy } from "../../../core/collections.js";
import { type Clause, fits, SHAPES, type Slot, WORD_ORDERS } from "../language/clause.js";

/** Some slots in a row, and the word orders that put them so. */
interface Layout {
  slots: readonly Slot[];
  orders: readonly string[];
}

const LAYOUTS: readonly Layout[] = groupBy(
  SHAPES.flatMap((shape) =>
    WORD_ORDERS.map((order, index) => ({
      slots: order.filter((slot) => shape.includes(slot)),
      order: String(index),
    })),
  ),
  ({ slots }) => slots,
).map((alike) => ({ slots: alike[0].slots, orders: alike.map(({ order }) => order) }));

export const ALL_ORDERS = WORD_ORDERS.map((_, index) => String(index));

/** Stands for any trait or landmark that the player has not seen yet. */
export const UNSEEN = "(unseen)";

export interface Reading {
  clause: Clause;
  /** One for each word. */
  meanings: readonly string[];
  orders: readonly string[];
}

const isGrammar = (slot: Slot): boolean => slot === "count" || slot === "pair" || slot === "place";

/** `candidates` has the meanings that each word may have. The result is undefined if there are more than `most`. */
export function readingsOf(
  candidates: readonly (readonly string[])[],
  orders: readonly string[],
  most: number,
): Reading[] | undefined {
  const layouts = LAYOUTS.filter(({ slots }) => slots.length === candidates.length)
    .map((layout) => ({
      slots: layout.slots,
      orders: layout.orders.filter((order) => orders.includes(order)),
    }))
    .filter((layout) => layout.orders.length > 0)
    .map(({ slots, orders }) => ({
      slots,
      orders,
      choices: slots.map((slot, at) =>
        (candidates[at] ?? []).filter((meaning) =>
          meaning === UNSEEN ? !isGrammar(slot) : fits(meaning, slot, slots),
        ),
      ),
    }));
  const count = layouts.reduce(
    (total, { choices }) => total + choices.reduce((rows, { length }) => rows * length, 1),
    0,
  );
  if (count > most) return undefined;

  return layouts.flatMap(({ slots, orders, choices }) => {
    if (choices.some(({ length }) => length === 0)) return [];
    const rows = choices.reduce<string[][]>(
      (rows, meanings) => rows.flatMap((row) => meanings.map((meaning) => [...row, meaning])),
      [[]],
    );
    return rows.map((meanings) => {
      const clause: Partial<Clause> = {};
      for (const [at, slot] of slots.entries()) clause[slot] = meanings[at];
      return { clause: clause as Clause, meanings, orders };
    });
  });
}
