import { byStep } from "../../core/collections.js";
import { BAND_STEPS, diagnosisLine, findingsOf } from "../../core/diagnostics.js";
import { isPercentage } from "../../core/family.js";
import { episodeLabel, pinnedGame, playerLabel, type Step } from "../../core/record.js";
import { compact, dollars, plural } from "../../core/text.js";
import { browserScript, type Content, type Html, html, page } from "../html.js";
import { mapPanel } from "./map.js";
import { type Moment, momentsOf } from "./moments.js";
import {
  callsByStep,
  caveats,
  diagnosisOf,
  endingLabel,
  facts,
  familyIn,
  metricsIn,
  type Replay,
  runningMetrics,
  standing,
  tokensLine,
} from "./replay.js";
import { Shelf } from "./shelf.js";
import { callFolds, stepArticle } from "./step.js";
import { CSS } from "./style.js";
import { activityPanel, momentsPanel, timeline } from "./timeline.js";

function tiles(replay: Replay): Html {
  const { run, episode } = replay;
  const { maxScore } = pinnedGame(run, episode.game);
  const tile = (label: string, value: string, title = label): Html =>
    html`<div title="${title}"><dt>${label}</dt><dd>${value}</dd></div>`;
  const figures = metricsIn(replay).map((metric) => {
    const { name, label, description, digits } = metric;
    const figure = episode.figures[name];
    if (figure === undefined) return null;
    const unit = isPercentage(metric) ? "%" : "";
    return tile(
      label,
      `${+figure.toFixed(digits)}${unit}${episode.bounds.includes(name) ? " (bound)" : ""}`,
      description,
    );
  });
  return html`<dl class="tiles">${[
    tile(`After ${plural(episode.steps, "step")}`, endingLabel(episode)),
    maxScore > 0 && tile("Score", `${episode.score}/${maxScore}`),
    figures,
    episode.calls > 0 && [
      tile("Tokens in", compact(episode.usage.inputTokens)),
      tile("Tokens out", compact(episode.usage.outputTokens)),
      tile("Cost", dollars(episode.costUsd)),
    ],
  ]}</dl>`;
}

function diagnosticsTable(replay: Replay): Html {
  const [{ diagnostics }, diagnosis] = [familyIn(replay), diagnosisOf(replay)];
  const bands = diagnosis.bands.length > 1 ? diagnosis.bands : [];
  const heads = bands.map(
    ({ steps }, band) => html`<th>${band * BAND_STEPS + 1}–${band * BAND_STEPS + steps}</th>`,
  );
  const rows = diagnostics
    .filter(({ key }) => diagnosis.total[key])
    .map(
      ({ key, label, definition }) =>
        html`<tr><th>${label} <small>${definition}</small></th>${[diagnosis.total, ...bands].map((counts) => html`<td>${counts[key]}</td>`)}</tr>`,
    );
  return html`<details id="diagnostics"><summary><b>Diagnostics</b> ${diagnosisLine(diagnostics, diagnosis)}</summary><div><table><thead><tr><th></th><th>All steps</th>${heads}</tr></thead><tbody>${rows}</tbody></table></div></details>`;
}

function* articles(replay: Replay, allMoments: readonly Moment[]): Generator<Html> {
  const { steps, episode } = replay;
  const tagged = familyIn(replay).diagnostics.flatMap((diagnostic) => {
    const { tag } = diagnostic;
    const found = tag ? findingsOf(diagnostic, { ...replay, key: episode }) : [];
    return found.map(({ step, detail }) => ({ step, tag: detail ? `${tag}: ${detail}` : `${tag}` }));
  });
  const [tags, moments, calls, discrepancies] = [
    byStep(tagged),
    byStep(allMoments),
    callsByStep(replay),
    byStep(replay.discrepancies),
  ];
  const [shelf, metrics] = [new Shelf(), runningMetrics(replay)];
  for (const [index, step] of steps.entries()) {
    yield stepArticle({
      step,
      before: steps[index - 1],
      calls: calls.get(index) ?? [],
      moments: moments.get(index) ?? [],
      tags: tags.get(index)?.map(({ tag }) => tag) ?? [],
      discrepancies: discrepancies.get(index) ?? [],
      metrics,
      shelf,
    });
  }
  const unanswered = calls.get(steps.length) ?? [];
  yield html`<footer><h2>${endingLabel(episode)} after ${plural(episode.steps, "step")}</h2>${[
    episode.detail && html`<p class="said">${episode.detail}</p>`,
    callFolds(unanswered, null),
    unanswered.length > 0 && html`<p class="aside">${tokensLine(unanswered)}</p>`,
  ]}</footer>`;
  yield* shelf.contents();
}

const KEYS = html`<p class="keys"><kbd>j</kbd> <kbd>k</kbd> step · <kbd>n</kbd> <kbd>p</kbd> moment · <kbd>/</kbd> search · <kbd>o</kbd> unfold</p>`;

/** One episode as a page that needs no other file. Step N is at `#step-N`. `backHref` leads to the leaderboard. */
export function replayPage(replay: Replay & { backHref?: string }): Generator<string> {
  const { run, episode, steps, backHref } = replay;
  const game = pinnedGame(run, episode.game);
  const moments = momentsOf(replay);
  const notable = moments.filter(({ kind }) => kind !== "conduct");
  const map = mapPanel(steps);
  const activity = activityPanel(steps);
  const curves = runningMetrics(replay)
    .filter(isPercentage)
    .map(({ label }) => label);
  const readout = standing(runningMetrics(replay), steps[0] as Step).map(
    ({ label, value }) =>
      html`<span data-curve="${curves.indexOf(label)}">${label} <output>${value}</output></span>`,
  );
  const top = html`<header>
${backHref && html`<a href="${backHref}">← Leaderboard</a>`}
<h1>${game.title}</h1>
<p class="facts">${facts(replay).join(" · ")}</p>
${caveats(replay).map((caveat) => html`<p class="caveat">${caveat}</p>`)}
${tiles(replay)}
${diagnosticsTable(replay)}
</header>
<nav><div>
<div class="controls">
<span class="stepper"><button id="back" aria-label="Previous step">‹</button><button id="forward" aria-label="Next step">›</button><span>Step <b id="position">0</b> of ${episode.steps}</span></span>
<span id="readout">${readout}</span>
<span class="search"><input id="search" type="search" placeholder="Search" aria-label="Search the steps"><span id="matches" role="status"></span></span>
${(map || activity) && html`<button id="peek" aria-pressed="false">${map ? "Map" : "Meanwhile"}</button>`}
</div>
${timeline(steps, notable, runningMetrics(replay))}
</div></nav>
<div class="columns">
<main>`;
  function* body(): Generator<Content> {
    yield top;
    yield* articles(replay, moments);
    yield html`</main>
<aside>${map}${activity}${momentsPanel(notable)}${KEYS}</aside>
</div>`;
  }
  return page({
    title: `${episodeLabel(episode)}: ${playerLabel(run)}`,
    css: CSS,
    body: body(),
    script: browserScript("replay"),
  });
}
