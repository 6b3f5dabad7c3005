// The progress, spend and errors of unfinished runs.
import { groupBy, sum } from "../../core/collections.js";
import { figureWords } from "../../core/metrics.js";
import { episodeLabel, playerLabel, type Run } from "../../core/record.js";
import { clip, compact, dollars, duration, plural } from "../../core/text.js";
import { type Html, html } from "../../report/html.js";
import { corner, linkGrid } from "../../report/site/parts.js";
import { episodeId, replayPath } from "../../report/site/paths.js";
import { isSealed, playsOf, type Site } from "../../report/site/site.js";
import { type EpisodeStatus, type Status, stateWords, statusOf } from "../../run/execution/status.js";
import { dbFlag } from "../../store/open.js";
import { listRuns } from "../../store/runs.js";
import type { Store } from "../../store/store.js";

const SHOWN_METRICS = 3;
const MAX_ERROR_CHARS = 300;
const ORDER: readonly EpisodeStatus["state"][] = ["playing", "stopped", "waiting", "ended"];

/** A provider's message may name a sealed game, and the table has each episode's error. */
function whyStopped(stop: Status["stopped"]): string {
  if (!stop) return "Its process ended before the run did.";
  return stop.reason === "provider" ? "It stopped on the errors below." : stop.message;
}

function summary(
  db: string,
  run: Run,
  { running, stopped, planned, finished, calls, usage, costUsd, toGo, episodes }: Status,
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
  const resumable = !running && toGo.steps > 0 && run.origin.kind !== "external" && !run.imported;
  const budgetFlag = stopped?.needs?.replace(
    "USD",
    String(Math.ceil((costUsd ?? 0) + Math.max(toGo.costUsd ?? 0, run.maxCostUsd ?? 0))),
  );
  const command = `textquests resume ${run.name}${dbFlag(db)}${budgetFlag ? ` ${budgetFlag}` : ""}`;
  return html`<p class="note">${sentences.filter(Boolean).join(" ")}${resumable && html` ${whyStopped(stopped)} To continue: <code>${command}</code>`}</p>`;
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
    ) => html`<tr id="${episodeId(episode)}-row"><th scope="row"><a id="${episodeId(episode)}" ${!isSealed({ run, episode }) && html`href="${replayPath(episode)}"`}>${episodeLabel(episode)}</a></th>
<td class="words ${episode.state}">${stateWords(episode)}</td><td class="step">${episode.steps}</td><td>${episode.score}</td>${shown.map(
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
    return html`<div class="run" id="run-${run.id}"><h3>${run.name} <span class="mark${status.running && " playing"}">${status.running ? "playing" : "stopped"}</span></h3>
<p class="note">${playerLabel(run)}${run.settings.model && `, agent ${run.settings.agent.name}`}</p>
<progress aria-label="Steps of ${run.name}" value="${played}" max="${Math.max(1, played + status.toGo.steps)}"></progress>
${summary(store.path, run, status)}${episodeTable(run, status, new Set(playsOf(own).map(({ episode }) => episode.id)))}</div>`;
  });
  return html`${runs.length > 0 && html`<section id="unfinished-runs"><h2>Unfinished runs</h2>${runs}</section>`}`;
}
