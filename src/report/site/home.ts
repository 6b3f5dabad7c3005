// The site's front page.

import type { Figures } from "../../core/environment.js";
import { episodeLabel } from "../../core/record.js";
import { plural } from "../../core/text.js";
import { VERSION } from "../../core/version.js";
import { type Content, type Html, html, page } from "../html.js";
import type { Board, Leaderboard, Unranked } from "../leaderboard/boards.js";
import { titleOf } from "../leaderboard/conditions.js";
import type { Entry } from "../leaderboard/entries.js";
import { legend, NO_RUNS, preamble, rowLabel } from "../leaderboard/wording.js";
import { harmChart, progressChart, spendCharts } from "./charts.js";
import { failures } from "./failures.js";
import { heatMap } from "./heat-map.js";
import { histograms } from "./histograms.js";
import { key } from "./plot.js";
import { entryFor, replayName, type Sources, seriesOf } from "./series.js";
import { CSS } from "./style.js";
import { boardTables } from "./table.js";

interface HomeSources extends Sources {
  walkthrough(entry: Entry): Figures[] | null;
}

export const boardId = (index: number): string => `board-${index + 1}`;
export const UNRANKED_ID = "not-ranked";

function boardSection(board: Board, index: number, sources: HomeSources): Html {
  const series = seriesOf(board, sources);
  const charts = [
    progressChart(board, series),
    harmChart(board, series, sources.walkthrough),
    spendCharts(board, series),
  ];
  return html`<section id="${boardId(index)}">
<h2>${titleOf(board.conditions)}</h2>
<p class="note">${preamble(board).join(" ")}</p>
${boardTables(board)}
${key(series)}
<div class="charts pairs">${charts}${heatMap(board, series)}</div>
${histograms(board, series)}
${failures(series)}
</section>`;
}

function unrankedSection(unranked: readonly Unranked[], sources: Sources): Content {
  const rows = unranked.map(({ run, player, suite, mode, reason }) => {
    const { episodes } = entryFor(sources, suite, { run, mode });
    const links = episodes.map(
      (episode) => html`<li><a href="${replayName(episode)}">${episodeLabel(episode)}</a></li>`,
    );
    return html`<tr><th scope="row">${rowLabel({ player, variant: [] })}<small>run ${run}</small></th>
<td class="words">${suite}${mode && ` with ${mode}`}</td><td class="words">${reason}</td>
<td class="words"><details><summary>${plural(episodes.length, "replay")}</summary><ul>${links}</ul></details></td></tr>`;
  });
  return html`<section id="${UNRANKED_ID}"><h2>Not ranked</h2>
<div class="panel"><table><tbody>${rows}</tbody></table></div></section>`;
}

export function homePage(leaderboard: Leaderboard, sources: HomeSources): Generator<string> {
  const { boards, unranked, atStep } = leaderboard;
  const links = [
    ...boards.map(({ conditions, differences }, index) => {
      const apart = differences.length > 0 && ` (board ${index + 1})`;
      return html`<a href="#${boardId(index)}">${titleOf(conditions)}${apart}</a>`;
    }),
    ...(unranked.length > 0 ? [html`<a href="#${UNRANKED_ID}">Not ranked</a>`] : []),
  ];
  const title = `textquests leaderboard${atStep === null ? "" : ` at step ${atStep}`}`;
  const body = html`<main>
<header><h1>${title}</h1>
<p class="note">${links.length === 0 ? NO_RUNS : "Every figure comes from stored steps that anyone can play again. "}${legend(leaderboard).join(" ")}</p>
${links.length > 1 && html`<nav>${links}</nav>`}</header>
${boards.map((board, index) => boardSection(board, index, sources))}
${unranked.length > 0 && unrankedSection(unranked, sources)}
<footer>Made by textquests ${VERSION}. To check a run, use <code>textquests verify</code>.</footer>
</main>`;
  return page({ title, css: CSS, body: [body] });
}
