import { modeWords } from "../../core/family.js";
import { type Content, type Html, html } from "../html.js";
import { type Board, type Row, resultFor } from "../leaderboard/boards.js";
import { type Column, flagNotes, isFlagged, kindLabel, splitColumns } from "../leaderboard/wording.js";
import { swatch } from "./plot.js";
import { colourOf } from "./series.js";

/** How many columns of figures fit the page. */
const MAX_COLUMNS = 12;

function playerCell(board: Board, row: Row): Html {
  const runs = row.results.filter(({ run }) => run !== row.player.name).map(({ run }) => `run ${run}`);
  const details = [...new Set([...row.variant, ...runs])].join(", ");
  const marks = row.player.marks.map((mark) => html` <span class="mark">${mark}</span>`);
  return html`<th scope="row">${swatch(colourOf(board, row))}<b>${row.player.name}</b>${marks}
${isFlagged(row) && html`<span class="mark flag">flagged</span>`}<small>${details}</small></th>`;
}

function table(board: Board, columns: readonly Column[]): Html {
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
      html`<th scope="colgroup" colspan="${columns.length}" class="edge setting">${modeWords(board.family, mode)}</th>`,
  );
  const labels = slots.map(
    ({ column, edge }) => html`<th scope="col" title="${column.description}"${edge}>${column.label}</th>`,
  );
  const rankings = board.rankings.map(
    ({
      kind,
      rows,
    }) => html`<tbody><tr class="kind"><th scope="rowgroup" colspan="${slots.length + 1}"><span>${kindLabel(kind)}</span></th></tr>
${rows.map((row) => html`<tr>${playerCell(board, row)}${cells(row)}</tr>`)}</tbody>`,
  );
  return html`<div class="panel"><table class="board">
<thead>${board.modes.length > 1 && html`<tr><td></td>${settings}</tr>`}<tr><td></td>${labels}</tr></thead>${rankings}</table></div>`;
}

/** The figures that do not fit the first table can be folded away. A third table starts so. */
export function boardTables(board: Board): Html {
  const [main = [], ...rest] = splitColumns(
    board,
    ({ length }) => length <= MAX_COLUMNS / board.modes.length,
  );
  const more = rest.map((columns, index) => {
    const summary = columns.map(({ label }) => label).join(" · ");
    return html`<details${index === 0 && " open"}><summary>${summary}</summary>${table(board, columns)}</details>`;
  });
  return html`${table(board, main)}${flagNotes(board).map((note) => html`<p class="note flag">${note}</p>`)}${more}`;
}
