// The pieces of a replay's page. The page is made of them once, and a live one is sent them again as they change.
import { byStep, groupBy } from "../../core/collections.js";
import { BAND_STEPS, diagnosisLine, findingsOf } from "../../core/diagnostics.js";
import { plural } from "../../core/text.js";
import { type Content, type Html, html } from "../html.js";
import { mapPanel } from "./map.js";
import { isMarked, type Moment } from "./moments.js";
import {
  callsByStep,
  caveats,
  diagnosisOf,
  endingLabel,
  type Figure,
  familyIn,
  finalFigures,
  type Replay,
  runningMetrics,
  tokensLine,
} from "./replay.js";
import { roomsOf } from "./rooms.js";
import type { Shelf } from "./shelf.js";
import { callFolds, said, stepArticle } from "./step.js";
import { activityPanel, momentsPanel, timeline } from "./timeline.js";

function tiles(replay: Replay): Html[] {
  const { episode } = replay;
  const ending: Figure = { label: `After ${plural(episode.steps, "step")}`, value: endingLabel(episode) };
  const tile = ({ label, value, description }: Figure): Html =>
    html`<div title="${description || label}"><dt>${label}</dt><dd>${value}</dd></div>`;
  return groupBy([ending, ...finalFigures(replay)], ({ group }) => group).map((figures) => {
    const [{ group }] = figures;
    return group
      ? html`<div class="breakdown"><b>${group}</b><dl>${figures.map(tile)}</dl></div>`
      : html`<dl class="tiles">${figures.map(tile)}</dl>`;
  });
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
  return html`<summary><b>Diagnostics</b> ${diagnosisLine(diagnostics, diagnosis)}</summary><div tabindex="0"><table><thead><tr><td></td><th>All steps</th>${heads}</tr></thead><tbody>${rows}</tbody></table></div>`;
}

function ending(replay: Replay): Html {
  const { episode, steps } = replay;
  const unanswered = callsByStep(replay).get(steps.length) ?? [];
  return html`<h2>${endingLabel(episode)} after ${plural(episode.steps, "step")}</h2>${[
    episode.detail && said(episode.detail),
    callFolds(unanswered, null),
    unanswered.length > 0 && html`<p class="aside">${tokensLine(unanswered)}</p>`,
  ]}`;
}

type PartId =
  | "summary"
  | "diagnostics"
  | "total"
  | "peek"
  | "overview"
  | "ending"
  | "map-place"
  | "activity-place"
  | "moments-place";

/** What each element holds that tells of the whole episode. */
export function partsOf(replay: Replay, moments: readonly Moment[]): Record<PartId, Content> {
  const { episode, steps } = replay;
  const marked = moments.filter(isMarked);
  const [map, activity] = [mapPanel(steps), activityPanel(steps)];
  return {
    summary: [tiles(replay), caveats(replay).map((caveat) => html`<p class="caveat">${caveat}</p>`)],
    diagnostics: diagnosticsTable(replay),
    total: episode.steps,
    peek: map ? "Map" : activity && "Meanwhile",
    overview: timeline(steps, marked, runningMetrics(replay)),
    ending: ending(replay),
    "map-place": map,
    "activity-place": activity,
    "moments-place": momentsPanel(marked),
  };
}

/** What the diagnostics say of each step. */
export function tagsOf(replay: Replay): Map<number, Html> {
  const tagged = familyIn(replay).diagnostics.flatMap((diagnostic) => {
    const { tag } = diagnostic;
    const found = tag ? findingsOf(diagnostic, { ...replay, key: replay.episode }) : [];
    return found.map(({ step, detail }) => ({ step, text: detail ? `${tag}: ${detail}` : tag }));
  });
  return new Map(
    [...byStep(tagged)].map(([step, tags]) => [
      step,
      html`${tags.map(({ text }) => html`<span class="tag">${text}</span>`)}`,
    ]),
  );
}

/** The steps from `first` on. */
export function* articles(
  replay: Replay,
  allMoments: readonly Moment[],
  shelf: Shelf,
  first = 0,
): Generator<Html> {
  const { steps } = replay;
  const [tags, moments, calls, discrepancies, metrics] = [
    tagsOf(replay),
    byStep(allMoments),
    callsByStep(replay),
    byStep(replay.discrepancies),
    runningMetrics(replay),
  ];
  const rooms = roomsOf(steps);
  for (const step of steps.slice(first)) {
    const [index, { place }] = [step.step, step.assessment];
    yield stepArticle({
      step,
      before: steps[index - 1],
      room: place ? rooms.get(place.id) : undefined,
      calls: calls.get(index) ?? [],
      moments: moments.get(index) ?? [],
      tags: tags.get(index),
      discrepancies: discrepancies.get(index) ?? [],
      metrics,
      shelf,
    });
  }
}
