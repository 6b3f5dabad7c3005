// A table and not a chart, so that each cell is a link that a keyboard can reach.
import { groupBy } from "../../core/collections.js";
import { metricOf } from "../../core/metrics.js";
import { episodeLabel, type PinnedGame } from "../../core/record.js";
import { plural } from "../../core/text.js";
import { type Content, type Html, html } from "../html.js";
import type { NamedMetric } from "../replay/replay.js";
import { corner, linkGrid, seriesCell } from "./parts.js";
import { episodeId, gamePath, idWithin, replayPath } from "./paths.js";
import { isSealed, type Play, type SiteBoard } from "./site.js";

/** With more games than this, similar games share a column. */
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

interface Column {
  heading: Content;
  games: readonly PinnedGame[];
}

/** A column is a game or, failing that, a task or a par. There are none if even those are too many. */
function columnsOf(games: readonly PinnedGame[]): Column[] {
  const ways: { keyOf(game: PinnedGame): unknown; headingOf(game: PinnedGame): Content }[] = [
    { keyOf: ({ name }) => name, headingOf: gameLink },
    {
      keyOf: ({ cluster }) => cluster,
      headingOf: ({ cluster, title }) => html`<b>${cluster}</b> ${title.replace(/ \(.*\)$/, "")}`,
    },
    { keyOf: ({ name, par }) => par ?? name, headingOf: ({ par }) => `Par ${par}` },
  ];
  const way = games.length > 1 && ways.find(({ keyOf }) => groupBy(games, keyOf).length <= MAX_COLUMNS);
  return way ? groupBy(games, way.keyOf).map((own) => ({ heading: way.headingOf(own[0]), games: own })) : [];
}

export function heatMap({ id, title, family, metrics: [name], series }: SiteBoard): Content {
  const games = series[0]?.entry.games ?? [];
  const metric = name === undefined ? undefined : { ...metricOf(family, name), name };
  const values = series.flatMap(({ entry }) =>
    entry.episodes.flatMap(({ figures }) => figures[name ?? ""] ?? []),
  );
  const [least, most] = [Math.min, Math.max].map((pick) => values.reduce((a, b) => pick(a, b), 0));
  const low = metric ? (metric.range[0] ?? Math.floor(least ?? 0)) : 0;
  const high = metric ? (metric.range[1] ?? Math.ceil(Math.max(low + 1, most ?? 0))) : 100;
  const heat = (value: number): number => Math.round((100 * (value - low)) / (high - low));
  const columns = columnsOf(games);
  const layout = columns.length === 0 ? "flow" : columns.length === games.length ? "columns" : "grouped";
  const rows = series.map((each) => {
    const { run, episodes } = each.entry;
    const groups = (columns.length > 0 ? columns : [{ games }]).map((column) =>
      column.games.flatMap(({ name }) => episodes.filter(({ game }) => game === name)),
    );
    const cells = groups.map(
      (own) =>
        html`<td><div>${own.map((episode) => cell({ run, episode }, metric, heat, games.length <= MAX_COLUMNS))}</div></td>`,
    );
    return html`<tr id="${idWithin(id, ["heat", run.name, each.result.mode])}">${seriesCell(each)}${cells}</tr>`;
  });
  const header = html`<thead><tr>${corner("Player")}${columns.map(({ heading }) => html`<th scope="col">${heading}</th>`)}</tr></thead>`;
  const table = html`<table class="heat ${layout}">${layout !== "flow" && header}<tbody>${rows}</tbody></table>`;
  return html`<h3>Games and replays</h3>
<p class="note">${metric?.label ?? "A win"} in each episode, from ${low} (faint) to ${high} (strong). ${games.every(({ aliased }) => aliased) ? "These games are sealed, so they have no replays here." : "A cell opens its replay. A game's name opens its page, which shows where the players got stuck."}</p>
${linkGrid(`${title}: replays`, table)}
${layout !== "columns" && html`<p class="games" data-one-stop>${games.map(gameLink)}</p>`}`;
}
