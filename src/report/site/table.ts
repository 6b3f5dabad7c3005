import { modeWords } from "../../core/options.js";
import { type Content, type Html, html } from "../html.js";
import { type Row, resultFor } from "../leaderboard/model/ranking.js";
import { breakdowns, type Column, splitColumns } from "../leaderboard/render/columns.js";
import { flagNotes, isFlagged, kindLabel, legend, type TextTable } from "../leaderboard/text/wording.js";
import { swatch } from "./looks.js";
import { breakable, corner, meanings, scroller, withCode } from "./parts.js";
import { idWithin } from "./paths.js";
import type { Site, SiteBoard } from "./site.js";

/** How many columns of figures fit the page. */
const MAX_COLUMNS = 12;

const PAR_MEANING = "A game's par is its length: about the steps that the explorer baseline needs to win it.";

function playerCell({ series }: SiteBoard, row: Row): Html {
  const look = series.find((each) => each.row === row)?.look;
  const runs = row.results.filter(({ run }) => run !== row.player.name).map(({ run }) => `run ${run}`);
  const details = [...new Set([...row.variant, ...runs])].join(", ");
  const marks = row.player.marks.map((mark) => html`<span class="mark">${mark}</span> `);
  return html`<th scope="row">${look && swatch(look)}<b>${breakable(row.player.name)}</b>
${isFlagged(row) && html`<span class="mark flag">flagged</span>`}<small>${marks}${details}</small></th>`;
}

function table(board: SiteBoard, name: string, columns: readonly Column[]): Html {
  const id = idWithin(board.id, [name, columns[0]?.label]);
  const slots = board.modes.flatMap((mode) =>
    columns.map((column, index) => ({
      mode,
      column,
      edge: index === 0 && board.modes.length > 1 && html` class="edge"`,
    })),
  );
  const cells = (row: Row): Content =>
    slots.map(({ mode, column, edge }) => {
      const result = resultFor(row, mode);
      const cell = result && column.cell(result, row);
      return html`<td${edge}>${cell?.value}${cell?.aside && html`<small>${cell.aside}</small>`}</td>`;
    });
  const settings = board.modes.map(
    (mode) =>
      html`<th scope="colgroup" colspan="${columns.length}" class="edge setting"><span>${modeWords(board.family, mode)}</span></th>`,
  );
  const labels = slots.map(
    ({ column, edge }) => html`<th scope="col" title="${column.description}"${edge}>${column.label}</th>`,
  );
  const rankings = board.rankings.map(
    ({
      kind,
      rows,
    }) => html`<tbody id="${idWithin(id, [kind])}"><tr class="kind"><th scope="rowgroup" colspan="${slots.length + 1}"><span>${kindLabel(kind)}</span></th></tr>
${rows.map((row) => html`<tr id="${idWithin(id, row.results[0]?.run)}">${playerCell(board, row)}${cells(row)}</tr>`)}</tbody>`,
  );
  const whole = html`<table class="board">
<thead>${board.modes.length > 1 && html`<tr><td class="corner"></td>${settings}</tr>`}<tr>${corner("Player")}${labels}</tr></thead>${rankings}</table>`;
  return html`<div id="${id}">${scroller(`${board.title}: ${name}`, whole)}${meanings(columns)}</div>`;
}

export const folded = (board: SiteBoard, heading: string, content: Content): Html =>
  html`<details class="more" id="${idWithin(board.id, heading)}"><summary>${heading}</summary>${content}</details>`;

const note = (text: string): Html => html`<p class="note">${text}</p>`;

export function textTable({ heading, rows: [header = [], ...rows], textColumns, notes }: TextTable): Html {
  const kind = (column: number): Content => column < textColumns && html` class="words"`;
  const head = header.map((label, column) =>
    column === 0 ? corner(label) : html`<th scope="col"${kind(column)}>${label}</th>`,
  );
  const cell = (text: string, column: number): Html =>
    column === 0 ? html`<th scope="row">${text}</th>` : html`<td${kind(column)}>${text}</td>`;
  const body = rows.map((cells) => html`<tr>${cells.map(cell)}</tr>`);
  const whole = html`<table class="text"><thead><tr>${head}</tr></thead><tbody>${body}</tbody></table>`;
  return html`${scroller(heading, whole)}${notes.map(note)}`;
}

/** The figures that do not fit the first table are folded away, as are the breakdowns. */
export function boardTables({ leaderboard }: Site, board: SiteBoard): Html {
  const fits = ({ length }: readonly Column[]): boolean => length <= MAX_COLUMNS / board.modes.length;
  const [main = [], ...rest] = splitColumns(board, fits);
  const more = [
    ...rest.map((columns) => ({
      heading: columns.map(({ label }) => label).join(" · "),
      tables: [columns],
      notes: [],
    })),
    ...breakdowns(board, fits),
  ].map(({ heading, tables, notes }) =>
    // The further notes give the columns' meanings, which each table here has already.
    folded(board, heading, [
      notes.slice(0, 1).map(note),
      tables.map((columns) => table(board, heading, columns)),
    ]),
  );
  const terms = [
    ...(board.series.some(({ result }) => result.horizon) ? [PAR_MEANING] : []),
    `“Scorer ${board.conditions.scorer}” is the version of the scoring rules, and only runs with the same one are ranked together.`,
  ];
  return html`${table(board, "results", main)}${more}
${flagNotes(board).map((flag) => html`<p class="note flag">${flag}</p>`)}
<p class="note legend">${withCode([...legend({ ...leaderboard, boards: [board] }), ...terms])}</p>`;
}
