import { sum } from "../../../../core/collections.js";
import { capitalised } from "../../../../core/text.js";
import { defineFact } from "../../../generated/facts.js";
import { inWords, numbered } from "../../../generated/grammar.js";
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

export const solver = keypadSolver(shown, (explorer, { question }) =>
  question.asks.map(({ creatures, rooms }) => {
    const seen = explorer.recalled(flockFact).filter(({ place }) => rooms.includes(place.name));
    const counts = seen.flatMap((flock) => (flock.creatures === creatures ? flock.count : []));
    return counts.length === rooms.length ? lastDigitOf(counts) : undefined;
  }),
);
