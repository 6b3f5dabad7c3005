// A board in words and rounded figures, the same in the terminal, in Markdown and on the site.

import { groupBy } from "../../core/collections.js";
import { type Metric, metricOf, modeWords } from "../../core/family.js";
import type { Spend } from "../../core/spend.js";
import { capitalised, compact, dollars, nameSome } from "../../core/text.js";
import { MIN_VALUES } from "../../scoring/statistics.js";
import { aboutAgent, aboutBoard } from "./about.js";
import type { Board, Leaderboard, Standings } from "./boards.js";
import { limitsSentence, rulesOf } from "./conditions.js";
import type { FamilyData } from "./entries.js";
import { FAILURES_HEADING } from "./failures.js";
import { groupNotes } from "./groups.js";
import { boundedCell, HORIZON_MEANING, tightLimitNote, winsWords } from "./horizon.js";
import { BASELINE } from "./players.js";
import { type Row, rowsOf } from "./ranking.js";
import { type Figure, isClose, type Result } from "./result.js";

export interface Cell {
  value: string;
  /** The interval, and the number of games if it is not all of them. */
  aside?: string;
}

export interface Column {
  label: string;
  description?: string;
  cell(result: Result, row: Row): Cell;
}

/** A table whose rows are not the board's. The first row is the header. */
export interface TextTable {
  heading: string;
  rows: string[][];
  /** How many columns of words come before the figures. */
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

/** Three digits near 0.05, so that rounding does not hide which side it is on. */
export function pValueText(p: number | null): string {
  if (p === null) return "-";
  return p < 0.001 ? "<0.001" : p.toFixed(p >= 0.1 ? 2 : Math.abs(p - 0.05) < 0.001 ? 4 : 3);
}

export const pWords = (p: number | null): string => `p = ${pValueText(p)}`.replace("= <", "< ");

/** Before a rank that cannot be told apart from the one above it. */
export const CLOSE_MARK = "≈";

const whole = new Intl.NumberFormat("en-US", { maximumFractionDigits: 1 }).format;

function metricColumn(
  name: string,
  { family, conditions }: Board,
  figureOf = ({ figures }: Result): Figure | undefined => figures[name],
): Column {
  const metric = metricOf(family, name);
  return {
    ...metric,
    cell(result) {
      const figure = figureOf(result);
      if (!figure) return { value: "-" };
      const asides = [
        figure.interval && `[${figure.interval.map((end) => rounded(metric, end)).join(", ")}]`,
        figure.games < conditions.games.length && `n=${figure.games}`,
        figure.bound && "(bound)",
      ];
      return { value: rounded(metric, figure.mean), aside: asides.filter(Boolean).join(" ") };
    },
  };
}

const HORIZON: Column = {
  label: "Horizon",
  description: HORIZON_MEANING,
  cell: ({ horizon }) => (horizon ? boundedCell(horizon) : { value: "-" }),
};

function blindColumn(name: string, board: Board): Column {
  const { label, cell } = metricColumn(name, board, ({ blind }) => blind?.figure);
  const description = `${label} of the commands that the model gave from memory, played unseen`;
  return { label: `Blind ${label.toLowerCase()}`, description, cell };
}

function spendColumn(label: string, show: (spend: Spend, repeats: number) => string): Column {
  return {
    label,
    cell: ({ spend, repeats }, { player }) => ({
      value: spend ? show(spend, repeats) : player.kind === BASELINE ? "-" : "unknown",
    }),
  };
}

function tokensColumn(label: string, field: "inputTokens" | "outputTokens"): Column {
  return spendColumn(label, ({ usage, unmeteredCalls }, repeats) => {
    if (unmeteredCalls === 0) return compact(usage[field] / repeats);
    return usage[field] === 0 ? "unknown" : `≥${compact(usage[field] / repeats)}`;
  });
}

function column(label: string, show: (result: Result) => string): Column {
  return { label, cell: (result) => ({ value: show(result) }) };
}

type Fits = (columns: readonly Column[]) => boolean;

/** A board's main columns, split into as few tables as `fits` allows. */
export const splitColumns = (board: Board, fits: Fits): Column[][] => packed(columnGroups(board), fits);

/** A table that breaks one thing down, with a row for each of the board's. */
export interface Breakdown {
  heading: string;
  /** Split as the main columns are. */
  tables: Column[][];
  /** What stands under it. */
  notes: string[];
}

/** Only the kinds that occur. */
function failureColumns(board: Board): Column[] {
  const results = rowsOf(board).flatMap((row) => row.results);
  return board.failureKinds
    .filter(({ key }) => results.some(({ failures }) => failures?.[key]))
    .map(({ key, label, definition }) => ({
      ...column(label, ({ failures }) => String(failures?.[key] ?? "-")),
      description: definition,
    }));
}

/** Wins by par, each group of metrics, and failures by kind. */
export function breakdowns(board: Board, fits: Fits): Breakdown[] {
  const pars = (rowsOf(board)[0]?.results[0]?.horizon?.byPar ?? []).map(({ par }, index) =>
    column(String(par), ({ horizon }) => (horizon?.byPar[index] ? winsWords(horizon.byPar[index]) : "-")),
  );
  const groups = board.groups.map(({ heading, metrics }) => ({
    heading,
    columns: metrics.map((metric) => metricColumn(metric, board)),
    notes: groupNotes(board.family, metrics),
  }));
  const failures = failureColumns(board);
  const notes = [
    "Each episode that was not won counts once, under the kind that its commands and ending point to.",
    ...failures.map(({ label, description }) => `${label}: ${description}.`),
  ];
  return [
    {
      heading: "Wins by par",
      columns: pars,
      notes: ["Each column is the games of one par: the steps that a fair player needs."],
    },
    ...groups,
    { heading: FAILURES_HEADING, columns: failures, notes },
  ]
    .filter(({ columns }) => columns.length > 0)
    .map(({ columns, ...words }) => ({
      ...words,
      tables: packed(
        columns.map((each) => [each]),
        fits,
      ),
    }));
}

function packed(groups: readonly Column[][], fits: Fits): Column[][] {
  const tables: Column[][] = [];
  for (const group of groups) {
    const last = tables.at(-1);
    if (last && fits([...last, ...group])) last.push(...group);
    else tables.push(group);
  }
  return tables;
}

/** The columns that stay together. Metrics come in pairs. */
function columnGroups(board: Board): Column[][] {
  const results = rowsOf(board).flatMap((row) => row.results);
  const metrics = board.metrics.map((metric) => metricColumn(metric, board));
  // One left over would not be worth a table.
  const main = metrics.length === 5 ? 5 : 4;
  const some = (test: (result: Result) => boolean, ...columns: Column[]): Column[] =>
    results.some(test) ? columns : [];
  const rank = column("Rank", (each) => `${isClose(each) ? CLOSE_MARK : ""}${each.rank ?? "-"}`);
  const won = column("Won", ({ won, played }) => `${won}/${played}`);
  const points = column(
    "Points",
    (each) => `${whole(each.points / each.repeats)}/${whole(each.maxPoints / each.repeats)}`,
  );
  const simulated = column("Simulated steps", (each) => compact(each.simulatedSteps / each.repeats));
  const headline = [
    ...some((each) => "horizon" in each, HORIZON),
    ...metrics.slice(0, 1),
    ...some((each) => "blind" in each, blindColumn(board.metrics[0] ?? "", board)),
    ...metrics.slice(1, 2),
  ];
  const spend = [
    tokensColumn("Tokens in", "inputTokens"),
    tokensColumn("Tokens out", "outputTokens"),
    spendColumn("Cost", ({ costUsd }, repeats) => dollars(costUsd && costUsd / repeats)),
  ];
  return [
    [...some((each) => each.rank !== null, rank), ...headline.slice(0, 2)],
    headline.slice(2),
    metrics.slice(2, main),
    [won],
    [
      // Where a game has one point to give, points are wins.
      ...some((each) => each.maxPoints > 0 && each.maxPoints !== each.played, points),
      ...(board.rankings.some(({ kind }) => kind !== BASELINE) ? spend : []),
      ...some((each) => each.simulatedSteps > 0, simulated),
    ],
    metrics.slice(main, main + 3),
    metrics.slice(main + 3),
  ].filter(({ length }) => length > 0);
}

export function unavailableNote(family: FamilyData, metrics: readonly string[], atStep: number): string {
  const labels = metrics.map((name) => metricOf(family, name)).map(({ group, label }) => group ?? label);
  const names = [...new Set(labels)].join(", ").toLowerCase();
  return `Some episodes went on past step ${atStep}, so what is measured at an episode's end cannot be had: ${names}.`;
}

/** What stands under a board's title. */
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
        ? "It is apart because the players saw none of the games' replies."
        : `It is apart from the first ${conditions.suite} board because it has ${differences.join("; ")}.`),
    board.rankings.filter(({ kind }) => kind !== BASELINE).length > 1 &&
      "Each kind of agent is ranked apart, since it gives a model different help.",
    tightLimitNote(rowsOf(board)[0]?.results[0]?.horizon, conditions.maxSteps),
    unavailable.length > 0 && unavailableNote(family, unavailable, conditions.maxSteps),
    metrics.length === 0 && "The order is by games won.",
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

/** What to run next for each player whose horizon has an open end. */
export function adviceNotes(board: Board): string[] {
  const advised = rowsOf(board).flatMap(({ results }) =>
    results.flatMap(({ run, horizon }) => (horizon?.advice ? { run, advice: horizon.advice } : [])),
  );
  return groupBy(advised, ({ advice }) => advice).map(
    (own) => `To place the horizon of ${nameSome([...new Set(own.map(({ run }) => run))])}: ${own[0].advice}`,
  );
}

/** How to read the figures that these boards show. */
export function legend({ boards, atStep }: Leaderboard): string[] {
  const results = boards.flatMap(rowsOf).flatMap((row) => row.results);
  const figures = results.flatMap((result) => Object.values(result.figures));
  const partial = boards.some((board) =>
    rowsOf(board)
      .flatMap((row) =>
        row.results.flatMap((result) => [...Object.values(result.figures), result.blind?.figure]),
      )
      .some((figure) => figure && figure.games < board.conditions.games.length),
  );
  return [
    atStep !== null && `Figures, wins and spend are as of step ${atStep}.`,
    figures.length > 0 &&
      `[low, high] is a 95% interval over games, or over the repeats of a lone game, given ${MIN_VALUES} or more that are not all equal.`,
    boards.some(({ clusters, conditions }) => clusters > 1 && clusters < conditions.games.length) &&
      "Games that are much alike, such as the layouts of one kitchen task, count as one in an interval.",
    results.some(isClose) &&
      `${CLOSE_MARK} marks a rank that the paired test of \`textquests compare\` cannot tell apart from the one above.`,
    results.some(({ horizon }) => horizon) &&
      `The horizon is ${HORIZON_MEANING.replace("The", "the")}. > and < mark a bound, and ? what these pars cannot place.`,
    results.some(({ blind }) => blind) &&
      "A blind figure is that of the commands that the model gave from memory. It is a lower bound on what memory gives.",
    partial && "n is the number of games in which a metric is defined.",
    figures.some((figure) => figure?.bound) &&
      "A bound rests on a search for the shortest plan that hit its budget.",
    results.some(({ repeats }) => repeats > 1) && "Points, tokens, cost and simulated steps are per repeat.",
  ].filter((line) => line !== false);
}
