// Sorts runs into boards, and ranks those that can fairly be ranked.
import type { MetricName } from "../../core/metrics.js";
import type { Episode, Run } from "../../core/record.js";
import { plural } from "../../core/text.js";
import { SUITES } from "../../environments/catalog.js";
import { EPSILON } from "../../scoring/statistics.js";
import { findRun, listRuns } from "../../store/runs.js";
import type { Store } from "../../store/store.js";
import { allDifferences, type Conditions, conditionsOf } from "./conditions.js";
import { type Entry, entriesOf, type Group, groupBy } from "./entries.js";
import { BASELINE, type Player, PROTOCOL, playerOf, variantOf } from "./players.js";
import { type Result, resultOf } from "./result.js";

export interface Row {
  player: Player;
  /** What tells it from the other rows. */
  variant: string[];
  /** One for each clue setting that it played. */
  results: Result[];
}

/** The rows of one kind of agent, best first. */
export interface Ranking {
  kind: string;
  rows: Row[];
}

export interface Board {
  conditions: Conditions;
  /** What keeps it apart from its suite's first board. */
  differences: string[];
  clues: boolean[];
  /** The first ranks. If there is none, the share of games won does. */
  metrics: MetricName[];
  /** End-of-episode metrics that a lower step limit has lost. */
  unavailable: MetricName[];
  /** The benchmark's protocol first, and the baselines last. */
  rankings: Ranking[];
}

export interface Unranked {
  run: string;
  player: Player;
  suite: string;
  clues: boolean;
  reason: string;
  episodes: Episode[];
}

export interface Leaderboard {
  atStep: number | null;
  boards: Board[];
  unranked: Unranked[];
}

export interface Selection {
  /** Names or ids. All runs if there are none. */
  runs?: readonly string[];
  /** Gives the figures that this step limit would have. */
  atStep?: number;
}

export function selectRuns(store: Store, names: readonly string[] = []): Run[] {
  const ids = new Set(names.map((name) => findRun(store, name).id));
  return listRuns(store).filter(({ id }) => ids.size === 0 || ids.has(id));
}

export function buildLeaderboard(store: Store, selection: Selection = {}): Leaderboard {
  const atStep = selection.atStep ?? null;
  const entries = store.read(() =>
    selectRuns(store, selection.runs).flatMap((run) => entriesOf(store, run, atStep)),
  );
  const complete = entries.filter((entry) => !whyUnranked(entry, atStep));
  const boards = groupBy(complete, conditionsOf).map(boardOf).sort(byImportance);
  for (const [first, ...rest] of groupBy(boards, ({ conditions }) => conditions.suite)) {
    for (const board of rest) board.differences = allDifferences(board.conditions, first.conditions);
  }
  const unranked = entries.flatMap((entry) => {
    const { run, suite, clues, episodes } = entry;
    const reason = whyUnranked(entry, atStep);
    return reason ? { run: run.name, player: playerOf(run), suite, clues, reason, episodes } : [];
  });
  return { atStep, boards, unranked };
}

export const rowsOf = ({ rankings }: Board): Row[] => rankings.flatMap(({ rows }) => rows);

export const resultFor = ({ results }: Row, clues: boolean): Result | undefined =>
  results.find((result) => result.clues === clues);

function whyUnranked(
  { run, maxSteps, finished, planned, episodes }: Entry,
  atStep: number | null,
): string | null {
  if (run.origin.kind === "fork") return `a fork of ${run.origin.run} at step ${run.origin.at}`;
  if (atStep && maxSteps < atStep) return `its limit of ${plural(maxSteps, "step")} is below ${atStep}`;
  // Such episodes now stay unfinished, but an older run may have them.
  const unplayed = episodes.filter(({ steps }) => steps === 0);
  if (unplayed.some(({ ending }) => ending === "context-limit"))
    return "a first prompt did not fit in the context";
  if (unplayed.length === planned && unplayed.every(({ ending }) => ending === "refusal"))
    return "every first call was refused";
  return finished < planned ? `${finished} of ${planned} finished` : null;
}

function byImportance(a: Board, b: Board): number {
  const weights = (board: Board): number[] => {
    const { suite, games, scorer, maxSteps } = board.conditions;
    const place = SUITES.includes(suite) ? SUITES.indexOf(suite) : SUITES.length;
    const protocol = board.rankings.find(({ kind }) => kind === PROTOCOL)?.rows.length ?? 0;
    return [-place, games.length, scorer, protocol, rowsOf(board).length, maxSteps];
  };
  return descending(weights(a), weights(b));
}

function descending(a: readonly number[], b: readonly number[]): number {
  return a.map((weight, index) => (b[index] ?? 0) - weight).find((gap) => gap !== 0) ?? 0;
}

function boardOf(entries: Group<Entry>): Board {
  const [first] = entries;
  const unavailable = first.metrics.filter((name) => entries.some((each) => each.unavailable.includes(name)));
  const metrics = first.metrics.filter((name) => !unavailable.includes(name));
  const place = ({ kind }: Ranking): number => Number(kind === BASELINE) - Number(kind === PROTOCOL);
  return {
    conditions: conditionsOf(first),
    differences: [],
    clues: [false, true].filter((clues) => entries.some((entry) => entry.clues === clues)),
    metrics,
    unavailable,
    rankings: groupBy(entries, ({ run }) => playerOf(run).kind)
      .map((own) => rankingOf(own, metrics))
      .sort((a, b) => place(a) - place(b) || (a.kind < b.kind ? -1 : 1)),
  };
}

/** A player's run without clues shares a row with its run with them. Any further run gets a row of its own. */
function pairUp(entries: readonly Entry[]): Group<Entry>[] {
  const rows: Group<Entry>[] = [];
  for (const own of groupBy(entries, ({ run }) => run.id)) {
    const [{ clues }] = own;
    const partner = own.length === 1 && rows.find((row) => row.length === 1 && row[0].clues !== clues);
    if (partner) partner.push(...own);
    else rows.push(own);
  }
  return rows;
}

function rankingOf(entries: Group<Entry>, metrics: readonly MetricName[]): Ranking {
  const { kind } = playerOf(entries[0].run);
  const peers = entries.map(({ run }) => playerOf(run));
  const rows = groupBy(entries, ({ run }) => playerOf(run)).flatMap((same) =>
    pairUp(same).map((own, _, { length }): Row => {
      const player = playerOf(own[0].run);
      const variant = [...variantOf(player, peers), ...(length > 1 ? [`run ${own[0].run.name}`] : [])];
      const results = own.map((entry) => resultOf(entry, metrics));
      return { player, variant, results: results.sort((a, b) => Number(a.clues) - Number(b.clues)) };
    }),
  );

  const [ranking] = metrics;
  const merit = (result: Result | undefined): number =>
    (result && (ranking ? result.figures[ranking]?.mean : result.won / result.played)) ?? -1;
  for (const result of kind === BASELINE ? [] : rows.flatMap(({ results }) => results)) {
    result.rank =
      1 + rows.filter((row) => merit(resultFor(row, result.clues)) > merit(result) + EPSILON).length;
  }
  const merits = (row: Row): number[] => [false, true].map((clues) => merit(resultFor(row, clues)));
  return { kind, rows: rows.sort((a, b) => descending(merits(a), merits(b))) };
}
