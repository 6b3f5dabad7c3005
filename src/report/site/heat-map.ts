// A table and not a chart, so that each cell is a link that a keyboard can reach.
import { METRICS, type MetricName } from "../../core/metrics.js";
import { type Episode, episodeLabel } from "../../core/record.js";
import { plural } from "../../core/text.js";
import { type Content, type Html, html } from "../html.js";
import type { Board } from "../leaderboard/boards.js";
import { swatch } from "./plot.js";
import { replayName, type Series } from "./series.js";

/** More games than this get no column each, but a small square. */
const MAX_COLUMNS = 30;

function cell(episode: Episode, metric: MetricName | undefined, numbered: boolean): Html {
  const value = Math.round(metric ? (episode.figures[metric] ?? 0) : 100 * Number(episode.ending === "won"));
  const figure = metric ? `${METRICS[metric].label.toLowerCase()} ${value}, ` : "";
  const title = `${episodeLabel(episode)}: ${figure}${episode.ending} after ${plural(episode.steps, "step")}`;
  return html`<a href="${replayName(episode)}" title="${title}" aria-label="${title}" style="--heat:${value}">${numbered && value}</a>`;
}

export function heatMap(
  { conditions: { games }, metrics: [metric] }: Board,
  series: readonly Series[],
): Content {
  const columns = games.length > 1 && games.length <= MAX_COLUMNS;
  const rows = series.map(({ label, colour, dashed, result: { episodes } }) => {
    const groups = columns
      ? games.map(({ name }) => episodes.filter(({ game }) => game === name))
      : [episodes];
    const cells = groups.map(
      (own) =>
        html`<td><div>${own.map((episode) => cell(episode, metric, games.length <= MAX_COLUMNS))}</div></td>`,
    );
    return html`<tr><th scope="row">${swatch(colour, dashed)}${label}</th>${cells}</tr>`;
  });
  const header = html`<thead><tr><td></td>${games.map(({ name }) => html`<th scope="col"><span>${name}</span></th>`)}</tr></thead>`;
  return html`<figure class="heat ${columns ? "columns" : "flow"}"><h3>Replays</h3>
<div class="scroll"><table>${columns && header}<tbody>${rows}</tbody></table></div>
<figcaption>${metric ? METRICS[metric].label : "A win"} in each episode, from 0 (faint) to 100 (strong). Each cell opens its replay.</figcaption></figure>`;
}
