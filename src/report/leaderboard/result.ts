import type { Ending } from "../../core/agent.js";
import type { MetricName } from "../../core/metrics.js";
import type { Episode, Spend } from "../../core/record.js";
import { plural } from "../../core/text.js";
import { type Estimate, estimate, type Interval, sum } from "../../scoring/statistics.js";
import { totalSpend } from "../../scoring/totals.js";
import { type Entry, valuesByGame } from "./entries.js";

export interface Figure extends Estimate {
  /** How many games define it. */
  games: number;
  /** It rests on a search that hit its budget. */
  bound: boolean;
}

/** A complete entry in figures. */
export interface Result {
  run: string;
  clues: boolean;
  /** Among results of this kind of agent and clue setting. Ties share a rank, and a baseline has none. */
  rank: number | null;
  repeats: number;
  figures: Partial<Record<MetricName, Figure>>;
  /** This and what follows are totals over every repeat. */
  played: number;
  won: number;
  points: number;
  maxPoints: number;
  /** Null if no call is on record: an outside agent pays for its model out of our sight. */
  spend: Spend | null;
  simulatedSteps: number;
  /** Reasons to doubt the figures. */
  flags: string[];
  episodes: Episode[];
}

/** The values that a metric can take, where they are not all those from 0 up. */
const RANGES: Partial<Record<MetricName, Interval>> = {
  progress: [0, 100],
  completion: [0, 100],
  success: [0, 100],
  optimality: [1, Infinity],
};

/** Endings that may say more about the setup than about the play. */
const MISHAPS: Partial<Record<Ending, string>> = {
  "context-limit": "at the context limit",
  refusal: "in a refusal",
  "no-usable-reply": "with no usable reply",
  "agent-error": "in an error of the agent",
};

function figureOf({ episodes, games }: Entry, metric: MetricName): Figure | null {
  const values = valuesByGame(episodes, games, metric);
  const found = estimate(values);
  if (!found) return null;
  const [min, max] = RANGES[metric] ?? [0, Infinity];
  return {
    mean: found.mean,
    interval: found.interval && [Math.max(min, found.interval[0]), Math.min(max, found.interval[1])],
    games: values.filter(({ length }) => length > 0).length,
    bound: episodes.some(({ bounds }) => bounds.includes(metric)),
  };
}

export function flagsOf({ episodes, discrepancies, servedModels }: Entry): string[] {
  const { truncatedCalls, unmeteredCalls } = totalSpend(episodes);
  const mishaps = Object.entries(MISHAPS).map(([mishap, how]) => {
    const count = episodes.filter(({ ending }) => ending === mishap).length;
    return count > 0 && `${plural(count, "episode")} ended ${how}`;
  });
  return [
    truncatedCalls > 0 &&
      `the server seems to have truncated the history in ${plural(truncatedCalls, "call")}`,
    unmeteredCalls > 0 && `the server reported no usage for ${plural(unmeteredCalls, "call")}`,
    discrepancies > 0 && `the recorded text differs from our replay at ${plural(discrepancies, "step")}`,
    servedModels.length > 1 && `the served model changed: ${servedModels.join(", ")}`,
    ...mishaps,
  ].filter((flag) => flag !== false);
}

export function resultOf(entry: Entry, metrics: readonly MetricName[]): Result {
  const { run, clues, games, episodes } = entry;
  const { repeats } = run.settings;
  const spend = totalSpend(episodes);
  const figures = metrics.map((metric) => [metric, figureOf(entry, metric)]).filter(([, figure]) => figure);
  return {
    run: run.name,
    clues,
    rank: null,
    repeats,
    figures: Object.fromEntries(figures),
    played: episodes.length,
    won: episodes.filter(({ ending }) => ending === "won").length,
    points: sum(episodes.map(({ score }) => score)),
    maxPoints: repeats * sum(games.map(({ maxScore }) => maxScore)),
    spend: spend.calls > 0 ? spend : null,
    simulatedSteps: entry.simulatedSteps,
    flags: flagsOf(entry),
    episodes,
  };
}
