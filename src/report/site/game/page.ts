// A game's page: on each board that has the game, where its players got stuck.
import { figureWords, metricOf } from "../../../core/metrics.js";
import { type PinnedGame, pinnedGame } from "../../../core/record.js";
import { plural } from "../../../core/text.js";
import { type Content, type Html, html } from "../../html.js";
import { BASELINE } from "../../leaderboard/model/players.js";
import type { Pair } from "../../replay/beside/alignment.js";
import { endingLabel } from "../../replay/replay.js";
import { figure, type Placed, place } from "../charts/chart.js";
import { corner, key, linkGrid, meanings, scroller, seriesName, sitePage } from "../parts.js";
import { fromFolder, gameChartPath, INDEX, replayPath } from "../paths.js";
import { type Play, type Site, type SiteBoard, type SiteFile, stampOf, styleOf } from "../site.js";
import { gameCharts } from "./charts.js";
import {
  type Arrival,
  type Attempt,
  type Column,
  type Funnel,
  funnelOf,
  ranOutOfSteps,
  wallOf,
} from "./funnel.js";
import { pairLinks, pairsOf, repeatWords } from "./pairs.js";

const SHOWN_METRICS = 5;

const replayHref = ({ episode }: Play, step?: number): string =>
  fromFolder(replayPath(episode)) + (step === undefined ? "" : `#step-${step}`);

const whomOf = ({ counted }: Funnel): string =>
  `${counted.length === 1 ? "play" : "plays"} by ${counted[0]?.each.row.player.kind === BASELINE ? "baselines" : "models"}`;

function wallWords(funnel: Funnel): string {
  const { stage, stopped = [] } = wallOf(funnel) ?? {};
  if (!stage) return "";
  const named = `milestone ${funnel.stages.indexOf(stage) + 1}, “${stage.description.replace(/\.$/, "")}”`;
  const steps = stopped.map(({ milestones }) => milestones.at(-1)?.step ?? 0);
  const [first, last] = [Math.min(...steps), Math.max(...steps)];
  const since =
    last === 0 ? "" : `, with no new milestone after step ${first === last ? first : `${first} to ${last}`}`;
  return stage.reached === 0
    ? `None reached ${named}: ${stopped.length} stopped just short of it${since}.`
    : `${stopped.length} stopped just short of ${named}${since}.`;
}

function answerOf(funnel: Funnel): string {
  const { stages, counted, whole } = funnel;
  const won = counted.filter(({ episode }) => episode.ending === "won").length;
  const cutShort = counted.filter((attempt) => ranOutOfSteps(funnel, attempt)).length;
  const most = Math.max(...counted.map(({ milestones }) => milestones.length));
  const reached = whole ? `${most} of ${plural(stages.length, "milestone")}` : plural(most, "milestone");
  return [
    `${won} of ${counted.length} ${whomOf(funnel)} won.`,
    won === 0 && most > 0 && `The furthest reached ${reached}.`,
    cutShort > 0 && `${cutShort} ran out of steps while still making progress.`,
    wallWords(funnel),
  ]
    .filter(Boolean)
    .join(" ");
}

function arrivalCell({ reached, median }: Arrival, { each, attempts }: Column, description: string): Html {
  if (!median) return html`<td class="never">–</td>`;
  const share = attempts.length > 1 ? `${reached}/${attempts.length}` : "";
  const label = `${each.shortLabel}: ${description}, step ${median.step} ${share}`;
  return html`<td><a href="${replayHref(median.attempt, median.step)}" aria-label="${label.trim()}" style="--heat:${Math.round((100 * reached) / attempts.length)}">${median.step}${share && html` <small>${share}</small>`}</a></td>`;
}

function funnelTable(funnel: Funnel): Content {
  const { columns, stages, counted, whole } = funnel;
  if (stages.length === 0) return null;
  const wall = wallOf(funnel)?.stage;
  const rows = stages.map(
    (
      stage,
      place,
    ) => html`<tr${stage === wall && html` class="wall"`}><th scope="row"><i>${place + 1}</i>${stage.description}</th>
<td class="share"><span style="--share:${(100 * stage.reached) / counted.length}%">${stage.reached}/${counted.length}</span></td>${columns.map(
      (column, index) => arrivalCell(stage.arrivals[index] as Arrival, column, stage.description),
    )}</tr>`,
  );
  const table = html`<table class="funnel"><thead><tr>${corner("Milestone")}<th scope="col">Reached, of the ${whomOf(funnel)}</th>${columns.map(
    ({ each }) => html`<th scope="col">${seriesName(each)}</th>`,
  )}</tr></thead><tbody>${rows}</tbody></table>`;
  const linked = stages.some(({ arrivals }) => arrivals.some(({ median }) => median));
  const repeated = columns.some(({ attempts }) => attempts.length > 1);
  return html`<h3>Milestones</h3>
<p class="note">${whole ? "In the walkthrough's order." : "Only those that someone reached, since the game's walkthrough is not at hand."} A cell is the step at which a player reached one, and opens the replay there.${repeated && " With repeats, that is the median step, beside how many plays got there."}${wall && " The red line is where the most plays got stuck."}</p>
${(linked ? linkGrid : scroller)("Milestones by player", table)}`;
}

function playsTable({ family, metrics }: SiteBoard, { columns, stages }: Funnel): Html {
  const shown = metrics.slice(0, SHOWN_METRICS).map((name) => ({ ...metricOf(family, name), name }));
  const stuck = (attempt: Attempt): Html => {
    const last = attempt.milestones.at(-1);
    return html`<td>${attempt.milestones.length}</td><td class="words">${
      last
        ? html`<a href="${replayHref(attempt, last.step)}">Step ${last.step}</a>: ${last.description || last.id}`
        : "–"
    }</td>`;
  };
  const rows = columns
    .flatMap(({ attempts }) => attempts)
    .map(
      (attempt) => html`<tr><th scope="row">${seriesName(attempt.each)}${repeatWords(attempt)}</th>
<td class="words"><a href="${replayHref(attempt)}">${endingLabel(attempt.episode)}</a></td><td>${attempt.episode.steps}</td>${shown.map(
        (metric) => html`<td>${figureWords(metric, attempt.episode.figures[metric.name])}</td>`,
      )}${stages.length > 0 && stuck(attempt)}</tr>`,
    );
  const table = html`<table class="plays"><thead><tr>${corner("Player")}<th scope="col" class="words">Replay</th><th scope="col">Steps</th>${shown.map(
    ({ label, description }) => html`<th scope="col" title="${description}">${label}</th>`,
  )}${stages.length > 0 && html`<th scope="col">Milestones</th><th scope="col" class="words">The last of them</th>`}</tr></thead><tbody>${rows}</tbody></table>`;
  return html`<h3>Plays</h3>${linkGrid("Plays", table)}${meanings(shown)}`;
}

export interface GamePage extends Omit<SiteFile, "path"> {
  charts: Placed[];
  /** Those that it links to. */
  pairs: Pair<Play>[];
}

/** The game must be one of the site's `games`. */
export function gamePage(site: Site, game: string): GamePage {
  const boards = site.boards.filter(({ conditions }) => conditions.games.some(({ name }) => name === game));
  const { title } = boards
    .flatMap(({ series }) => series)
    .map(({ entry }) => pinnedGame(entry.run, game))[0] as PinnedGame;
  const sections = boards.map((board) => {
    const funnel = funnelOf(site, board.series, game);
    const pathOf = (chart: string): string => gameChartPath(game, board.id, chart);
    const charts = place(gameCharts(funnel, whomOf(funnel)), `${title}. ${board.title}`, pathOf);
    return { board, funnel, charts, pairs: pairsOf(funnel) };
  });
  const root = fromFolder("");
  const section = ({
    board,
    funnel,
    charts,
    pairs,
  }: (typeof sections)[number]): Html => html`<section id="${board.id}">
<h2><a href="${root + INDEX}#${board.id}">${board.title}</a></h2>
<p class="answer">${answerOf(funnel)}</p>
${funnelTable(funnel)}
${charts.length > 0 && html`<h3>Charts</h3>${key(board)}<div class="charts">${charts.map((chart) => figure(chart, root))}</div>`}
${playsTable(board, funnel)}
${pairLinks(funnel, pairs, site.version !== null)}
</section>`;
  const header = html`<header><a href="${root + INDEX}#${boards[0]?.id}">← Leaderboard</a><h1>${title}</h1>${title !== game && html`<p class="note">${game}</p>`}</header>`;
  return {
    source: () =>
      sections.map(({ board, funnel: { columns, stages, whole } }) => [
        [board.id, board.title, board.metrics, whole, stages.map(({ description }) => description)],
        columns.map(({ each, attempts }) => [styleOf(each), attempts.map(stampOf)]),
      ]),
    content: () => sitePage(site, title, root, [header, sections.map(section)]),
    charts: sections.flatMap(({ charts }) => charts),
    pairs: sections.flatMap(({ pairs }) => pairs),
  };
}
