// LaTeX for a paper. It needs only booktabs, and works with any engine.

import { sum } from "../../../core/collections.js";
import { modeWords } from "../../../core/options.js";
import { type Board, boardIds, type Leaderboard } from "../model/board.js";
import { type Row, rowsOf } from "../model/ranking.js";
import { quotedTables } from "../quoted.js";
import { isFlagged, kindLabel, legend, NO_RUNS, type TextTable } from "../text/wording.js";
import { blindTables } from "./blind-text.js";
import { breakdowns, type Column, splitColumns } from "./columns.js";
import { boxed, breakable, latex, widthOf } from "./latex-text.js";
import { cellOf, FLAG, needsDetails, notesOf, tableLabel, unrankedCells } from "./tables.js";

/** In points: the text width of the `article` class, the room for a name or a heading, and a column's padding. */
const [PAGE, NAME, HEADING, PADDING] = [345, 105, 60, 8];

/** Braces stop a leading [ or * from being read as an argument of the previous line break. */
const line = ([first = "", ...rest]: readonly string[]): string =>
  `${[/^\s*[[*(]/.test(first) ? `{${first}}` : first, ...rest].join(" & ")} \\\\`;

const across = (columns: number, align: string, text: string): string =>
  `\\multicolumn{${columns}}{${align}}{${text}}`;

const tabular = (spec: string, head: readonly string[], body: readonly string[]): string =>
  [`\\begin{tabular}{${spec}}`, "\\toprule", ...head, ...body, "\\bottomrule", "\\end{tabular}"].join("\n");

interface Float {
  caption: string;
  table: string;
  notes: readonly string[];
}

function float({ caption, table, notes }: Float, label: string): string {
  return [
    "\\begin{table}[!htbp]",
    `\\centering\\footnotesize\\sloppy\\setlength{\\tabcolsep}{${PADDING / 2}pt}`,
    `\\caption{${breakable(caption)}}`,
    `\\label{${label}}`,
    "\\smallskip",
    table,
    ...(notes.length > 0 ? [`\\par\\smallskip\\raggedright{}${breakable(notes.join(" "))}`] : []),
    "\\end{table}",
  ].join("\n");
}

const nameOf = (row: Row): string => row.player.name + (isFlagged(row) ? ` ${FLAG}` : "");

const widest = (texts: readonly string[]): number => Math.max(0, ...texts.map(widthOf));

/** A figure's interval stands under it, so a column is as wide as the wider of the two. */
function fitsPage(board: Board, columns: readonly Column[]): boolean {
  const rows = rowsOf(board);
  const widths = board.modes.map((mode) => {
    const own = columns.map((column) => {
      const texts = rows
        .map((row) => cellOf(row, mode, column))
        .flatMap(({ value, aside = "" }) => [value, aside]);
      return PADDING + Math.max(widest(texts), Math.min(HEADING, widthOf(column.label)));
    });
    return Math.max(sum(own), PADDING + widthOf(modeWords(board.family, mode) ?? ""));
  });
  return PADDING + Math.min(NAME, widest(["Player", ...rows.map(nameOf)])) + sum(widths) <= PAGE;
}

function boardTabular(board: Board, columns: readonly Column[], first: boolean): string {
  const { family, modes, rankings } = board;
  const slots = modes.flatMap((mode) => columns.map((column) => ({ mode, column })));
  const whole = (text: string): string => line([across(slots.length + 1, "l", text)]);
  const modeHead = [
    line(["", ...modes.map((mode) => across(columns.length, "c", latex(modeWords(family, mode) ?? "")))]),
    modes
      .map((_, at) => `\\cmidrule(lr){${2 + at * columns.length}-${1 + (at + 1) * columns.length}}`)
      .join(" "),
  ];
  const rowLines = (row: Row): string[] => {
    const cells = slots.map(({ mode, column }) => cellOf(row, mode, column));
    const asides = cells.map(({ aside }) => (aside ? `{\\scriptsize ${latex(aside)}}` : ""));
    const details = tableLabel(row).slice(row.player.name.length).trim();
    return [
      line([boxed(nameOf(row), NAME), ...cells.map(({ value }) => latex(value))]),
      ...(asides.some(Boolean) ? [line(["", ...asides])] : []),
      ...(details && needsDetails(board, row, first)
        ? [whole(`\\quad\\scriptsize ${boxed(details, PAGE - 3 * PADDING)}`)]
        : []),
    ];
  };
  return tabular(
    `l${"r".repeat(slots.length)}`,
    [
      ...(modes.length > 1 ? modeHead : []),
      line(["Player", ...slots.map(({ column }) => boxed(column.label, HEADING, "raggedleft"))]),
    ],
    rankings.flatMap(({ kind, rows }) => [
      "\\midrule",
      whole(`\\emph{${boxed(kindLabel(kind), PAGE - 2 * PADDING)}}`),
      ...rows.flatMap(rowLines),
    ]),
  );
}

/** The text columns share what the figures leave of the page, and a narrow one takes only what it needs. */
function textTabular({ rows, textColumns }: TextTable): string {
  const [header = [], ...body] = rows;
  const needs = header.map((label, at) =>
    Math.max(widest(body.map((cells) => cells[at] ?? "")), Math.min(HEADING, widthOf(label))),
  );
  const widths = [...needs];
  let left = PAGE - PADDING * header.length - sum(needs.slice(textColumns));
  const byNeed = [...needs.slice(0, textColumns).entries()].sort(([, a], [, b]) => a - b);
  for (const [done, [at, need]] of byNeed.entries()) {
    widths[at] = Math.min(need, Math.max(HEADING, left / (textColumns - done)));
    left -= widths[at];
  }
  const lineOf = (cells: readonly string[]): string =>
    line(
      cells.map((cell, at) => boxed(cell, widths[at] ?? 0, at < textColumns ? "raggedright" : "raggedleft")),
    );
  const spec = header.map((_, at) => (at < textColumns ? "l" : "r")).join("");
  return tabular(spec, [lineOf(header), "\\midrule"], body.map(lineOf));
}

/** One float per table, because together they may be taller than a page. */
function latexBoard(board: Board, id: string, { atStep }: Leaderboard): string {
  const { title, answer, about, methods } = board;
  const fits = (columns: readonly Column[]): boolean => fitsPage(board, columns);
  const [main = [], ...rest] = splitColumns(board, fits);
  const howToRead = legend({ boards: [board], atStep, unranked: [] }).map((each) => each.replaceAll("`", ""));
  const further = (heading: string, columns: readonly Column[], notes: readonly string[]): Float => ({
    caption: `${heading}: ${columns.map(({ label }) => label.toLowerCase()).join(", ")}. ${title}.`,
    table: boardTabular(board, columns, false),
    notes,
  });
  const ofText = (table: TextTable): Float => ({
    caption: `${table.heading}. ${title}.`,
    table: textTabular(table),
    notes: table.notes,
  });
  const floats = [
    {
      caption: `${title}. ${about.join(" ")}`,
      table: boardTabular(board, main, true),
      notes: [...notesOf(board), ...howToRead],
    },
    ...quotedTables(board).map(ofText),
    ...rest.map((columns) => further("Further results", columns, [])),
    ...breakdowns(board, fits).flatMap(({ heading, tables, notes }) =>
      tables.map((columns) => further(heading, columns, notes)),
    ),
    ...blindTables(board).map(ofText),
  ];
  return [
    `{\\sloppy\\paragraph{${breakable(title)}.} ${breakable(answer.join(" "))}\\leavevmode\\par}`,
    ...floats.map((each, at) => float(each, `tab:${id}-${at + 1}`)),
    `{\\sloppy\\paragraph{Methods.} ${breakable(methods)}\\par}`,
  ].join("\n\n");
}

export function latexText(leaderboard: Leaderboard): string {
  const { boards, unranked } = leaderboard;
  const ids = boardIds(boards);
  return [
    "% Needs \\usepackage{booktabs}.",
    // LaTeX can queue only a limited number of floats.
    boards.map((board, at) => latexBoard(board, ids[at] as string, leaderboard)).join("\n\n\\clearpage\n"),
    unranked.map((each) => `% Not ranked: ${latex(unrankedCells(each).join(", "))}`).join("\n"),
    boards.length + unranked.length === 0 && `% ${NO_RUNS}`,
  ]
    .filter(Boolean)
    .join("\n\n");
}
