import { plural } from "../../../../core/text.js";
import { defineFact } from "../../../generated/facts.js";
import { listed } from "../../../generated/grammar.js";
import { defineKeypad, keypadSolver } from "../shared/keypad/player.js";

type Holder = { person: string; sign: string };
type Swap = { day: number; people: [string, string] };

export const holdingsFact = defineFact<{ holders: Holder[] }>(
  "holdings",
  ({ holders }) =>
    `Somewhere out of sight, a voice is reading out who was first given which badge: ${listed(holders.map(({ person, sign }) => `${person} the ${sign}`))}.`,
);

const OVERHEARD = [
  "A scrap of gossip drifts by:",
  "Someone out of sight remarks that",
  "Footsteps hurry past, and you catch the news that",
  "Two far-off voices agree that",
  "It is whispered, you cannot tell where, that",
];

export const swapFact = defineFact<Swap>(
  "swap",
  ({ day, people }) =>
    `${OVERHEARD[day % OVERHEARD.length]} on day ${day}, ${people.join(" and ")} exchanged badges.`,
);

export const shown = defineKeypad<{ people: string[]; swaps: number }>(
  "swaps",
  ({ people, swaps }) =>
    `It asks which badge each of these now holds, after all ${plural(swaps, "exchange")} that you overheard, taken in the order of their days: ${people.join(", ")}.`,
);

export function badgeOf(
  person: string,
  holders: readonly Holder[],
  swaps: readonly Swap[],
): string | undefined {
  // The badge is traced back to its first holder.
  let holder = person;
  for (const { people } of swaps.toSorted((a, b) => b.day - a.day))
    if (people.includes(holder)) holder = people[0] === holder ? people[1] : people[0];
  return holders.find((first) => first.person === holder)?.sign;
}

export const solver = keypadSolver(shown, (explorer, { question }) => {
  const holders = explorer.recalled(holdingsFact).flatMap((fact) => fact.holders);
  const swaps = explorer.recalled(swapFact);
  const traced = question.people.map((person) => {
    const sign = badgeOf(person, holders, swaps);
    return `${person} has the ${sign} that ${holders.find((first) => first.sign === sign)?.person} was given`;
  });
  explorer.reason = `Following the exchanges in the order of their days, ${listed(traced)}.`;
  return question.people.map((person) => badgeOf(person, holders, swaps));
});
