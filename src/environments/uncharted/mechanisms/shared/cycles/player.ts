// Things that go round in cycles, and must be watched before they can be foretold.
import { defineFact } from "../../../../generated/facts.js";
import { listed } from "../../../../generated/grammar.js";
import { modulo } from "../../../../generated/rows.js";
import type { Explorer, Play } from "../../../explorer/explorer.js";

export const beatFact = defineFact<{
  lock: string;
  beat: number;
  verb: string;
  shows: { name: string; at: string }[];
}>(
  "beat",
  ({ lock, beat, verb, shows }) =>
    `Beat ${beat}, at the ${lock}: ${listed(shows.map(({ name, at }) => `${name} ${verb} ${at}`))}.`,
);

/** Gives what one of the things shows on a beat. */
export type Forecast = (beat: number) => string | undefined;

/** Waits until it has seen enough of each thing. It gives what each showed, and the beat on which it began. */
export function* watch(
  explorer: Explorer,
  isEnough: (shown: readonly string[]) => boolean,
): Play<{ start: number; shown: string[][] }> {
  explorer.reason = "I have not yet seen every cycle repeat, so I keep watching.";
  if (!explorer.saw(beatFact)) yield "wait";
  const { beat: start = 0, shows = [] } = explorer.saw(beatFact) ?? {};
  const shown = shows.map(({ at }) => [at]);
  while (!shown.every(isEnough)) {
    yield "wait";
    for (const [index, { at }] of explorer.saw(beatFact)?.shows.entries() ?? []) shown[index]?.push(at);
  }
  return { start, shown };
}

/** Learns cycles that show nothing twice, by waiting for each to come back to where it began. */
export function* learnRounds(explorer: Explorer): Play<Forecast[]> {
  const lengthOf = (shown: readonly string[]): number => shown.indexOf(shown[0] as string, 1);
  const { start, shown } = yield* watch(explorer, (own) => lengthOf(own) > 0);
  explorer.reason = `The cycles repeat every ${listed(shown.map((own) => String(lengthOf(own))))} beats.`;
  return shown.map((own) => (beat) => own[modulo(beat - start, lengthOf(own))]);
}
