import { byStep } from "../../../core/collections.js";
import { pinnedGame, type Step } from "../../../core/record.js";
import { clip, plural } from "../../../core/text.js";
import { type Content, type Html, html, page } from "../../html.js";
import { crowding, markKeys } from "../legend.js";
import { isMarked, type Moment, momentsOf, momentText } from "../moments.js";
import { tagsOf } from "../parts.js";
import { facts, type Replay } from "../replay.js";
import { gameText, momentLine, newsOf } from "../step.js";
import { percent } from "../timeline.js";
import { type Alignment, align, both, namesOf, type Pair, type Stretch } from "./alignment.js";
import { CSS } from "./style.js";
import { caveatsOf, figureTables, spanOf, titleOf } from "./text.js";

export interface BesideLinks {
  /** Leads to the leaderboard. */
  backHref?: string;
  /** Of each play's own replay. */
  hrefs?: Pair<string>;
}

/** One play, as its column shows it. */
interface Side {
  key: "a" | "b";
  name: string;
  play: Replay;
  href: string | undefined;
  moments: ReadonlyMap<number, readonly Moment[]>;
  tags: ReadonlyMap<number, Html>;
  /** The first step on which the two plays made different moves. */
  parting: number | undefined;
}

/** A long run of uneventful steps shows this many at each end, and folds the rest. */
const SHOWN_AT_ENDS = 3;

const named = ({ key, name }: Side): Html =>
  html`<b class="${key}">${name.split(/(?<=\/)/).map((part) => html`${part}<wbr>`)}</b>`;

/** Each play on a line, to one scale, with a thread between them wherever they are level. */
function threads(sides: Pair<Side>, { milestones, meetings }: Alignment): Html {
  const longest = Math.max(1, ...both(sides, ({ play }) => play.episode.steps));
  const shared = milestones.length > 0 ? milestones.map(({ steps }) => steps) : meetings;
  const lines = shared.flatMap(([a, b]) => (a === null || b === null ? [] : `M${a} 0L${b} 1`));
  const marked = both(sides, ({ moments }) => [...moments.values()].flat());
  const [first, second] = both(sides, ({ key, play }, side) => {
    const marks = marked[side].map(
      (moment) =>
        html`<a class="mark ${moment.kind}" href="#${key}-${moment.step}" style="left:${percent(moment.step, longest)}" title="Step ${moment.step}. ${momentText(moment)}" tabindex="-1"></a>`,
    );
    return html`<div class="track"><span class="${key}" style="width:${percent(play.episode.steps, longest)}"></span>${marks}</div>`;
  });
  const [above, below] = both(
    sides,
    (side) => html`<p>${named(side)} <small>${plural(side.play.episode.steps, "step")}</small></p>`,
  );
  return html`<figure class="${both(marked, crowding).join(" ")}">${above}${first}<svg viewBox="0 0 ${longest} 1" preserveAspectRatio="none" aria-hidden="true"><path d="${lines.join("")}"/></svg>${second}${below}<figcaption class="legend">${markKeys(marked.flat())}${
    lines.length > 0 &&
    html`<span>A line joins the same ${milestones.length > 0 ? "milestone" : "state"}</span>`
  }</figcaption></figure>`;
}

function table(title: string, sides: Pair<Side>, rows: readonly (readonly Content[])[]): Html {
  return html`<table><thead><tr><th>${title}</th>${sides.map((side) => html`<th>${named(side)}</th>`)}</tr></thead><tbody>${rows.map(
    ([label, ...cells]) => html`<tr><th>${label}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`,
  )}</tbody></table>`;
}

function milestoneTable(sides: Pair<Side>, { milestones }: Alignment): Content {
  const rows = milestones.map(({ id, description, steps }) => [
    description || id,
    ...both(steps, (step, side) =>
      step === null ? html`<small>never</small>` : html`<a href="#${sides[side].key}-${step}">${step}</a>`,
    ),
  ]);
  return rows.length > 0 && html`<div class="milestones">${table("Milestone, by step", sides, rows)}</div>`;
}

function stepRow(each: Step, { key, play, href, moments, tags, parting }: Side, titled: boolean): Html {
  const { step, move } = each;
  const text = newsOf(each, play.steps[step - 1]);
  const own = (moments.get(step) ?? []).filter(
    ({ kind }) => !(titled && /^(checkpoint|milestone)$/.test(kind)),
  );
  return html`<div id="${key}-${step}" class="step${step === parting && " parting"}"><details><summary><small>${step}</small><code>${move?.action}</code>${tags.get(step)}<span class="gist">${clip(text.trim().replace(/\n+/g, " · "), 100)}</span></summary>${[
    move?.reasoning && html`<p class="reasoning">${move.reasoning}</p>`,
    gameText(text),
    href && html`<a href="${href}#step-${step}">Open in the replay</a>`,
  ]}</details>${step === parting && html`<p class="moment"><b>The first move that differs</b></p>`}${own.map(momentLine)}</div>`;
}

function column(side: Side, steps: readonly Step[], titled: boolean): Html {
  const rows = (some: readonly Step[]): Html[] =>
    some.map((step) => stepRow(step, side, titled && step === steps.at(-1)));
  // Each run but the last ends with a step that has a moment, so no moment is folded away.
  const runs: Step[][] = [[]];
  for (const step of steps) {
    runs.at(-1)?.push(step);
    if (side.moments.has(step.step) || step.step === side.parting) runs.push([]);
  }
  const shown = runs.map((run) => {
    const middle = run.slice(SHOWN_AT_ENDS, -SHOWN_AT_ENDS);
    if (middle.length < SHOWN_AT_ENDS) return rows(run);
    const fold = html`<details class="more"><summary>${middle.length} more steps</summary>${rows(middle)}</details>`;
    return [rows(run.slice(0, SHOWN_AT_ENDS)), fold, rows(run.slice(-SHOWN_AT_ENDS))];
  });
  const size = steps.length > 0 ? plural(steps.length, "step") : "Its play has ended";
  return html`<div role="group" aria-label="${side.name}, ${spanOf(steps)}"><h3 class="${side.key}">${size}</h3>${shown}</div>`;
}

function section(stretch: Stretch, sides: Pair<Side>, alignment: Alignment): Html {
  const titled = stretch.milestones.length > 0;
  return html`<section><h2>${titled && html`<small>To the milestone:</small> `}${titleOf(stretch, alignment)}</h2><div class="pair">${both(
    sides,
    (side, index) => column(side, stretch.steps[index], titled),
  )}</div></section>\n`;
}

/** Two plays of one game as a page that needs no other file, and no script. Their steps are `#a-N` and `#b-N`. */
export function besidePage(plays: Pair<Replay>, { backHref, hrefs }: BesideLinks = {}): Generator<string> {
  const [names, alignment] = [namesOf(plays), align(plays)];
  const { title } = pinnedGame(plays[0].run, plays[0].episode.game);
  const parting = plays[0].steps.find(({ step, move }) => {
    const other = plays[1].steps[step];
    return other && other.move?.action !== move?.action;
  })?.step;
  const sides = both(
    plays,
    (play, side): Side => ({
      key: side === 0 ? "a" : "b",
      name: names[side],
      play,
      href: hrefs?.[side],
      moments: byStep(momentsOf(play).filter(isMarked)),
      tags: tagsOf(play),
      parting,
    }),
  );
  const about = (side: Side): Html =>
    html`<p class="facts">${named(side)} ${facts(side.play)
      .filter((fact) => fact !== side.name)
      .join(" · ")}${side.href && html` · <a href="${side.href}">replay</a>`}</p>`;
  function* body(): Generator<Content> {
    yield html`<header>
${backHref && html`<a href="${backHref}">← Leaderboard</a>`}
<h1>${title}</h1>
${sides.map(about)}
${parting !== undefined && html`<p class="facts">The plays first differ at <a href="#a-${parting}">step ${parting}</a>.</p>`}
${caveatsOf(plays).map((caveat) => html`<p class="caveat">${caveat}</p>`)}
${threads(sides, alignment)}
<div class="tables"><div>${figureTables(plays).map((each) => table(each.title, sides, each.rows))}</div>${milestoneTable(sides, alignment)}</div>
</header>
<main><p class="names">${sides.map(named)}</p>`;
    for (const stretch of alignment.stretches) yield section(stretch, sides, alignment);
    yield html`</main>`;
  }
  return page({ title: `${title}: ${names.join(" beside ")}`, css: CSS, body: body() });
}
