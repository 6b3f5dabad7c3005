import type { Ending } from "../../../core/agent.js";
import { sum } from "../../../core/collections.js";
import { metricOf } from "../../../core/metrics.js";
import { episodeLabel } from "../../../core/record.js";
import { type Spend, totalSpend } from "../../../core/spend.js";
import { nameSome, plural } from "../../../core/text.js";
import { aggregate, type Estimate, valuesByGame } from "../../../scoring/statistics.js";
import type { Contrast } from "./contrast.js";
import type { Entry } from "./entries.js";
import type { FailureCounts } from "./failures.js";
import { type AdvisedHorizon, advisedHorizon, WINDOW_CAPS } from "./horizon.js";

export interface Figure extends Estimate {
  /** How many games define it. */
  games: number;
  /** A search hit its budget, so the value is only a bound. */
  bound: boolean;
}

/** The ranking metric, over the games that the played run and the `recall` run share. */
export interface Blind {
  /** The name of the `recall` run. */
  run: string;
  figure: Figure;
  played: number;
  games: { game: string; played: number; blind: number }[];
}

export type Gap = { run: string } & Pick<Contrast, "difference" | "interval" | "pValue" | "verdict">;

/** The statistics of a complete entry. */
export interface Result {
  run: string;
  mode: string;
  /** Within this kind of agent and mode. Ties share a rank, and baselines have none. */
  rank: number | null;
  /** The paired test against the result ranked just above. */
  above?: Gap;
  repeats: number;
  figures: Partial<Record<string, Figure>>;
  horizon?: AdvisedHorizon;
  blind?: Blind;
  /** This and the fields below are totals over all repeats. */
  played: number;
  won: number;
  failures?: FailureCounts;
  points: number;
  maxPoints: number;
  /** Null if no calls are recorded. */
  spend: Spend | null;
  simulatedSteps: number;
  redos: number;
  /** Warnings that the scores may be unreliable. */
  flags: string[];
}

/** Endings that may reflect the setup more than the play. */
const MISHAPS: Partial<Record<Ending, string>> = {
  "context-limit": "at the context limit",
  refusal: "in a refusal",
  "no-usable-reply": "with no usable reply",
  "agent-error": "in an error of the agent",
};

export function figureOf({ family, episodes, games }: Entry, metric: string): Figure | null {
  const values = valuesByGame(episodes, games, metric);
  const found = aggregate(values);
  if (!found) return null;
  const [min, max] = metricOf(family, metric).range;
  return {
    mean: found.mean,
    interval: found.interval && [
      Math.max(min ?? -Infinity, found.interval[0]),
      Math.min(max ?? Infinity, found.interval[1]),
    ],
    games: values.filter((game) => game.values.length > 0).length,
    bound: episodes.some(({ bounds }) => bounds.includes(metric)),
  };
}

export const usageFlags = ({ truncatedCalls, unmeteredCalls }: Spend): (string | false)[] => [
  truncatedCalls > 0 && `the server seems to have truncated the history in ${plural(truncatedCalls, "call")}`,
  unmeteredCalls > 0 && `the server reported no usage for ${plural(unmeteredCalls, "call")}`,
];

export function flagsOf({ run, family, episodes, discrepancies, servedModels }: Entry): string[] {
  const redone = episodes.filter(({ redos }) => redos > 0);
  const mishaps = Object.entries(MISHAPS).map(([mishap, how]) => {
    const count = episodes.filter(({ ending }) => ending === mishap).length;
    return count > 0 && `${plural(count, "episode")} ended ${how}`;
  });
  return [
    ...usageFlags(totalSpend(episodes)),
    discrepancies > 0 && `the recorded text differs from our replay at ${plural(discrepancies, "step")}`,
    servedModels.length > 1 && `the served model changed: ${servedModels.join(", ")}`,
    redone.length > 0 &&
      `redo replaced ${plural(sum(redone.map(({ redos }) => redos)), "attempt")}, in ${nameSome(redone.map(episodeLabel))}`,
    ...(family.flags?.(episodes, run) ?? []),
    ...mishaps,
  ].filter((flag) => flag !== false);
}

export function resultOf(entry: Entry, metrics: readonly string[]): Result {
  const { run, mode, games, episodes } = entry;
  const { repeats } = run.settings;
  const spend = totalSpend(episodes);
  const figures = metrics.map((metric) => [metric, figureOf(entry, metric)]).filter(([, figure]) => figure);
  const horizon = advisedHorizon(entry, games);
  return {
    run: run.name,
    mode,
    rank: null,
    repeats,
    figures: Object.fromEntries(figures),
    ...(horizon && { horizon }),
    played: episodes.length,
    won: episodes.filter(({ ending }) => ending === "won").length,
    ...(entry.failures && { failures: entry.failures }),
    points: sum(episodes.map(({ score }) => score)),
    maxPoints: repeats * sum(games.map(({ maxScore }) => maxScore)),
    spend: spend.calls > 0 ? spend : null,
    simulatedSteps: entry.simulatedSteps,
    redos: sum(episodes.map(({ redos }) => redos)),
    flags: [...flagsOf(entry), ...(horizon?.cappedByWindow ? [WINDOW_CAPS] : [])],
  };
}

/** Whether it is not significantly different from the result above. */
export const isClose = ({ above }: Result): boolean =>
  above !== undefined && ["within-noise", "equal", "too-few"].includes(above.verdict);
