// The site's front page. It draws no chart and reads no step itself, so `view` can send it at once.
import { episodeLabel } from "../../core/record.js";
import { plural } from "../../core/text.js";
import { type Content, type Html, html } from "../html.js";
import type { Unranked } from "../leaderboard/model/board.js";
import { quotedTables } from "../leaderboard/quoted.js";
import { blindTables } from "../leaderboard/render/blind-text.js";
import { NO_RUNS, rowLabel } from "../leaderboard/text/wording.js";
import { heatMap } from "./heat-map.js";
import { corner, key, scroller, sitePage, withCode } from "./parts.js";
import { episodeId, idWithin, replayPath, UNRANKED_ID } from "./paths.js";
import { entryFor, openPlaysOf, type Site, type SiteBoard } from "./site.js";
import { boardTables, folded, textTable } from "./table.js";

/** The parts of a board that hold charts. */
export const PARTS = ["results", "steps", "spend", "blind", "spread", "failures", "quiz"] as const;
export type PartName = (typeof PARTS)[number];

/** Gives a part, or the place for it. */
type PartOf = (board: SiteBoard, name: PartName) => Content;

function playOrRecall(board: SiteBoard, partOf: PartOf): Content {
  const tables = blindTables(board);
  return (
    tables.length > 0 &&
    html`<h3>Play or recall</h3>
<p class="note">Blind is what a model's commands from memory reach, played with no sight of the game. It derails at the first slip, so it is a lower bound on what memory gives.</p>
${partOf(board, "blind")}${tables.map((table) => folded(board, table.heading, textTable(table)))}`
  );
}

function boardSection(site: Site, board: SiteBoard, partOf: PartOf): Html {
  const { answer, about, methods } = board;
  return html`<section id="${board.id}">
<h2>${board.title}</h2>
${answer.length > 0 && html`<p class="answer">${answer.join(" ")}</p>`}
<p class="note about">${about.join(" ")}</p>
${boardTables(site, board)}
${quotedTables(board).map((table) => html`<h3>${table.heading}</h3>${textTable(table)}`)}
<h3>Charts</h3>${key(board)}
<div class="charts">${partOf(board, "results")}${partOf(board, "steps")}${partOf(board, "spend")}</div>
${heatMap(board)}
${playOrRecall(board, partOf)}
${partOf(board, "spread")}
${partOf(board, "failures")}
${board.quizzes.length > 0 && partOf(board, "quiz")}
<h3>Methods</h3><p class="methods">${methods}</p>
</section>`;
}

function unrankedSection({ entries }: Site, unranked: readonly Unranked[]): Html {
  const rows = unranked.map(({ run, player, suite, mode, reason }) => {
    const links = openPlaysOf([entryFor(entries, suite, { run, mode })]).map(
      ({ episode }) =>
        html`<li><a id="${episodeId(episode)}" href="${replayPath(episode)}">${episodeLabel(episode)}</a></li>`,
    );
    return html`<tr id="${idWithin(UNRANKED_ID, [run, suite, mode])}"><th scope="row">${rowLabel({ player, variant: [] })}<small>run ${run}</small></th>
<td class="words">${suite}${mode && ` with ${mode}`}</td><td class="words">${reason}</td>
<td class="words"><details><summary>${plural(links.length, "replay")}</summary><ul data-one-stop>${links}</ul></details></td></tr>`;
  });
  const headings = ["Suite", "Reason", "Replays"].map(
    (each) => html`<th scope="col" class="words">${each}</th>`,
  );
  return html`<section id="${UNRANKED_ID}"><h2>Not ranked</h2>
${scroller("Not ranked", html`<table><thead><tr>${corner("Player")}${headings}</tr></thead><tbody>${rows}</tbody></table>`)}</section>`;
}

/** `unfinished` stands for the runs that are not complete, which are otherwise listed as not ranked. */
export function homePage(site: Site, partOf: PartOf, unfinished?: Html): Generator<string> {
  const { boards, entries, leaderboard } = site;
  const unranked = leaderboard.unranked.filter((each) => {
    const { finished, planned } = entryFor(entries, each.suite, each);
    return !unfinished || finished === planned;
  });
  const links = [
    ...boards.map(({ id, title }) => html`<a href="#${id}">${title}</a>`),
    ...(unranked.length > 0 ? [html`<a href="#${UNRANKED_ID}">Not ranked</a>`] : []),
  ];
  const title = `textquests leaderboard${leaderboard.atStep === null ? "" : ` at step ${leaderboard.atStep}`}`;
  const content = html`<header><h1>${title}</h1>${entries.length === 0 && html`<p class="note">${withCode([NO_RUNS])}</p>`}${
    links.length > 1 && html`<nav aria-label="Boards">${links}</nav>`
  }</header>${unfinished && html`<div id="unfinished">${unfinished}</div>`}${boards.map((board) =>
    boardSection(site, board, partOf),
  )}${unranked.length > 0 && unrankedSection(site, unranked)}`;
  return sitePage(site, title, "", content);
}
