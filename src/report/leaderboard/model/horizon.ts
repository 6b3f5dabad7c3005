import type { Declaration } from "../../../core/family.js";
import { tokensIn } from "../../../core/model.js";
import type { Episode, PinnedGame, Run } from "../../../core/record.js";
import { compact, plural } from "../../../core/text.js";
import { type Bounded, type Horizon, horizonOf, type Wins } from "../../../scoring/horizon.js";

export interface AdvisedHorizon extends Horizon {
  /** The size of the player's transcript after that many steps, or after the bound if there is no estimate. */
  tokens: number | null;
  /** Most losses were at the context limit, so longer games would add no information. */
  cappedByWindow: boolean;
  /** What to run next. Only the terminal shows it. */
  advice: string | null;
}

export const HORIZON_MEANING = "The game length (par, in steps) at which a player wins half the time";
export const WINDOW_CAPS = "the context window caps its horizon";

export const TRANSCRIPT_MEANING =
  "The estimated tokens in the player's transcript after as many steps as its horizon";

export function advisedHorizon(
  {
    run,
    family,
    episodes,
    charsPerStep,
  }: { run: Run; family: Declaration; episodes: readonly Episode[]; charsPerStep: number },
  games: readonly PinnedGame[],
): AdvisedHorizon | null {
  const horizon = horizonOf(episodes, games);
  if (!horizon) return null;
  const losses = episodes.filter(({ ending }) => ending !== "won");
  const cappedByWindow = 2 * losses.filter(({ ending }) => ending === "context-limit").length > losses.length;
  const advice = cappedByWindow
    ? "To play past the window, begin a run with --agent compact, whose budget option limits the prompt's size."
    : adviceOn(horizon, run, family, games);
  const steps = horizon.estimate ?? horizon.low ?? horizon.high;
  const tokens = steps && tokensIn(steps * charsPerStep);
  return { ...horizon, tokens, cappedByWindow, advice };
}

/** Advice for when the interval extends beyond the pars played. */
function adviceOn(
  { low, high, byPar }: Horizon,
  run: Run,
  family: Declaration,
  games: readonly PinnedGame[],
): string | null {
  if (low === null && high === null) return "Play more games of each par.";
  if ((low !== null && high !== null) || !family.flagsBeyond) return null;
  const pars = byPar.map(({ par }) => par);
  const flags = family.flagsBeyond(low === null ? "below" : "above", pars);
  if (!flags)
    return low === null
      ? "There is no lower level: compare completion instead."
      : "There is no higher level.";
  const key = games.some(({ name, aliased }) => aliased || family.sealedAs?.(name))
    ? " --worlds-env VARIABLE"
    : "";
  return `Add levels with \`textquests resume ${run.name} ${flags}${key}\`.`;
}

/** As in "75" with "[52, 110]", "250" with "[140, ?]", or ">320" alone. */
export function boundedCell({ estimate, low, high }: Bounded, digits = 0): { value: string; aside?: string } {
  const shown = (value: number | null): string => value?.toFixed(digits) ?? "?";
  if (estimate !== null || (low !== null && high !== null))
    return { value: shown(estimate), aside: `[${shown(low)}, ${shown(high)}]` };
  return { value: low !== null ? `>${shown(low)}` : high !== null ? `<${shown(high)}` : "?" };
}

/** As in "75 steps (95% interval 52 to 110)" or "above 320 steps (a 95% bound)". */
export function boundedWords({ estimate, low, high }: Bounded, unit: string, digits = 0): string {
  const from = low?.toFixed(digits);
  const to = high?.toFixed(digits);
  const bound = from ? `above ${from}` : to && `below ${to}`;
  if (estimate === null) {
    if (from && to) return `between ${from} and ${to} ${unit} (95% interval)`;
    return bound ? `${bound} ${unit} (a 95% bound)` : "not determined by these games";
  }
  const open = bound ? `${bound}, with no ${from ? "upper" : "lower"} end` : "open at both ends";
  return `${estimate.toFixed(digits)} ${unit} (95% interval ${from && to ? `${from} to ${to}` : open})`;
}

/** As in "6.1K", or ">24K" beside a bound. */
export function transcriptCell({ tokens, estimate, low }: AdvisedHorizon): string {
  if (tokens === null) return "?";
  return `${estimate !== null ? "" : low !== null ? ">" : "<"}${compact(tokens)}`;
}

export function horizonWords(horizon: AdvisedHorizon): string {
  const { tokens, cappedByWindow, advice } = horizon;
  const size = tokens === null ? "" : `, or ${transcriptCell(horizon)} tokens of transcript`;
  const cap = cappedByWindow ? `, but ${WINDOW_CAPS}` : "";
  return `${boundedWords(horizon, "steps")}${size}${cap}.${advice ? ` ${advice}` : ""}`;
}

export const winsWords = ({ won, played }: Wins): string => `${won}/${played}`;

/** The pars, then a row of wins for each label. */
export function winsByParRows(horizons: Record<string, Horizon>): string[][] {
  const pars = Object.values(horizons)[0]?.byPar.map(({ par }) => String(par)) ?? [];
  const wins = Object.entries(horizons).map(([label, { byPar }]) => [label, ...byPar.map(winsWords)]);
  return [["Par", ...pars], ...wins];
}

/** Under a limit below this many pars, a slightly slow player runs out of steps. */
const TIGHT_LIMIT_PARS = 2;

export function tightLimitNote(horizon: Horizon | null | undefined, maxSteps: number): string | false {
  const par = horizon?.byPar.find((each) => maxSteps < TIGHT_LIMIT_PARS * each.par)?.par;
  return (
    par !== undefined &&
    `A limit of ${plural(maxSteps, "step")} is tight for a par of ${par} or more, which can shorten a horizon.`
  );
}
