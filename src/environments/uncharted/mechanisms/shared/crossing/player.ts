// A crossing leads past things that go round in cycles. To set off on the wrong beat is death.
import { defineFact, type FactKind } from "../../../../generated/facts.js";
import { listed } from "../../../../generated/grammar.js";
import type { Explorer, Play, Solver } from "../../../explorer/explorer.js";
import { beatFact, type Forecast } from "../cycles/player.js";

/** Each thing is passed `lag` beats after the player sets off. */
export type Hazard = { passes: { name: string; lag: number }[] };

export interface CrossingRules<Own> {
  shown: FactKind<{ lock: string; hazard: Own & Hazard }>;
  /** Gives what a thing must show while it is passed. */
  safeAt(hazard: Own): string;
}

export const defineCrossing = <Own>(
  name: string,
  hazardText: (lock: string, hazard: Own) => string,
): CrossingRules<Own>["shown"] =>
  defineFact(name, ({ lock, hazard }) => {
    const passing = listed(hazard.passes.map((each) => `${each.name} on beat B+${each.lag}`));
    return `${hazardText(lock, hazard)} If you set off on beat B, you pass ${passing}.\nGive CROSS to set off, on the beat last shown. WAIT lets one beat go by. WAIT UNTIL N waits for beat N, however far off, in one step.`;
  });

/** Finds the first beat from `now` on which to set off. */
export function safeBeat({ passes }: Hazard, safe: string, forecasts: Forecast[], now: number): number {
  let beat = now;
  while (!passes.every(({ lag }, index) => forecasts[index]?.(beat + lag) === safe)) beat++;
  return beat;
}

export const commandsToCross = (lock: string, now: number, beat: number): string[] =>
  beat > now ? [`wait until ${beat}`, `cross ${lock}`] : [`cross ${lock}`];

/** Without the skill, it sets off on any beat, and restores when that kills it. */
export const crossingSolver = <Own>(
  { shown, safeAt }: CrossingRules<Own>,
  learn: (explorer: Explorer, hazard: Own) => Play<Forecast[]>,
): Solver<{ lock: string; hazard: Own & Hazard }> => ({
  shown,
  *solve(explorer, { lock, hazard, place }) {
    explorer.reason = `I want to cross the ${lock}.`;
    yield* explorer.goTo(place);
    if (explorer.without === "timing") {
      for (const _ of explorer.attempts(lock)) {
        yield* ["wait", `cross ${lock}`];
        if (!explorer.opened.has(lock)) yield `restore ${explorer.step - 1}`;
      }
      return;
    }
    const forecasts = yield* learn(explorer, hazard);
    const now = explorer.saw(beatFact)?.beat ?? 0;
    const beat = safeBeat(hazard, safeAt(hazard), forecasts, now);
    explorer.reason += ` So the next safe beat on which to set off is ${beat}.`;
    yield* commandsToCross(lock, now, beat);
  },
});
