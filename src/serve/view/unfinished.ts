// The progress, spend and errors of unfinished runs.
import { groupBy, sum } from "../../core/collections.js";
import { figureWords } from "../../core/metrics.js";
import { episodeLabel, playerLabel, type Run } from "../../core/record.js";
import { clip, compact, dollars, duration, plural } from "../../core/text.js";
import { type Html, html } from "../../report/html.js";
import { corner, linkGrid } from "../../report/site/parts.js";
import { episodeId, replayPath } from "../../report/site/paths.js";
import { isSealed, playsOf, type Site } from "../../report/site/site.js";
import { type EpisodeStatus, type Status, statusOf } from "../../run/execution/status.js";
import { listRuns } from "../../store/runs.js";
import type { Store } from "../../store/store.js";

const SHOWN_METRICS = 3;
const MAX_ERROR_CHARS = 300;
const ORDER: readonly EpisodeStatus["state"][] = ["playing", "stopped", "waiting", "ended"];

function summary(
  run: Run,
  { running, planned, finished, calls, usage, costUsd, toGo, episodes }: Status,
): Html {
  const time = toGo.seconds === null ? "" : `, about ${duration(1000 * toGo.seconds)}`;
  const budget = run.maxCostUsd === null ? "" : ` of a budget of ${dollars(run.maxCostUsd)}`;
  const sentences = [
    `${finished} of ${planned} finished.`,
    calls > 0 &&
      `Cost ${dollars(costUsd)}${budget}, for ${compact(usage.inputTokens)} tokens in and ${compact(usage.outputTokens)} out.`,
    toGo.steps > 0 &&
      `Remaining, at most: ${plural(toGo.steps, "step")}${time}${toGo.costUsd ? `, ${dollars(toGo.costUsd)}` : ""}.`,
    episodes.length < planned && `Other shards hold ${plural(planned - episodes.length, "episode")}.`,
  ];
  const resumable = !running && toGo.steps > 0 && run.origin.kind !== "external";
  return html`<p class="note">${sentences.filter(Boolean).join(" ")}${resumable && html` To continue: <code>textquests resume ${run.name}</code>`}</p>`;
}

function episodeTable(run: Run, { metrics, episodes }: Status, listed: ReadonlySet<number>): Html {
  const shown = Object.entries(metrics).slice(0, SHOWN_METRICS);
  const own = episodes
    .filter(({ id }) => listed.has(id))
    .sort((a, b) => ORDER.indexOf(a.state) - ORDER.indexOf(b.state));
  const failing = own.some(({ lastError }) => lastError);
  const rows = own.map(
    (
      episode,
    ) => html`<tr><th scope="row"><a id="${episodeId(episode)}" ${!isSealed({ run, episode }) && html`href="${replayPath(episode)}"`}>${episodeLabel(episode)}</a></th>
<td class="words ${episode.state}">${episode.ending ?? episode.state}</td><td class="step">${episode.steps}</td><td>${episode.score}</td>${shown.map(
      ([name, metric]) => html`<td>${figureWords(metric, episode.figures[name])}</td>`,
    )}<td>${dollars(episode.costUsd)}</td>${failing && html`<td class="words error">${clip(episode.lastError ?? "", MAX_ERROR_CHARS)}</td>`}</tr>`,
  );
  const labels = ["Step", "Score", ...shown.map(([, { label }]) => label), "Cost"];
  return linkGrid(
    `Episodes of ${run.name}`,
    html`<table><thead><tr>${corner("Episode")}<th scope="col" class="words">State</th>${labels.map(
      (label) => html`<th scope="col">${label}</th>`,
    )}${failing && html`<th scope="col" class="words">Last error</th>`}</tr></thead><tbody>${rows}</tbody></table>`,
  );
}

/** Running ones first, then the newest. */
export function unfinishedRuns(store: Store, { entries, seal }: Site): Html {
  const stored = listRuns(store);
  const sealedStatus = ({ id }: Run): Status => {
    const status = statusOf(store, stored.find((run) => run.id === id) as Run);
    return { ...status, episodes: status.episodes.map((episode) => seal.episode(episode)) };
  };
  const open = groupBy(
    entries.filter(({ finished, planned }) => finished < planned),
    ({ run }) => run.id,
  )
    .map((own) => ({ own, run: own[0].run, status: sealedStatus(own[0].run) }))
    .sort((a, b) => Number(b.status.running) - Number(a.status.running) || b.run.id - a.run.id);
  const runs = open.map(({ own, run, status }) => {
    const played = sum(status.episodes.map(({ steps }) => steps));
    return html`<div class="run"><h3>${run.name} <span class="mark${status.running && " playing"}">${status.running ? "playing" : "stopped"}</span></h3>
<p class="note">${playerLabel(run)}${run.settings.model && `, agent ${run.settings.agent.name}`}</p>
<progress aria-label="Steps of ${run.name}" value="${played}" max="${Math.max(1, played + status.toGo.steps)}"></progress>
${summary(run, status)}${episodeTable(run, status, new Set(playsOf(own).map(({ episode }) => episode.id)))}</div>`;
  });
  return html`${runs.length > 0 && html`<section><h2>Unfinished runs</h2>${runs}</section>`}`;
}
