// Sorts runs into boards, and ranks those that can fairly be ranked.
import { type Group, groupBy } from "../../core/collections.js";
import { plural } from "../../core/text.js";
import { SUITES } from "../../environments/catalog.js";
import { blindFor, isRecall } from "./blind.js";
import { allDifferences, type Conditions, conditionsOf, joined, titleOf, titlesOf } from "./conditions.js";
import { type Entry, type FamilyData, familyData } from "./entries.js";
import { type MetricGroup, metricGroups, ungrouped } from "./groups.js";
import { BASELINE, type Player, PROTOCOL, playerOf } from "./players.js";
import { descending, type Ranking, type Row, rankingOf } from "./ranking.js";
import { type Result, resultOf } from "./result.js";

export { type Ranking, type Row, resultFor } from "./ranking.js";

export interface Board {
  /** No other board has it. */
  title: string;
  family: FamilyData;
  conditions: Conditions;
  /** What keeps it apart from its suite's first board. */
  differences: string[];
  modes: string[];
  /** The first ranks. If there is none, the share of games won does. */
  metrics: string[];
  /** The metrics that are shown apart, under headings. */
  groups: MetricGroup[];
  /** End-of-episode metrics that a lower step limit has lost. */
  unavailable: string[];
  /** How many clusters its games make. */
  clusters: number;
  /** The benchmark's protocol first, and the baselines last. */
  rankings: Ranking[];
}

export interface Unranked {
  run: string;
  player: Player;
  suite: string;
  mode: string;
  reason: string;
}

export interface Leaderboard {
  atStep: number | null;
  boards: Board[];
  unranked: Unranked[];
}

export function buildLeaderboard(entries: readonly Entry[], atStep: number | null = null): Leaderboard {
  const complete = entries.filter((entry) => !whyUnranked(entry, atStep));
  const recalls = complete.filter(({ run }) => isRecall(run));
  const boards = groupBy(complete, ({ suite }) => suite)
    .flatMap(comparable)
    .map((group) => boardOf(group, recalls))
    .sort(byImportance);
  for (const own of groupBy(boards, ({ conditions }) => conditions.suite)) {
    const [first] = own;
    const titles = titlesOf(
      own.map(({ conditions }) => conditions),
      first.family,
    );
    own.forEach((board, index) => {
      board.title = titles[index] ?? board.title;
      board.differences = allDifferences(board.conditions, first.conditions, board.family);
    });
  }
  const unranked = entries.flatMap((entry) => {
    const { run, suite, mode } = entry;
    const reason = whyUnranked(entry, atStep);
    return reason ? { run: run.name, player: playerOf(run), suite, mode, reason } : [];
  });
  return { atStep, boards, unranked };
}

export const rowsOf = ({ rankings }: Board): Row[] => rankings.flatMap(({ rows }) => rows);

function whyUnranked(
  { run, games, maxSteps, finished, planned, episodes }: Entry,
  atStep: number | null,
): string | null {
  if (run.origin.kind === "fork") return `a fork of ${run.origin.run} at step ${run.origin.at}`;
  if (atStep && games.some(({ moveLimit }) => maxSteps < Math.min(atStep, moveLimit ?? Infinity)))
    return `its limit of ${plural(maxSteps, "step")} is below ${atStep}`;
  // Such episodes now stay unfinished, but an older run may have them.
  const unplayed = episodes.filter(({ steps }) => steps === 0);
  if (unplayed.some(({ ending }) => ending === "context-limit"))
    return "a first prompt did not fit in the context";
  if (unplayed.length === planned && unplayed.every(({ ending }) => ending === "refusal"))
    return "every first call was refused";
  return finished < planned ? `${finished} of ${planned} finished` : null;
}

interface Comparable {
  conditions: Conditions;
  entries: Group<Entry>;
}

/** Each entry joins the first group that it differs from in nothing. */
function comparable(entries: readonly Entry[]): Comparable[] {
  const groups: Comparable[] = [];
  for (const entry of entries) {
    const conditions = conditionsOf(entry);
    const group = groups.find(
      (each) => allDifferences(conditions, each.conditions, entry.family).length === 0,
    );
    if (!group) groups.push({ conditions, entries: [entry] });
    else
      Object.assign(group, {
        conditions: joined(group.conditions, conditions),
        entries: [...group.entries, entry],
      });
  }
  return groups;
}

function byImportance(a: Board, b: Board): number {
  const weights = (board: Board): number[] => {
    const { suite, games, scorer, maxSteps, blind } = board.conditions;
    const place = SUITES.includes(suite) ? SUITES.indexOf(suite) : SUITES.length;
    const protocol = board.rankings.find(({ kind }) => kind === PROTOCOL)?.rows.length ?? 0;
    return [-place, -blind, games.length, scorer, protocol, rowsOf(board).length, maxSteps];
  };
  return descending(weights(a), weights(b));
}

function boardOf({ conditions, entries }: Comparable, recalls: readonly Entry[]): Board {
  const [first] = entries;
  const unavailable = first.metrics.filter((name) => entries.some((each) => each.unavailable.includes(name)));
  const available = first.metrics.filter((name) => !unavailable.includes(name));
  const metrics = ungrouped(first.family, available);
  const groups = metricGroups(
    first.family,
    available,
    entries.flatMap(({ episodes }) => episodes),
  );
  const shown = [...metrics, ...groups.flatMap((group) => group.metrics)];
  const resultFrom = (entry: Entry): Result => {
    const blind = metrics[0] && blindFor(entry, recalls, metrics[0]);
    return { ...resultOf(entry, shown), ...(blind && { blind }) };
  };
  const modes = [...new Set(entries.map(({ mode }) => mode))].sort();
  const place = ({ kind }: Ranking): number => Number(kind === BASELINE) - Number(kind === PROTOCOL);
  return {
    ...{ family: familyData(first), conditions, differences: [], modes, metrics, groups, unavailable },
    title: titleOf(conditions),
    clusters: new Set(first.games.map(({ cluster }) => cluster)).size,
    rankings: groupBy(entries, ({ run }) => playerOf(run).kind)
      .map((own) => rankingOf(own, resultFrom, metrics[0], modes))
      .sort((a, b) => place(a) - place(b) || (a.kind < b.kind ? -1 : 1)),
  };
}
