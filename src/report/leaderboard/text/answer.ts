// The summary sentences that open a board.
import { type Metric, metricOf } from "../../../core/metrics.js";
import { modeWords } from "../../../core/options.js";
import { capitalised, dollars, nameSome } from "../../../core/text.js";
import { EPSILON } from "../../../scoring/statistics.js";
import type { Standings } from "../model/board.js";
import { boundedWords, WINDOW_CAPS } from "../model/horizon.js";
import { BASELINE } from "../model/players.js";
import { type Ranking, type Row, resultFor, rowsOf } from "../model/ranking.js";
import type { Gap, Result } from "../model/result.js";
import { pWords, rounded } from "./wording.js";

interface Placed {
  name: string;
  result: Result;
}

/** Who leads the first ranking in each mode, whether that is significant, and who is the most cost-effective. */
export function answerOf(board: Standings): string[] {
  const rankings = board.rankings.filter(({ kind }) => kind !== BASELINE);
  const [first] = rankings;
  if (!first) return [];
  const modes = board.modes.filter((mode) => first.rows.some((row) => resultFor(row, mode)));
  const scope = (mode: string, ranking?: Ranking): string => {
    const parts = [
      board.modes.length > 1 && modeWords(board.family, mode)?.replace(/^no /, "with no "),
      ranking && rankings.length > 1 && `among ${ranking.kind} agents`,
    ].filter(Boolean);
    return parts.length > 0 ? `${capitalised(parts.join(", "))}, ` : "";
  };
  const [mode = ""] = modes;
  const allRows = rankings.flatMap(({ rows }) => rows);
  const value = valueSentence(board, placedIn(board, allRows, mode));
  return [
    ...modes.map((each) => scope(each, first) + leadSentence(board, placedIn(board, first.rows, each))),
    ...(value ? [scope(mode) + value] : []),
  ];
}

/** Best first. A name that several rows share gets its run's name added. */
function placedIn(board: Standings, rows: readonly Row[], mode: string): Placed[] {
  const names = rowsOf(board).map(({ player }) => player.name);
  return rows
    .flatMap((row) => {
      const result = resultFor(row, mode);
      const { name } = row.player;
      const shared = names.indexOf(name) !== names.lastIndexOf(name);
      if (!result) return [];
      const asides = [shared && `run ${result.run}`, result.flags.length > 0 && "flagged"].filter(Boolean);
      return { name: asides.length > 0 ? `${name} (${asides.join(", ")})` : name, result };
    })
    .sort((a, b) => (a.result.rank ?? 0) - (b.result.rank ?? 0));
}

const rankingMetric = ({ family, metrics: [name] }: Standings): Metric | undefined =>
  name === undefined ? undefined : metricOf(family, name);

const meanOf = ({ metrics: [name = ""] }: Standings, { figures }: Result): number | undefined =>
  figures[name]?.mean;

function standing(board: Standings, result: Result): string {
  const metric = rankingMetric(board);
  const mean = meanOf(board, result);
  return metric && mean !== undefined
    ? `${rounded(metric, mean)} in ${metric.label.toLowerCase()}`
    : `${result.won} of ${result.played} games won`;
}

function leadSentence(board: Standings, placed: readonly Placed[]): string {
  const [leader, next] = placed as [Placed, ...Placed[]];
  const { horizon } = leader.result;
  const reached = standing(board, leader.result);
  if (next?.result.rank === 1) {
    const tied = placed.filter(({ result }) => result.rank === 1).map(({ name }) => name);
    const how = tied.length < placed.length ? "share the lead" : "are tied";
    return `${tied.length === 2 ? tied.join(" and ") : nameSome(tied)} ${how}, with ${reached}.`;
  }
  const cap = horizon?.cappedByWindow ? `, but ${WINDOW_CAPS}` : "";
  const its = horizon ? ` Its horizon is ${boundedWords(horizon, "steps")}${cap}.` : "";
  if (!next) return `${leader.name} has ${reached}, and is the only ranked player.${its}`;
  const gap = next.result.above ? ` ${gapSentence(board, next.name, next.result.above)}` : "";
  return `${leader.name} leads, with ${reached}.${its}${gap}`;
}

function gapSentence(board: Standings, next: string, { difference, verdict, pValue }: Gap): string {
  const metric = rankingMetric(board);
  const gap = `The gap ${metric ? `of ${rounded(metric, Math.abs(difference))} ` : ""}to ${next}`;
  switch (verdict) {
    case "a-higher":
    case "b-higher":
      return `${gap} is more than noise (${pWords(pValue)}).`;
    case "within-noise":
      return `${gap} is within noise (${pWords(pValue)}).`;
    case "constant":
    case "equal":
      return `${gap} is the same every time.`;
    case "too-few":
      return `${gap} cannot be tested on so few games and repeats.`;
  }
}

/** The best ranking metric per dollar, across agents. Flagged runs are excluded, because failing early is cheap. */
function valueSentence(board: Standings, placed: readonly Placed[]): string | null {
  const metric = rankingMetric(board);
  const sound = placed.filter(({ result }) => result.flags.length === 0);
  const priced = sound.flatMap(({ name, result }) => {
    const mean = meanOf(board, result);
    const cost = result.spend?.costUsd ?? null;
    return mean === undefined || cost === null ? [] : { name, result, mean, cost: cost / result.repeats };
  });
  // Cross-multiplied, because a cost may be 0.
  const [best] = priced
    .filter(({ mean }) => mean > EPSILON)
    .sort((a, b) => b.mean * a.cost - a.mean * b.cost || b.mean - a.mean);
  if (metric?.better !== "higher" || !best || priced.length < 2 || priced.every(({ cost }) => cost === 0))
    return null;
  const limits = [
    sound.length < placed.length && "that are not flagged",
    priced.length < sound.length && "whose cost is known",
  ];
  const among = limits.some(Boolean)
    ? `, of the ${priced.length} ${limits.filter(Boolean).join(" and ")}`
    : "";
  return `${best.name} gives the most for the money${among}: ${standing(board, best.result)} for ${dollars(best.cost)}.`;
}
