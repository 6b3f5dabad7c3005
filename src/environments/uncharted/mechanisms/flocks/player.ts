import { sum } from "../../../../core/collections.js";
import { capitalised } from "../../../../core/text.js";
import { defineFact } from "../../../generated/facts.js";
import { inWords, listed, numbered } from "../../../generated/grammar.js";
import { defineKeypad, keypadSolver } from "../shared/keypad/player.js";

export const flockFact = defineFact<{ creatures: string; count: number; going: string }>(
  "flock",
  ({ creatures, count, going }) => `${capitalised(inWords(count))} ${creatures} ${going}.`,
);

export const shown = defineKeypad<{ asks: { creatures: string; rooms: string[] }[] }>(
  "flocks",
  ({ asks }) =>
    `It asks how many of each you saw when you first came to each place. Where a sum has two digits, give the last:${numbered(asks.map(({ creatures, rooms }) => `${creatures} in ${rooms.join(" plus those in ")}`))}`,
);

export const lastDigitOf = (counts: readonly number[]): string => String(sum(counts) % 10);

export const solver = keypadSolver(shown, (explorer, { question }) => {
  const asked = question.asks.map(({ creatures, rooms }) =>
    explorer
      .recalled(flockFact)
      .filter((flock) => flock.creatures === creatures && rooms.includes(flock.place.name)),
  );
  explorer.reason = `I saw ${listed(asked.flat().map(({ count, creatures, place }) => `${inWords(count)} ${creatures} in ${place.name}`))}.`;
  return asked.map((flocks, at) =>
    flocks.length === question.asks[at]?.rooms.length
      ? lastDigitOf(flocks.map(({ count }) => count))
      : undefined,
  );
});
