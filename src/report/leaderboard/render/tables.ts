// The leaderboard for a terminal, and as Markdown.
import { modeWords } from "../../../core/options.js";
import { printableLine, TERMINAL_COLUMNS, textTable, wrapped } from "../../../core/text.js";
import type { Board, Leaderboard, Unranked } from "../model/board.js";
import { BASELINE } from "../model/players.js";
import { type Row, resultFor, rowsOf } from "../model/ranking.js";
import { quotedTables } from "../quoted.js";
import {
  adviceNotes,
  flagNotes,
  isFlagged,
  kindLabel,
  legend,
  NO_RUNS,
  rowLabel,
  type TextTable,
} from "../text/wording.js";
import { blindTables } from "./blind-text.js";
import { breakdowns, type Cell, type Column, splitColumns } from "./columns.js";

const MARKDOWN_COLUMNS = 160;
const MAX_LABEL_CHARS = 30;
export const FLAG = "!";
const UNRANKED_HEADER = ["Run", "Player", "Suite", "Reason"];

/** Drops the "baseline" mark if there is a variant to show, because the heading already says it. */
export function tableLabel({ player, variant }: Row): string {
  const marks = player.marks.filter((mark) => mark !== BASELINE || variant.length === 0);
  return rowLabel({ player: { ...player, marks }, variant });
}

const playerCell = (row: Row): string => tableLabel(row) + (isFlagged(row) ? ` ${FLAG}` : "");

export function unrankedCells({ run, player, suite, mode, reason }: Unranked): string[] {
  return [run, rowLabel({ player, variant: [] }), `${suite}${mode && ` with ${mode}`}`, reason];
}

export function cellOf(row: Row, mode: string, column: Column): Cell {
  const result = resultFor(row, mode);
  return result ? column.cell(result, row) : { value: "" };
}

const widest = (lines: readonly string[]): number => Math.max(0, ...lines.map(({ length }) => length));

/** The header and one line per row, padded to the same width. */
function block(board: Board, mode: string, columns: readonly Column[]): string[] {
  const cells = columns.map((column) => {
    const own = rowsOf(board).map((row) => cellOf(row, mode, column));
    const room = widest(own.map(({ aside = "" }) => aside));
    const texts = own.map(({ value, aside = "" }) => (room > 0 ? `${value} ${aside.padEnd(room)}` : value));
    const width = widest([column.label, ...texts]);
    const header = room > 0 ? column.label.padEnd(widest(texts)) : column.label;
    return [header, ...texts].map((text) => text.padStart(width));
  });
  const lines = (cells[0] ?? []).map((_, line) => cells.map((texts) => texts[line]).join("  "));
  const titled = board.modes.length > 1 ? [modeWords(board.family, mode) ?? "", ...lines] : lines;
  return titled.map((line) => line.padEnd(widest(titled)));
}

/** After a board's first table, details are repeated only for rows that share a name. */
export function needsDetails({ rankings }: Board, row: Row, first: boolean): boolean {
  const peers = rankings.find(({ rows }) => rows.includes(row))?.rows ?? [];
  return first || peers.some((other) => other !== row && other.player.name === row.player.name);
}

/** A long label continues on a second line. */
function terminalTable(board: Board, columns: readonly Column[], first = true): string[] {
  const players = rowsOf(board).map((row) => {
    const label = printableLine(playerCell(row));
    const name = printableLine(row.player.name);
    const short = label.length <= MAX_LABEL_CHARS || label === name;
    if (short) return { name: label, below: "" };
    return { name, below: needsDetails(board, row, first) ? `\n   ${label.slice(name.length)}` : "" };
  });
  const blank = { name: "", below: "" };
  const room = widest(players.map(({ name }) => name));
  const blocks = board.modes.map((mode) => block(board, mode, columns));
  return [...board.modes.map(() => blank), ...players].map(({ name, below }, line) => {
    const figures = blocks.map((lines) => lines[line]).join("  |  ");
    return `  ${name.padEnd(room)}  ${figures}`.trimEnd() + below;
  });
}

export const within =
  (board: Board, width: number) =>
  (columns: readonly Column[]): boolean =>
    widest(terminalTable(board, columns).map((line) => line.replace(/\n.*/, ""))) <= width;

/** Inserts each kind of agent's heading above its rows. */
function headed(board: Board, lines: readonly string[], heading: (label: string) => string): string {
  const rest = [...lines];
  const header = rest.splice(0, lines.length - rowsOf(board).length);
  const body = board.rankings.flatMap(({ kind, rows }) => [
    heading(kindLabel(kind)),
    ...rest.splice(0, rows.length),
  ]);
  return [...header, ...body].join("\n");
}

const paragraph = (lines: readonly string[]): string => lines.flatMap(wrapped).join("\n");
export const notesOf = (board: Board): string[] => flagNotes(board).map((note) => `${FLAG} ${note}`);

const titled = (heading: string, body: string, notes: readonly string[]): string =>
  [`-- ${printableLine(heading)} --`, body, ...notes.flatMap(wrapped)].join("\n");

const terminalTextTable = ({ heading, rows, textColumns, notes }: TextTable): string =>
  titled(heading, textTable(rows, textColumns), notes);

function terminalBoard(board: Board, methods: boolean): string[] {
  const fits = within(board, TERMINAL_COLUMNS);
  const table = (columns: readonly Column[], first = false): string =>
    headed(board, terminalTable(board, columns, first), printableLine);
  return [
    paragraph([`== ${board.title} ==`, ...board.answer, ...board.about]),
    ...splitColumns(board, fits).map((columns, index) => table(columns, index === 0)),
    paragraph([...notesOf(board), ...adviceNotes(board)]),
    ...quotedTables(board).map(terminalTextTable),
    ...breakdowns(board, fits).map(({ heading, tables, notes }) =>
      titled(heading, tables.map((columns) => table(columns)).join("\n\n"), notes),
    ),
    ...blindTables(board).map(terminalTextTable),
    methods ? titled("Methods", paragraph([board.methods]), []) : "",
  ];
}

export function terminalText(leaderboard: Leaderboard, { methods = false } = {}): string {
  const { boards, unranked } = leaderboard;
  const sections = [
    ...boards.flatMap((board) => terminalBoard(board, methods)),
    unranked.length > 0 &&
      `== Not ranked ==\n${textTable([UNRANKED_HEADER, ...unranked.map(unrankedCells)], Infinity)}`,
    paragraph(legend(leaderboard)),
  ];
  return sections.filter(Boolean).join("\n\n") || NO_RUNS;
}

/** Escapes whatever could end a cell or begin a tag, a link, emphasis, code or a formula. */
function markdown(text: string): string {
  return printableLine(text).replace(/[\\`*_|<>&~$#]|(?<=\])[([:]|:(?=\/\/)|(?<=www)\./g, "\\$&");
}

const markdownRow = (cells: readonly string[]): string => `| ${cells.map(markdown).join(" | ")} |`;

function markdownTable(board: Board, columns: readonly Column[]): string {
  const slots = board.modes.flatMap((mode) => columns.map((column) => ({ mode, column })));
  const labels = slots.map(({ mode, column: { label } }) =>
    board.modes.length > 1 ? `${label}, ${modeWords(board.family, mode)}` : label,
  );
  const rows = rowsOf(board).map((row) => {
    const cells = slots.map(({ mode, column }) => cellOf(row, mode, column));
    return markdownRow([
      playerCell(row),
      ...cells.map(({ value, aside = "" }) => `${value} ${aside}`.trim()),
    ]);
  });
  const lines = [markdownRow(["Player", ...labels]), `|---|${"---:|".repeat(slots.length)}`, ...rows];
  return headed(board, lines, (label) => `| **${markdown(label)}** |${" |".repeat(slots.length)}`);
}

const markdownList = (notes: readonly string[]): string =>
  notes.map((note) => `- ${markdown(note)}`).join("\n");

function markdownTextTable({
  heading,
  rows: [header = [], ...rows],
  textColumns,
  notes,
}: TextTable): string[] {
  const rule = `|${"---|".repeat(textColumns)}${"---:|".repeat(header.length - textColumns)}`;
  return [
    `### ${markdown(heading)}`,
    [markdownRow(header), rule, ...rows.map(markdownRow)].join("\n"),
    markdownList(notes),
  ];
}

function markdownBoard(board: Board): string[] {
  const fits = within(board, MARKDOWN_COLUMNS);
  const table = (columns: readonly Column[]): string => markdownTable(board, columns);
  return [
    `## ${markdown(board.title)}`,
    markdown(board.answer.join(" ")),
    markdown(board.about.join(" ")),
    ...splitColumns(board, fits).map(table),
    markdownList(notesOf(board)),
    ...quotedTables(board).flatMap(markdownTextTable),
    ...breakdowns(board, fits).flatMap(({ heading, tables, notes }) => [
      `### ${markdown(heading)}`,
      ...tables.map(table),
      markdownList(notes),
    ]),
    ...blindTables(board).flatMap(markdownTextTable),
    "### Methods",
    markdown(board.methods),
  ];
}

export function markdownText(leaderboard: Leaderboard): string {
  const { boards, unranked } = leaderboard;
  const others = [markdownRow(UNRANKED_HEADER), `|${"---|".repeat(UNRANKED_HEADER.length)}`];
  const sections = [
    ...boards.flatMap(markdownBoard),
    unranked.length > 0 &&
      ["## Not ranked\n", ...others, ...unranked.map(unrankedCells).map(markdownRow)].join("\n"),
    markdown(legend(leaderboard).join(" ")),
  ];
  return `# Leaderboard\n\n${sections.filter(Boolean).join("\n\n") || NO_RUNS}`;
}
