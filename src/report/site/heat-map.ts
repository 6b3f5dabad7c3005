// A table and not a chart, so that each cell is a link that a keyboard can reach.
import { metricOf } from "../../core/family.js";
import { type Episode, episodeLabel } from "../../core/record.js";
import { plural } from "../../core/text.js";
import { type Content, type Html, html } from "../html.js";
import type { Board } from "../leaderboard/boards.js";
import type { NamedMetric } from "../replay/replay.js";
import { swatch } from "./plot.js";
import { replayName, type Series } from "./series.js";

/** More games than this get no column each, but a small square. */
const MAX_COLUMNS = 30;

function cell(
  episode: Episode,
  metric: NamedMetric | undefined,
  heat: (value: number) => number,
  numbered: boolean,
): Html {
  const value = Math.round(
    metric ? (episode.figures[metric.name] ?? 0) : 100 * Number(episode.ending === "won"),
  );
  const figure = metric ? `${metric.label.toLowerCase()} ${value}, ` : "";
  const title = `${episodeLabel(episode)}: ${figure}${episode.ending} after ${plural(episode.steps, "step")}`;
  return html`<a href="${replayName(episode)}" title="${title}" aria-label="${title}" style="--heat:${heat(value)}">${numbered && value}</a>`;
}

export function heatMap(
  { family, conditions: { games }, metrics: [name] }: Board,
  series: readonly Series[],
): Content {
  const metric = name === undefined ? undefined : { ...metricOf(family, name), name };
  const values = series.flatMap(({ entry }) =>
    entry.episodes.flatMap(({ figures }) => figures[name ?? ""] ?? []),
  );
  const low = metric ? (metric.range[0] ?? Math.floor(Math.min(0, ...values))) : 0;
  const high = metric ? (metric.range[1] ?? Math.ceil(Math.max(low + 1, ...values))) : 100;
  const heat = (value: number): number => Math.round((100 * (value - low)) / (high - low));
  const columns = games.length > 1 && games.length <= MAX_COLUMNS;
  const rows = series.map(({ label, colour, dashed, entry: { episodes } }) => {
    const groups = columns
      ? games.map(({ name }) => episodes.filter(({ game }) => game === name))
      : [episodes];
    const cells = groups.map(
      (own) =>
        html`<td><div>${own.map((episode) => cell(episode, metric, heat, games.length <= MAX_COLUMNS))}</div></td>`,
    );
    return html`<tr><th scope="row">${swatch(colour, dashed)}${label}</th>${cells}</tr>`;
  });
  const header = html`<thead><tr><td></td>${games.map(({ name }) => html`<th scope="col"><span>${name}</span></th>`)}</tr></thead>`;
  return html`<figure class="heat ${columns ? "columns" : "flow"}"><h3>Replays</h3>
<div class="scroll"><table>${columns && header}<tbody>${rows}</tbody></table></div>
<figcaption>${metric?.label ?? "A win"} in each episode, from ${low} (faint) to ${high} (strong). Each cell opens its replay.</figcaption></figure>`;
}
