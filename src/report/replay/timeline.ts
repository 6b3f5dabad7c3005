// The two charts whose axis is the step: the episode's moments, and what went on in the background.
import { isPercentage } from "../../core/metrics.js";
import type { Step } from "../../core/record.js";
import { plural } from "../../core/text.js";
import { type Html, html } from "../html.js";
import { crowding, legendKey, markKeys } from "./legend.js";
import { type Moment, momentText } from "./moments.js";
import type { NamedMetric } from "./replay.js";

/** The activity by which an environment says that the agent only waited. */
const IDLE = "idle";

export const percent = (part: number, whole: number): string =>
  `${+((100 * part) / Math.max(1, whole)).toFixed(2)}%`;

/** A staircase with a corner at each change, in a box that is 100 high and a unit wide for each step. */
function staircase(steps: readonly Step[], { name }: NamedMetric): string {
  const corners = steps
    .filter(
      ({ assessment }, index) => assessment.figures[name] !== steps[index - 1]?.assessment.figures[name],
    )
    .map(({ step, assessment }) => `H${step}V${100 - Math.round(assessment.figures[name] ?? 0)}`);
  return `M0 100${corners.join("")}H${steps.length - 1}`;
}

export function timeline(
  steps: readonly Step[],
  moments: readonly Moment[],
  metrics: readonly NamedMetric[],
): Html {
  const last = steps.length - 1;
  const marks = moments.map((moment) => {
    const title = `Step ${moment.step}. ${momentText(moment)}`;
    return html`<a class="mark ${moment.kind}" href="#step-${moment.step}" data-moment="${moment.index}" style="left:${percent(moment.step, last)}" title="${title}" tabindex="-1"></a>`;
  });
  const busy = steps.filter(({ assessment }) =>
    assessment.notes.some(({ kind, id }) => kind === "activity" && id !== IDLE),
  );
  const [filled, line] = metrics.filter(isPercentage);
  const curves = [
    busy.length > 0 && html`<path class="busy" d="${busy.map(({ step }) => `M${step} 100V40h-1V100`)}"/>`,
    filled && html`<path class="first" d="${staircase(steps, filled)}V100"/>`,
    // Chromium smears a flat line that is stretched so far, and the axis is there already.
    line &&
      steps.some(({ assessment }) => (assessment.figures[line.name] ?? 0) >= 1) &&
      html`<path class="second" d="${staircase(steps, line)}"/>`,
  ];
  const keys = [
    filled && legendKey("swatch first", filled.label.toLowerCase()),
    line && legendKey("second", line.label.toLowerCase()),
    busy.length > 0 && legendKey("swatch busy", "something under way"),
    markKeys(moments),
  ];
  return html`<div class="${crowding(moments)}"><div id="timeline"><svg viewBox="0 0 ${Math.max(1, last)} 100" preserveAspectRatio="none" aria-hidden="true">${curves}</svg><b class="cursor"></b>${marks}</div><p class="legend">${keys}</p></div>`;
}

export function momentsPanel(moments: readonly Moment[]): Html | null {
  if (moments.length === 0) return null;
  const items = moments.map(
    ({ step, index, kind, label, description }) =>
      html`<li><a href="#step-${step}" data-moment="${index}" title="${description}"><span>${step}</span><i class="mark ${kind}"></i><span><b>${label}</b> ${description}</span></a></li>`,
  );
  return html`<section class="panel" id="moments"><h2>Moments</h2><ol>${items}</ol></section>`;
}

/** A bar for each stretch of steps that are in the same state. A step in no state leaves a gap. */
function lane(label: string, steps: readonly Step[], stateOf: (step: Step) => string | null): Html {
  const bars: { state: string; from: number; to: number }[] = [];
  for (const each of steps) {
    const state = stateOf(each);
    const open = bars.at(-1);
    if (open?.state === state && open.to === each.step - 1) open.to = each.step;
    else if (state) bars.push({ state, from: each.step, to: each.step });
  }
  return html`<div class="lane"><span>${label}</span><div>${bars.map(
    ({ state, from, to }) =>
      html`<a class="${state}" href="#step-${from}" style="left:${percent(from - 1, steps.length)};width:${percent(to - from + 1, steps.length)}" title="${label}: ${state}, steps ${from} to ${to}"></a>`,
  )}</div></div>`;
}

/** Null if nothing went on in the background and the agent never waited. */
export function activityPanel([, ...steps]: readonly Step[]): Html | null {
  const notes = steps.flatMap(({ assessment }) => assessment.notes.filter(({ kind }) => kind === "activity"));
  if (notes.length === 0) return null;
  const has = ({ assessment }: Step, id: string): boolean =>
    assessment.notes.some((note) => note.kind === "activity" && note.id === id);
  const agent = (step: Step): string => {
    if (step.observation.invalid) return "invalid";
    return has(step, IDLE) ? "idle" : "working";
  };
  const lanes = [...new Map(notes.map(({ id, description }) => [id, description]))]
    .filter(([id]) => id !== IDLE)
    .map(([id, description]) => lane(description, steps, (step) => (has(step, id) ? "running" : null)));
  const idle = steps.filter((step) => has(step, IDLE)).length;
  return html`<section class="panel view" id="activity">
<h2>Meanwhile <small>the agent idled for ${idle} of ${plural(steps.length, "step")}</small></h2>
<div class="lanes">${lane("Agent", steps, agent)}${lanes}<b class="cursor"></b></div>
<p class="legend">${["working", "idle", "invalid", "running"].map((state) => legendKey(`swatch ${state}`, state))}</p>
</section>`;
}
