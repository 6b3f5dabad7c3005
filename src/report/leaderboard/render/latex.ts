// LaTeX for a paper. It needs only booktabs, and works with any engine.
import { modeWords } from "../../../core/options.js";
import { printableLine } from "../../../core/text.js";
import type { Board, Leaderboard } from "../model/board.js";
import type { Row } from "../model/ranking.js";
import { quotedTables } from "../quoted.js";
import { isFlagged, kindLabel, legend, NO_RUNS, type TextTable } from "../text/wording.js";
import { blindTables } from "./blind-text.js";
import { breakdowns, type Column, splitColumns } from "./columns.js";
import { cellOf, FLAG, needsDetails, notesOf, tableLabel, unrankedCells, within } from "./tables.js";

/** The text width of a one-column paper, in terminal characters. */
const COLUMNS = 96;

const SYMBOLS: Record<string, string> = {
  "\\": "\\textbackslash{}",
  "~": "\\textasciitilde{}",
  "^": "\\textasciicircum{}",
  "`": "\\textasciigrave{}",
  "|": "\\textbar{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  '"': "\\texttt{\\char34}",
  "≈": "$\\approx$",
  "≥": "$\\geq$",
};

/** What pdfLaTeX can set in its default encoding. */
const SETTABLE = /[ -~À-ÏÑ-ÖØ-Ýß-ïñ-öø-ýÿĆćČčŁłŃńŘřŚśŠšŹ-ž–—‘’“”…]/;

/** Escapes text. A character that pdfLaTeX cannot set is replaced by its code point. */
export function latex(text: string): string {
  const escaped = [...printableLine(text).normalize()].map((char) => {
    if (char in SYMBOLS) return SYMBOLS[char];
    if ("&%$#_{}".includes(char)) return `\\${char}`;
    const code = char.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0");
    return SETTABLE.test(char) ? char : `[U+${code}]`;
  });
  return escaped.join("").replace(/-(?=-)/g, "-{}");
}

/** Braces stop a leading [ or * from being read as an argument of the previous line break. */
const line = ([first = "", ...rest]: readonly string[]): string =>
  `${[/^\s*[[*(]/.test(first) ? `{${first}}` : first, ...rest].join(" & ")} \\\\`;

const across = (columns: number, align: string, text: string): string =>
  `\\multicolumn{${columns}}{${align}}{${text}}`;

const tabular = (spec: string, head: readonly string[], body: readonly string[]): string =>
  [`\\begin{tabular}{${spec}}`, "\\toprule", ...head, ...body, "\\bottomrule", "\\end{tabular}"].join("\n");

function float(caption: string, table: string, notes: readonly string[]): string {
  return [
    "\\begin{table}[!htbp]",
    "\\centering\\footnotesize\\setlength{\\tabcolsep}{4pt}",
    `\\caption{${latex(caption)}}`,
    "\\smallskip",
    table,
    ...(notes.length > 0 ? [`\\par\\smallskip\\raggedright{}${latex(notes.join(" "))}`] : []),
    "\\end{table}",
  ].join("\n");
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
    const cells = slots.map(({ mode, column }) => {
      const { value, aside } = cellOf(row, mode, column);
      return latex(value) + (aside ? ` {\\scriptsize ${latex(aside)}}` : "");
    });
    const details = tableLabel(row).slice(row.player.name.length).trim();
    return [
      line([latex(row.player.name + (isFlagged(row) ? ` ${FLAG}` : "")), ...cells]),
      ...(details && needsDetails(board, row, first) ? [whole(`\\quad\\scriptsize ${latex(details)}`)] : []),
    ];
  };
  return tabular(
    `l${"r".repeat(slots.length)}`,
    [
      ...(modes.length > 1 ? modeHead : []),
      line(["Player", ...slots.map(({ column }) => latex(column.label))]),
    ],
    rankings.flatMap(({ kind, rows }) => [
      "\\midrule",
      whole(`\\emph{${latex(kindLabel(kind))}}`),
      ...rows.flatMap(rowLines),
    ]),
  );
}

function textFloat({ title }: Board, { heading, rows, textColumns, notes }: TextTable): string {
  const [header = [], ...body] = rows.map((cells) => cells.map(latex));
  // A source may be a long title.
  const spec = header
    .map((_, at) => (at >= textColumns ? "r" : at === 1 ? "p{0.3\\linewidth}" : "l"))
    .join("");
  return float(`${heading}. ${title}.`, tabular(spec, [line(header), "\\midrule"], body.map(line)), notes);
}

/** One float per table, because together they may be taller than a page. */
function latexBoard(board: Board, { atStep }: Leaderboard): string {
  const { title, answer, about, methods } = board;
  const fits = within(board, COLUMNS);
  const [main = [], ...rest] = splitColumns(board, fits);
  const howToRead = legend({ boards: [board], atStep, unranked: [] }).map((each) => each.replaceAll("`", ""));
  const further = (heading: string, columns: readonly Column[], notes: readonly string[]): string =>
    float(`${heading}. ${title}.`, boardTabular(board, columns, false), notes);
  return [
    `\\paragraph{${latex(title)}.} ${latex(answer.join(" "))}`.trim(),
    float(`${title}. ${about.join(" ")}`, boardTabular(board, main, true), [...notesOf(board), ...howToRead]),
    ...quotedTables(board).map((table) => textFloat(board, table)),
    ...rest.map((columns) => further("Further results", columns, [])),
    ...breakdowns(board, fits).flatMap(({ heading, tables, notes }) =>
      tables.map((columns) => further(heading, columns, notes)),
    ),
    ...blindTables(board).map((table) => textFloat(board, table)),
    `{\\sloppy\\paragraph{Methods.} ${latex(methods)}\\par}`,
  ].join("\n\n");
}

export function latexText(leaderboard: Leaderboard): string {
  const { boards, unranked } = leaderboard;
  return [
    "% Needs \\usepackage{booktabs}.",
    // LaTeX can queue only a limited number of floats.
    boards.map((board) => latexBoard(board, leaderboard)).join("\n\n\\clearpage\n"),
    unranked.map((each) => `% Not ranked: ${latex(unrankedCells(each).join(", "))}`).join("\n"),
    boards.length + unranked.length === 0 && `% ${NO_RUNS}`,
  ]
    .filter(Boolean)
    .join("\n\n");
}
