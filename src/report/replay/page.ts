import { readFileSync } from "node:fs";
import { packagePath } from "../../core/files.js";
import { METRICS } from "../../core/metrics.js";
import { episodeLabel, pinnedGame, playerLabel, type Step } from "../../core/record.js";
import { compact, dollars, plural } from "../../core/text.js";
import {
  BAND_STEPS,
  DIAGNOSTICS,
  type DiagnosticKey,
  diagnose,
  diagnosisLine,
  findProblems,
} from "../../scoring/diagnostics.js";
import { type Html, html, page } from "../html.js";
import { mapPanel } from "./map.js";
import { type Moment, momentsOf } from "./moments.js";
import {
  byStep,
  callsByStep,
  caveats,
  endingLabel,
  facts,
  type Replay,
  standing,
  tokensLine,
} from "./replay.js";
import { Shelf } from "./shelf.js";
import { callFolds, stepArticle } from "./step.js";
import { CSS } from "./style.js";
import { activityPanel, momentsPanel, timeline } from "./timeline.js";

let script: string | undefined;

/** client.ts as `tsc` built it, less the line that marks it as a module. */
function clientScript(): string {
  script ??= readFileSync(packagePath("dist", "report", "replay", "client.js"), "utf8").replace(
    /^export \{\};$/m,
    "",
  );
  return script;
}

function tiles({ run, episode }: Replay): Html {
  const { metrics, maxScore } = pinnedGame(run, episode.game);
  const tile = (label: string, value: string, title = label): Html =>
    html`<div title="${title}"><dt>${label}</dt><dd>${value}</dd></div>`;
  const figures = metrics.map((metric) => {
    const { label, description, digits } = METRICS[metric];
    const figure = episode.figures[metric];
    if (figure === undefined) return null;
    const unit = description.endsWith("%") ? "%" : "";
    return tile(
      label,
      `${+figure.toFixed(digits)}${unit}${episode.bounds.includes(metric) ? " (bound)" : ""}`,
      description,
    );
  });
  return html`<dl class="tiles">${[
    tile(`After ${plural(episode.steps, "step")}`, endingLabel(episode)),
    tile("Score", `${episode.score}/${maxScore}`),
    figures,
    episode.calls > 0 && [
      tile("Tokens in", compact(episode.usage.inputTokens)),
      tile("Tokens out", compact(episode.usage.outputTokens)),
      tile("Cost", dollars(episode.costUsd)),
    ],
  ]}</dl>`;
}

function diagnostics(steps: readonly Step[]): Html {
  const diagnosis = diagnose(steps);
  const bands = diagnosis.bands.length > 1 ? diagnosis.bands : [];
  const heads = bands.map(
    ({ steps }, band) => html`<th>${band * BAND_STEPS + 1}–${band * BAND_STEPS + steps}</th>`,
  );
  const rows = DIAGNOSTICS.filter(({ key }) => diagnosis.total[key] > 0).map(
    ({ key, label, definition }) =>
      html`<tr><th>${label} <small>${definition}</small></th>${[diagnosis.total, ...bands].map((counts) => html`<td>${counts[key]}</td>`)}</tr>`,
  );
  return html`<details id="diagnostics"><summary><b>Diagnostics</b> ${diagnosisLine(diagnosis)}</summary><div><table><thead><tr><th></th><th>All steps</th>${heads}</tr></thead><tbody>${rows}</tbody></table></div></details>`;
}

function articles(replay: Replay, allMoments: readonly Moment[]): Html {
  const { steps, episode } = replay;
  const found: { step: number; key: DiagnosticKey }[] = [];
  findProblems(steps, (key, step) => found.push({ step, key }));
  const [findings, moments, calls] = [byStep(found), byStep(allMoments), callsByStep(replay)];
  const discrepancies = byStep(replay.discrepancies);
  const shelf = new Shelf();
  const unanswered = calls.get(steps.length) ?? [];
  return html`${steps.map((step, index) =>
    stepArticle({
      step,
      before: steps[index - 1],
      calls: calls.get(index) ?? [],
      moments: moments.get(index) ?? [],
      findings: findings.get(index)?.map(({ key }) => key) ?? [],
      discrepancies: discrepancies.get(index) ?? [],
      figures: standing(replay, step).map(({ value }) => value),
      shelf,
    }),
  )}<footer><h2>${endingLabel(episode)} after ${plural(episode.steps, "step")}</h2>${[
    episode.detail && html`<p class="said">${episode.detail}</p>`,
    callFolds(unanswered, null),
    unanswered.length > 0 && html`<p class="aside">${tokensLine(unanswered)}</p>`,
  ]}</footer>${shelf.contents()}`;
}

const KEYS = html`<p class="keys"><kbd>j</kbd> <kbd>k</kbd> step · <kbd>n</kbd> <kbd>p</kbd> moment · <kbd>/</kbd> search · <kbd>o</kbd> unfold</p>`;

/** One episode as a page that needs no other file. Step N is at `#step-N`. `backHref` leads to the leaderboard. */
export function replayPage(replay: Replay & { backHref?: string }): string {
  const { run, episode, steps, backHref } = replay;
  const game = pinnedGame(run, episode.game);
  const moments = momentsOf(replay);
  const notable = moments.filter(({ kind }) => kind !== "conduct");
  const map = mapPanel(steps);
  const activity = activityPanel(steps);
  const readout = standing(replay, steps[0] as Step).map(
    ({ key, label, value }) => html`<span data-key="${key}">${label} <output>${value}</output></span>`,
  );
  const body = html`<header>
${backHref && html`<a href="${backHref}">← Leaderboard</a>`}
<h1>${game.title}</h1>
<p class="facts">${facts(replay).join(" · ")}</p>
${caveats(replay).map((caveat) => html`<p class="caveat">${caveat}</p>`)}
${tiles(replay)}
${diagnostics(steps)}
</header>
<nav><div>
<div class="controls">
<span class="stepper"><button id="back" aria-label="Previous step">‹</button><button id="forward" aria-label="Next step">›</button><span>Step <b id="position">0</b> of ${episode.steps}</span></span>
<span id="readout">${readout}</span>
<span class="search"><input id="search" type="search" placeholder="Search" aria-label="Search the steps"><span id="matches" role="status"></span></span>
${(map || activity) && html`<button id="peek" aria-pressed="false">${map ? "Map" : "Meanwhile"}</button>`}
</div>
${timeline(steps, notable, game.metrics)}
</div></nav>
<div class="columns">
<main>${articles(replay, moments)}</main>
<aside>${map}${activity}${momentsPanel(notable)}${KEYS}</aside>
</div>`;
  return page({
    title: `${episodeLabel(episode)}: ${playerLabel(run)}`,
    css: CSS,
    body,
    script: clientScript(),
  });
}
