import { metricOf } from "../../../core/metrics.js";
import { cacheRate, type Spend } from "../../../core/spend.js";
import { compact, dollars } from "../../../core/text.js";
import type { Board } from "../model/board.js";
import { FAILURES_HEADING } from "../model/failures.js";
import { groupNotes } from "../model/groups.js";
import {
  boundedCell,
  HORIZON_MEANING,
  TRANSCRIPT_MEANING,
  transcriptCell,
  winsWords,
} from "../model/horizon.js";
import { BASELINE } from "../model/players.js";
import { type Row, resultsOn, rowsOf } from "../model/ranking.js";
import { type Figure, isClose, type Result } from "../model/result.js";

import { CLOSE_MARK, rounded } from "../text/wording.js";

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

const TRANSCRIPT: Column = {
  label: "Transcript",
  description: TRANSCRIPT_MEANING,
  cell: ({ horizon }) => ({ value: horizon ? transcriptCell(horizon) : "-" }),
};

function blindColumn(name: string, board: Board): Column {
  const { label, cell } = metricColumn(name, board, ({ blind }) => blind?.figure);
  const description = `${label} of commands that the model wrote from memory, without seeing the game`;
  return { label: `Blind ${label.toLowerCase()}`, description, cell };
}

function spendColumn(
  label: string,
  description: string,
  show: (spend: Spend, repeats: number) => Cell,
): Column {
  return {
    label,
    description,
    cell: ({ spend, repeats }, { player }) =>
      spend ? show(spend, repeats) : { value: player.kind === BASELINE ? "-" : "unknown" },
  };
}

function tokensWords(
  { usage, unmeteredCalls }: Spend,
  field: "inputTokens" | "outputTokens",
  repeats: number,
): string {
  if (unmeteredCalls === 0) return compact(usage[field] / repeats);
  return usage[field] === 0 ? "unknown" : `≥${compact(usage[field] / repeats)}`;
}

const SPEND = [
  spendColumn(
    "Tokens in",
    "The tokens of all the prompts in one repeat, and the share of them that the provider read from its cache",
    (spend, repeats) => ({
      value: tokensWords(spend, "inputTokens", repeats),
      aside: spend.usage.cachedTokens > 0 ? cacheRate(spend) : undefined,
    }),
  ),
  spendColumn(
    "Tokens out",
    "The tokens of all the replies in one repeat, with their hidden reasoning",
    (spend, repeats) => ({
      value: tokensWords(spend, "outputTokens", repeats),
    }),
  ),
  spendColumn("Cost", "The price of one repeat in US dollars, after caching", ({ costUsd }, repeats) => ({
    value: dollars(costUsd && costUsd / repeats),
  })),
];

function column(label: string, description: string, show: (result: Result) => string): Column {
  return { label, description, cell: (result) => ({ value: show(result) }) };
}

const RANK = column(
  "Rank",
  `The place among the players with the same agent. ${CLOSE_MARK} marks one that is not significantly below the one above`,
  (each) => `${isClose(each) ? CLOSE_MARK : ""}${each.rank ?? "-"}`,
);
const WON = column(
  "Won",
  "The episodes that were won, of those played",
  ({ won, played }) => `${won}/${played}`,
);
const POINTS = column(
  "Points",
  "The games' own scores in one repeat, added up, of the most that they offer",
  (each) => `${whole(each.points / each.repeats)}/${whole(each.maxPoints / each.repeats)}`,
);
const SIMULATED = column(
  "Simulated steps",
  "The steps that the agent tried out and did not play, in one repeat",
  (each) => compact(each.simulatedSteps / each.repeats),
);

type Fits = (columns: readonly Column[]) => boolean;

/** A board's main columns, split into as few tables as `fits` allows. */
export const splitColumns = (board: Board, fits: Fits): Column[][] => packed(columnGroups(board), fits);

/** An extra table with the board's rows, split into parts that fit. */
interface Breakdown {
  heading: string;
  tables: Column[][];
  notes: string[];
}

function failureColumns(board: Board): Column[] {
  const results = resultsOn(board);
  return board.failureKinds
    .filter(({ key }) => results.some(({ failures }) => failures?.[key]))
    .map(({ key, label, definition }) =>
      column(label, definition, ({ failures }) => String(failures?.[key] ?? "-")),
    );
}

export function breakdowns(board: Board, fits: Fits): Breakdown[] {
  const pars = (rowsOf(board)[0]?.results[0]?.horizon?.byPar ?? []).map(({ par }, index) =>
    column(String(par), "", ({ horizon }) => (horizon?.byPar[index] ? winsWords(horizon.byPar[index]) : "-")),
  );
  const groups = board.groups.map(({ heading, metrics }) => ({
    heading,
    columns: metrics.map((metric) => metricColumn(metric, board)),
    notes: groupNotes(board.family, metrics),
  }));
  const failures = failureColumns(board);
  const notes = [
    "Each lost episode counts once, classified by its commands and its ending.",
    ...failures.map(({ label, description }) => `${label}: ${description}.`),
  ];
  return [
    {
      heading: "Wins by par",
      columns: pars,
      notes: ["Games won of those played, by par: the steps that the explorer baseline needs."],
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
  for (const group of groups.flatMap((each) => (fits(each) ? [each] : each.map((one) => [one])))) {
    const last = tables.at(-1);
    if (last && fits([...last, ...group])) last.push(...group);
    else tables.push(group);
  }
  return tables;
}

/** Groups of columns that stay in one table if they can. */
function columnGroups(board: Board): Column[][] {
  const results = resultsOn(board);
  const metrics = board.metrics.map((metric) => metricColumn(metric, board));
  // A fifth metric alone is not worth a table.
  const main = metrics.length === 5 ? 5 : 4;
  const some = (test: (result: Result) => boolean, ...columns: Column[]): Column[] =>
    results.some(test) ? columns : [];
  const horizon = some((each) => "horizon" in each, HORIZON, TRANSCRIPT);
  const leading = Math.max(2, horizon.length + 1);
  const headline = [
    ...horizon,
    ...metrics.slice(0, 1),
    ...some((each) => "blind" in each, blindColumn(board.metrics[0] ?? "", board)),
    ...metrics.slice(1, 2),
  ];
  return [
    [...some((each) => each.rank !== null, RANK), ...headline.slice(0, leading)],
    headline.slice(leading),
    metrics.slice(2, main),
    [WON],
    [
      // If each game has one point, points would repeat wins.
      ...some((each) => each.maxPoints > 0 && each.maxPoints !== each.played, POINTS),
      ...(board.rankings.some(({ kind }) => kind !== BASELINE) ? SPEND : []),
      ...some((each) => each.simulatedSteps > 0, SIMULATED),
    ],
    metrics.slice(main, main + 3),
    metrics.slice(main + 3),
  ].filter(({ length }) => length > 0);
}
