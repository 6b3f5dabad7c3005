// Watching what goes round, until it can be foretold.
import type { FactOf, Hazard } from "../../environments/uncharted/facts.js";
import { modulo, range } from "../../environments/uncharted/laws/rows.js";
import type { Answer, Asked, Keypad } from "./answers.js";
import type { Mind, Place, Play } from "./mind.js";

/** What one of the things shows on a beat. */
type Forecast = (beat: number) => string | undefined;

/** Waits until `isEnough` holds of what each thing has shown. Gives that, and the beat on which it began. */
function* watch(
  mind: Mind,
  isEnough: (shown: readonly string[]) => boolean,
): Play<{ start: number; shown: string[][] }> {
  if (!mind.saw("watched")) yield "wait";
  const { beat: start, shows } = mind.saw("watched") as FactOf<"watched">;
  const shown = shows.map(({ at }) => [at]);
  while (!shown.every(isEnough)) {
    yield "wait";
    for (const [index, { at }] of mind.saw("watched")?.shows.entries() ?? []) shown[index]?.push(at);
  }
  return { start, shown };
}

/** For cycles that show nothing twice. */
function* learnRounds(mind: Mind): Play<Forecast[]> {
  const lengthOf = (shown: readonly string[]): number => shown.indexOf(shown[0] as string, 1);
  const { start, shown } = yield* watch(mind, (own) => lengthOf(own) > 0);
  return shown.map((own) => (beat) => own[modulo(beat - start, lengthOf(own))]);
}

function* learnRings(mind: Mind, { pattern, passes }: Extract<Hazard, { type: "rings" }>): Play<Forecast[]> {
  // Two patterns that agree for twice the longest one's length agree for ever.
  const { start, shown } = yield* watch(mind, ({ length }) => length >= 2 * pattern);
  return shown.map((own, ring) => {
    const notches = passes[ring]?.notches ?? 1;
    const at = own.map(Number);
    const moves = at.slice(1).map((notch, beat) => modulo(notch - (at[beat] as number), notches));
    const length =
      range(pattern).findIndex((less) => moves.every((move, beat) => move === moves[beat % (less + 1)])) + 1;
    const perRound = (at[length] as number) - (at[0] as number);
    return (beat) =>
      String(
        modulo(
          (at[(beat - start) % length] as number) + perRound * Math.floor((beat - start) / length),
          notches,
        ),
      );
  });
}

export function* readBeacon(mind: Mind, { place }: Keypad, { beats }: Asked<"beacon">): Play<Answer> {
  if (mind.without === "timing") return [];
  yield* mind.goTo(place);
  return (yield* learnRounds(mind)).map((forecast, window) => forecast(beats[window] as number));
}

/** Without the skill it sets off on any beat, and goes back a step when that is the end of it. */
export function* cross(
  mind: Mind,
  { lock, hazard, place }: FactOf<"crossing"> & { place: Place },
  tries: number,
): Play {
  yield* mind.goTo(place);
  if (mind.without === "timing") {
    for (let left = tries; left > 0 && !mind.opened.has(lock); left--) {
      yield "wait";
      yield `cross ${lock}`;
      if (!mind.opened.has(lock)) yield `restore ${mind.step - 1}`;
    }
    return;
  }
  const forecasts = yield* hazard.type === "rings" ? learnRings(mind, hazard) : learnRounds(mind);
  const safe = hazard.type === "rings" ? "0" : hazard.blindAt;
  const now = mind.saw("watched")?.beat ?? 0;
  let beat = now;
  while (!hazard.passes.every(({ lag }, index) => forecasts[index]?.(beat + lag) === safe)) beat++;
  if (beat > now) yield `wait until ${beat}`;
  yield `cross ${lock}`;
}
