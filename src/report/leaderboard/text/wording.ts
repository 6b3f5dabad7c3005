// A board's labels and notes, shared by every format.

import { groupBy } from "../../../core/collections.js";
import { type Metric, metricOf } from "../../../core/metrics.js";
import { modeWords } from "../../../core/options.js";
import { capitalised, nameSome } from "../../../core/text.js";
import { MIN_VALUES } from "../../../scoring/statistics.js";
import type { Board, Leaderboard, Standings } from "../model/board.js";
import { limitsSentence, rulesOf } from "../model/conditions.js";
import type { FamilyData } from "../model/entries.js";
import { HORIZON_MEANING, tightLimitNote } from "../model/horizon.js";
import { BASELINE } from "../model/players.js";
import { type Row, resultsOn, rowsOf } from "../model/ranking.js";
import { isClose } from "../model/result.js";
import { aboutAgent, aboutBoard } from "./about.js";

/** A table with rows of its own. The first row is the header. */
export interface TextTable {
  heading: string;
  rows: string[][];
  /** How many leading columns are text. */
  textColumns: number;
  notes: string[];
}

export const NO_RUNS = "There are no runs to rank. `textquests run` makes one.";

export function kindLabel(kind: string): string {
  if (kind === BASELINE) return "Baselines (no model, not ranked)";
  const about = aboutAgent(kind)?.words;
  return `Agent: ${kind}${about ? ` (${about})` : ""}`;
}

export function rowLabel({ player, variant }: Pick<Row, "player" | "variant">): string {
  const details = [...variant, ...player.marks];
  return details.length > 0 ? `${player.name} (${details.join(", ")})` : player.name;
}

export const rounded = ({ digits }: Metric, value: number): string => value.toFixed(digits);

/** An extra digit near 0.05, so that rounding does not hide which side it is on. */
export function pValueText(p: number | null): string {
  if (p === null) return "-";
  return p < 0.001 ? "<0.001" : p.toFixed(p >= 0.1 ? 2 : Math.abs(p - 0.05) < 0.001 ? 4 : 3);
}

export const pWords = (p: number | null): string => `p = ${pValueText(p)}`.replace("= <", "< ");

/** Marks a rank that is not significantly different from the one above. */
export const CLOSE_MARK = "≈";

export function unavailableNote(family: FamilyData, metrics: readonly string[], atStep: number): string {
  const labels = metrics.map((name) => metricOf(family, name)).map(({ group, label }) => group ?? label);
  const names = [...new Set(labels)].join(", ").toLowerCase();
  return `Some episodes went on past step ${atStep}, so these end-of-episode metrics are unavailable: ${names}.`;
}

/** The lines under a board's title. */
export function preamble(board: Standings): string[] {
  const { family, conditions, differences, modes, metrics, unavailable } = board;
  const rules = [...rulesOf(conditions, family), modes.length === 1 && modeWords(family, modes[0] ?? "")]
    .filter(Boolean)
    .join(", ");
  return [
    aboutBoard(conditions).words,
    [`${capitalised(rules)}.`, limitsSentence(conditions)].filter(Boolean).join(" "),
    differences.length > 0 &&
      (conditions.blind
        ? "This board is separate because the players saw none of the games' replies."
        : `This board is separate from the first ${conditions.suite} board because it has ${differences.join("; ")}.`),
    board.rankings.filter(({ kind }) => kind !== BASELINE).length > 1 &&
      "Each kind of agent is ranked separately, because each gives a model different help.",
    tightLimitNote(rowsOf(board)[0]?.results[0]?.horizon, conditions.maxSteps),
    unavailable.length > 0 && unavailableNote(family, unavailable, conditions.maxSteps),
    metrics.length === 0 && "Players are ranked by games won.",
  ].filter((line) => line !== false);
}

export const isFlagged = ({ results }: Row): boolean => results.some(({ flags }) => flags.length > 0);

export function flagNotes(board: Board): string[] {
  return rowsOf(board).flatMap(({ player, results }) =>
    results
      .filter(({ flags }) => flags.length > 0)
      .map(
        ({ run, mode, flags }) =>
          `${player.name} (run ${run}${mode && `, with ${mode}`}): ${flags.join("; ")}.`,
      ),
  );
}

/** What to run next for each player whose horizon is only bounded. */
export function adviceNotes(board: Board): string[] {
  const advised = resultsOn(board).flatMap(({ run, horizon }) =>
    horizon?.advice ? { run, advice: horizon.advice } : [],
  );
  return groupBy(advised, ({ advice }) => advice).map(
    (own) => `Horizon of ${nameSome([...new Set(own.map(({ run }) => run))])}: ${own[0].advice}`,
  );
}

/** Explains only the notation that these boards use. */
export function legend({ boards, atStep }: Leaderboard): string[] {
  const results = boards.flatMap(resultsOn);
  const figures = results.flatMap((result) => Object.values(result.figures));
  const partial = boards.some((board) =>
    resultsOn(board)
      .flatMap((result) => [...Object.values(result.figures), result.blind?.figure])
      .some((figure) => figure && figure.games < board.conditions.games.length),
  );
  return [
    atStep !== null && `Metrics, wins and cost are as of step ${atStep}.`,
    figures.length > 0 &&
      `[low, high] is a 95% interval over games, or over a single game's repeats. It needs ${MIN_VALUES} or more values, not all equal.`,
    boards.some(({ clusters, conditions }) => clusters > 1 && clusters < conditions.games.length) &&
      "Similar games, such as the layouts of one kitchen task, count as one sample in an interval.",
    results.some(isClose) &&
      `${CLOSE_MARK} marks a rank that is not significantly different from the one above, by the paired test of \`textquests compare\`.`,
    results.some(({ horizon }) => horizon) &&
      `The horizon is ${HORIZON_MEANING.replace("The", "the")}, and the transcript is its estimated size in tokens. > and < mark a bound, and ? a value that these games cannot determine.`,
    results.some(({ blind }) => blind) &&
      "A blind score comes from commands that the model wrote without seeing the game. It is a lower bound on memorisation.",
    partial && "n is the number of games in which a metric is defined.",
    figures.some((figure) => figure?.bound) &&
      "(bound) means that the search for the shortest plan hit its budget.",
    results.some(({ repeats }) => repeats > 1) && "Points, tokens, cost and simulated steps are per repeat.",
  ].filter((line) => line !== false);
}
