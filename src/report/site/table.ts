import { modeWords } from "../../core/family.js";
import { type Content, type Html, html } from "../html.js";
import type { TextTable } from "../leaderboard/blind-text.js";
import { type Row, resultFor } from "../leaderboard/boards.js";
import {
  adviceNotes,
  breakdowns,
  type Column,
  flagNotes,
  isFlagged,
  kindLabel,
  legend,
  splitColumns,
} from "../leaderboard/wording.js";
import { swatch } from "./looks.js";
import { breakable, corner, meanings, scroller, withCode } from "./parts.js";
import type { Site, SiteBoard } from "./site.js";

/** How many columns of figures fit the page. */
const MAX_COLUMNS = 12;

function playerCell({ series }: SiteBoard, row: Row): Html {
  const look = series.find((each) => each.row === row)?.look;
  const runs = row.results.filter(({ run }) => run !== row.player.name).map(({ run }) => `run ${run}`);
  const details = [...new Set([...row.variant, ...runs])].join(", ");
  const marks = row.player.marks.map((mark) => html` <span class="mark">${mark}</span>`);
  return html`<th scope="row">${look && swatch(look)}<b>${breakable(row.player.name)}</b>${marks}
${isFlagged(row) && html`<span class="mark flag">flagged</span>`}<small>${details}</small></th>`;
}

function table(board: SiteBoard, name: string, columns: readonly Column[]): Html {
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
  const whole = html`<table class="board">
<thead>${board.modes.length > 1 && html`<tr><td class="corner"></td>${settings}</tr>`}<tr>${corner("Player")}${labels}</tr></thead>${rankings}</table>`;
  return html`${scroller(`${board.title}: ${name}`, whole)}${meanings(columns)}`;
}

const folded = (heading: string, content: Content): Html =>
  html`<details class="more"><summary>${heading}</summary>${content}</details>`;

export function foldedTable({ heading, rows: [[first = "", ...labels] = [], ...rows] }: TextTable): Html {
  const body = rows.map(
    ([name, ...cells]) =>
      html`<tr><th scope="row">${name}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`,
  );
  const head = html`<tr>${corner(first)}${labels.map((label) => html`<th scope="col">${label}</th>`)}</tr>`;
  return folded(
    heading,
    scroller(heading, html`<table><thead>${head}</thead><tbody>${body}</tbody></table>`),
  );
}

/** The figures that do not fit the first table are folded away, as are the breakdowns. */
export function boardTables({ leaderboard }: Site, board: SiteBoard): Html {
  const fits = ({ length }: readonly Column[]): boolean => length <= MAX_COLUMNS / board.modes.length;
  const [main = [], ...rest] = splitColumns(board, fits);
  const more = [
    ...rest.map((columns) => ({ heading: columns.map(({ label }) => label).join(" · "), tables: [columns] })),
    ...breakdowns(board, fits),
  ].map(({ heading, tables }) =>
    folded(
      heading,
      tables.map((columns) => table(board, heading, columns)),
    ),
  );
  return html`${table(board, "results", main)}${more}
${flagNotes(board).map((note) => html`<p class="note flag">${note}</p>`)}
${adviceNotes(board).map((note) => html`<p class="note">${note}</p>`)}
<p class="note legend">${withCode(legend({ ...leaderboard, boards: [board] }))}</p>`;
}
