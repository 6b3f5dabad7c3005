// A table and not a chart, so that each cell is a link that a keyboard can reach.
import { metricOf } from "../../core/metrics.js";
import { episodeLabel, type PinnedGame } from "../../core/record.js";
import { plural } from "../../core/text.js";
import { type Content, type Html, html } from "../html.js";
import type { NamedMetric } from "../replay/replay.js";
import { corner, linkGrid, seriesCell } from "./parts.js";
import { episodeId, gamePath, replayPath } from "./paths.js";
import { isSealed, type Play, type SiteBoard } from "./site.js";

/** More games than this get no column each, but a small square. */
const MAX_COLUMNS = 30;

function cell(
  play: Play,
  metric: NamedMetric | undefined,
  heat: (value: number) => number,
  numbered: boolean,
): Html {
  const { episode } = play;
  const value = Math.round(
    metric ? (episode.figures[metric.name] ?? 0) : 100 * Number(episode.ending === "won"),
  );
  const figure = metric ? `${metric.label.toLowerCase()} ${value}, ` : "";
  const title = `${episodeLabel(episode)}: ${figure}${episode.ending} after ${plural(episode.steps, "step")}`;
  const link = isSealed(play) ? html`role="img"` : html`href="${replayPath(episode)}"`;
  return html`<a id="${episodeId(episode)}" ${link} title="${title}" aria-label="${title}" style="--heat:${heat(value)}">${numbered && value}</a>`;
}

const gameLink = ({ name, aliased }: PinnedGame): Html =>
  aliased ? html`<span>${name}</span>` : html`<a href="${gamePath(name)}">${name}</a>`;

export function heatMap({ title, family, metrics: [name], series }: SiteBoard): Content {
  const games = series[0]?.entry.games ?? [];
  const metric = name === undefined ? undefined : { ...metricOf(family, name), name };
  const values = series.flatMap(({ entry }) =>
    entry.episodes.flatMap(({ figures }) => figures[name ?? ""] ?? []),
  );
  const [least, most] = [Math.min, Math.max].map((pick) => values.reduce((a, b) => pick(a, b), 0));
  const low = metric ? (metric.range[0] ?? Math.floor(least ?? 0)) : 0;
  const high = metric ? (metric.range[1] ?? Math.ceil(Math.max(low + 1, most ?? 0))) : 100;
  const heat = (value: number): number => Math.round((100 * (value - low)) / (high - low));
  const columns = games.length > 1 && games.length <= MAX_COLUMNS;
  const rows = series.map((each) => {
    const { run, episodes } = each.entry;
    const groups = columns
      ? games.map(({ name }) => episodes.filter(({ game }) => game === name))
      : [episodes];
    const cells = groups.map(
      (own) =>
        html`<td><div>${own.map((episode) => cell({ run, episode }, metric, heat, games.length <= MAX_COLUMNS))}</div></td>`,
    );
    return html`<tr>${seriesCell(each)}${cells}</tr>`;
  });
  const header = html`<thead><tr>${corner("Player")}${games.map((game) => html`<th scope="col">${gameLink(game)}</th>`)}</tr></thead>`;
  const table = html`<table class="heat ${columns ? "columns" : "flow"}">${columns && header}<tbody>${rows}</tbody></table>`;
  return html`<h3>Games and replays</h3>
<p class="note">${metric?.label ?? "A win"} in each episode, from ${low} (faint) to ${high} (strong). ${games.every(({ aliased }) => aliased) ? "These games are sealed, so they have no replays here." : "A cell opens its replay. A game's name opens its page, which shows where the players got stuck."}</p>
${linkGrid(`${title}: replays`, table)}
${!columns && html`<p class="games" data-one-stop>${games.map(gameLink)}</p>`}`;
}
