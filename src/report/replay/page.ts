import { episodeLabel, pinnedGame, playerLabel, type Step } from "../../core/record.js";
import { type Content, html, jsonScript, page, SCRIPTS } from "../html.js";
import { type Badge, queryOf } from "./live.js";
import { momentsOf } from "./moments.js";
import { articles, partsOf } from "./parts.js";
import { facts, type Replay, runningMetrics, standing } from "./replay.js";
import { Shelf } from "./shelf.js";
import { CSS } from "./style.js";

export interface PageLinks {
  /** Leads to the leaderboard. */
  backHref?: string;
  /** Leads to the game's page. */
  gameHref?: string;
  /** The page asks at `href` for `replayNews` and a new badge until the episode ends. It must be the page's own server. */
  live?: { href: string; badge: Badge };
}

const KEYS = html`<p class="keys"><kbd>j</kbd> <kbd>k</kbd> step · <kbd>n</kbd> <kbd>p</kbd> moment · <kbd>/</kbd> search · <kbd>o</kbd> unfold</p>`;

const SEARCH = html`<span class="search"><input id="search" type="search" placeholder="Search" aria-label="Search the steps" autocomplete="off"><span id="matches" role="status"></span><button id="previous-match" aria-label="Previous match" tabindex="-1">↑</button><button id="next-match" aria-label="Next match" tabindex="-1">↓</button></span>`;

/** One episode as a page that needs no other file. Step N is at `#step-N`. */
export function replayPage(replay: Replay & PageLinks): Generator<string> {
  const { run, episode, steps, backHref, gameHref, live } = replay;
  const moments = momentsOf(replay);
  const parts = partsOf(replay, moments);
  const query = live && queryOf(replay);
  const readout = standing(runningMetrics(replay), steps[0] as Step).map(
    ({ label, value }) => html`<span>${label} <b>${value}</b></span>`,
  );
  function* body(): Generator<Content> {
    yield html`<header>
${backHref && html`<a href="${backHref}">← Leaderboard</a>`}${gameHref && html` · <a href="${gameHref}">All plays of this game</a>`}
<h1>${pinnedGame(run, episode.game).title}</h1>
<p class="facts">${facts(replay).join(" · ")}</p>
<div id="summary">${parts.summary}</div>
<details id="diagnostics">${parts.diagnostics}</details>
</header>
<nav><div>
<div class="controls">
<span class="stepper"><button id="back" aria-label="Previous step">‹</button><button id="forward" aria-label="Next step">›</button><span>Step <b id="position">0</b> of <span id="total">${parts.total}</span></span>${
      query &&
      html`<span id="live" class="${live.badge.tone}" role="status" data-href="${live.href}" data-query="${query}">${live.badge.text}</span>`
    }</span>
<span id="readout">${readout}</span>
<button id="peek" aria-pressed="false">${parts.peek}</button>
${SEARCH}
</div>
<div id="overview">${parts.overview}</div>
</div></nav>
<div class="columns">
<main>`;
    const shelf = new Shelf();
    yield* articles(replay, moments, shelf);
    yield html`<footer id="ending">${parts.ending}</footer></main>
<aside>${(["map-place", "activity-place", "moments-place"] as const).map((id) => html`<div id="${id}" class="place">${parts[id]}</div>`)}${KEYS}</aside>
</div>
<dialog id="full-screen" aria-label="The map"></dialog>`;
    yield* jsonScript("shelf", shelf.paragraphs());
  }
  return page({
    title: `${episodeLabel(episode)}: ${playerLabel(run)}`,
    css: CSS,
    body: body(),
    script: SCRIPTS.replay(),
    live: Boolean(query),
  });
}
