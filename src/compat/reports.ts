// Reports with the fields of the first release beside today's.

import type { Diagnosis } from "../core/diagnostics.js";
import type { Board, Leaderboard, Ranking, Row } from "../report/leaderboard/boards.js";
import type { Comparison, Pairing } from "../report/leaderboard/compare.js";
import { diagnosisOf, type Replay } from "../report/replay/replay.js";
import {
  type OLD_METRICS,
  type OLD_OPTIONS,
  type PublicEpisode,
  type PublicRun,
  type PublicStep,
  publicRun,
  publicStep,
  withAllClues,
  withClues,
  withOldOptions,
} from "./records.js";

/** The metrics of the first release, or any that a family declares. */
export type MetricName =
  | (typeof OLD_METRICS)[number]
  | "success"
  | "optimality"
  | "stepsToGo"
  | "repeatedTransitions"
  | "ruleViolations"
  | (string & {});

type Clued<T> = T & { clues: boolean };
type With<T, Fields> = Omit<T, keyof Fields> & Fields;

export type RowJson = With<Row, { results: Clued<Row["results"][number]>[] }>;
export type BoardJson = With<
  Board,
  {
    clues: boolean[];
    conditions: Board["conditions"] & typeof OLD_OPTIONS;
    rankings: With<Ranking, { rows: RowJson[] }>[];
  }
>;
/** `site` is the front page's path, if a site was written. */
export type LeaderboardJson = With<
  Leaderboard,
  { boards: BoardJson[]; unranked: Clued<Leaderboard["unranked"][number]>[]; site?: string }
>;

export function leaderboardJson({ atStep, boards, unranked }: Leaderboard): LeaderboardJson {
  const rowJson = (row: Row): RowJson => ({ ...row, results: row.results.map(withClues) });
  return {
    atStep,
    boards: boards.map((board) => ({
      ...withAllClues(board),
      conditions: withOldOptions(board.conditions),
      rankings: board.rankings.map(({ kind, rows }) => ({ kind, rows: rows.map(rowJson) })),
    })),
    unranked: unranked.map(withClues),
  };
}

/** The columns that the leaderboard's CSV begins with. */
export const CSV_COLUMNS = [
  ...["board", "suite", "clues", "agent", "rank", "player", "run", "notRanked"],
  ...["scorer", "maxSteps", "seed", "varySeed", "autosave", "scans", "games"],
];

export type ComparisonJson = With<
  Comparison,
  { pairings: (Pairing & { clues: { a: boolean; b: boolean } })[] }
>;

export function comparisonJson(comparison: Comparison): ComparisonJson {
  const clues = ({ modes: { a, b } }: Pairing) => ({
    a: withClues({ mode: a }).clues,
    b: withClues({ mode: b }).clues,
  });
  return {
    ...comparison,
    pairings: comparison.pairings.map((pairing) => ({ ...pairing, clues: clues(pairing) })),
  };
}

export type ReplayJson = With<
  Replay,
  { run: PublicRun; episode: PublicEpisode; steps: PublicStep[]; diagnosis: Diagnosis }
>;

export function replayJson(replay: Replay): ReplayJson {
  const { run, episode, steps } = replay;
  return {
    ...replay,
    run: publicRun(run),
    episode: withClues(episode),
    steps: steps.map(publicStep),
    diagnosis: diagnosisOf(replay),
  };
}
