// One step on the page: what the player thought, what it did, and what the game said.
import type { Move, SearchNode } from "../../core/agent.js";
import type { Discrepancy, RecordedCall, Step } from "../../core/record.js";
import { plural } from "../../core/text.js";
import { type Content, type Html, html } from "../html.js";
import type { Moment } from "./moments.js";
import { failedAttempts, type NamedMetric, ourFigure, standing, tokensLine } from "./replay.js";
import type { Room } from "./rooms.js";
import type { Shelf } from "./shelf.js";

export interface StepView {
  step: Step;
  before: Step | undefined;
  /** As the map names it. */
  room: Room | undefined;
  calls: readonly RecordedCall[];
  moments: readonly Moment[];
  /** What the diagnostics say of it. */
  tags: Content;
  discrepancies: readonly Discrepancy[];
  /** Those that the bar shows while this is the current step. */
  metrics: readonly NamedMetric[];
  shelf: Shelf;
}

const fold = (summary: Content, body: Content): Html =>
  html`<details><summary>${summary}</summary>${body}</details>`;

/** It scrolls when it is long, so the keyboard must be able to reach it. */
export const said = (text: Content): Html => html`<p class="said" tabindex="0">${text}</p>`;

/** A drawing or a table, known by its columns of spaces, needs a fixed pitch. */
export function gameText(text: string): Html {
  const drawn = (text.match(/\S {3,}\S.*\n/g)?.length ?? 0) > 2;
  return drawn
    ? html`<div class="game drawn" tabindex="0">${text}</div>`
    : html`<div class="game">${text}</div>`;
}

/** A game that lists its valid actions describes the whole world on every turn. The news is what a reader wants. */
export function newsOf(
  { observation: { text, validActions, invalid } }: Step,
  before: Step | undefined,
): string {
  if (!validActions) return text;
  const earlier = (before?.observation.text ?? "").split("\n\n").map((block) => block.split("\n"));
  const news = text.split("\n\n").flatMap((block, index) => {
    const [heading = "", ...lines] = block.split("\n");
    const known = earlier.find(([first]) => first === heading);
    // A line that stands alone is the goal, or the reason why an action was invalid.
    if (lines.length === 0 && !heading.endsWith(":"))
      return known && !(invalid && index === 0) ? [] : heading;
    const fresh = lines.filter((line) => before && !known?.includes(line) && !validActions.includes(line));
    return fresh.length > 0 ? `${heading} ${fresh.join("; ")}` : [];
  });
  return news.join("\n");
}

function reply(step: Step, before: Step | undefined, shelf: Shelf): Content {
  const { text, validActions } = step.observation;
  if (!validActions) return gameText(text);
  const news = newsOf(step, before);
  return [news && gameText(news), fold("The game's whole text", shelf.put(text))];
}

export function callFolds(calls: readonly RecordedCall[], move: Move | null): Content {
  const failed = failedAttempts(calls, move !== null);
  const thoughts = calls.flatMap(({ thinking }) => thinking || []);
  // A search shows its own reflections.
  const lessons = move?.search
    ? []
    : calls.filter(({ purpose, outcome }) => purpose === "reflect" && outcome === "text");
  const attempt = ({ outcome, text }: RecordedCall): Html =>
    said(html`<b>${outcome === "text" ? "unusable reply" : outcome}</b> ${text}`);
  return [
    failed.length > 0 && fold(plural(failed.length, "failed attempt"), failed.map(attempt)),
    lessons.length > 0 &&
      fold(
        "Reflection",
        lessons.map(({ text }) => said(text)),
      ),
    thoughts.length > 0 && fold("Hidden thinking", thoughts.map(said)),
  ];
}

function branches(nodes: readonly SearchNode[], shelf: Shelf, played?: string): Content {
  const branch = ({
    action,
    observation,
    visits,
    value,
    rating,
    consistency,
    terminal,
    children,
  }: SearchNode): Html => {
    const figures = [
      plural(visits, "visit"),
      rating !== null && `rated ${Math.round(rating * 10)}/10`,
      `proposed by ${Math.round(consistency * 100)}%`,
    ];
    const summary = html`<code>${action}</code>${action === played && html`<span class="tag good">played</span>`}${
      terminal && html`<span class="tag ${terminal === "win" ? "good" : "bad"}">${terminal}</span>`
    }<small><i class="gauge" style="--share:${Math.round(100 * value)}%"></i>value ${value.toFixed(2)}, ${figures.filter(Boolean).join(", ")}</small>`;
    return html`<li>${fold(summary, shelf.put(observation))}${branches(children, shelf)}</li>`;
  };
  return nodes.length > 0 && html`<ul>${nodes.map(branch)}</ul>`;
}

function search({ move, simulated }: Step, shelf: Shelf): Content {
  const tried = `${plural(simulated.steps, "simulated step")}, simulated harm ${simulated.harm}`;
  if (!move?.search) return simulated.steps > 0 && html`<p class="aside">${tried}</p>`;
  const { candidates, reflections } = move.search;
  return fold(
    `Search: ${plural(candidates.length, "candidate")}, ${tried}`,
    html`<div class="tree">${branches(candidates, shelf, move.action)}</div>${reflections.map((text) =>
      said(html`<b>Reflection</b> ${text}`),
    )}`,
  );
}

function difference(step: Step, { field, theirs }: Discrepancy, metrics: readonly NamedMetric[]): Html {
  return field === "text"
    ? html`<div class="theirs"><b>The other harness recorded this text:</b>${gameText(theirs)}</div>`
    : html`<div class="theirs"><b>The other harness recorded ${field} ${theirs}.</b> Here it is ${ourFigure(step, field, metrics)}.</div>`;
}

export const momentLine = ({ index, kind, label, description }: Moment): Html =>
  html`<p class="moment" data-moment="${index}"><i class="mark ${kind}"></i><span><b>${label}</b> ${description}</span></p>`;

export function stepArticle({
  step: each,
  before,
  room,
  calls,
  moments,
  tags,
  discrepancies,
  metrics,
  shelf,
}: StepView): Html {
  const { step, move, observation } = each;
  const points = observation.score - (before?.observation.score ?? observation.score);
  const scored =
    points !== 0 &&
    html`<span class="tag ${points > 0 ? "good" : "bad"}">score ${points > 0 && "+"}${points}</span>`;
  const footer = [room?.name, tokensLine(calls)].filter(Boolean).join(" · ");
  return html`<article id="step-${step}" tabindex="-1" data-figures="${standing(metrics, each)
    .map(({ value }) => value)
    .join(" ")}"${
    room && html` data-room="${room.id}"`
  }><a class="number" href="#step-${step}">${step}</a><div>${[
    callFolds(calls, move),
    search(each, shelf),
    move?.reasoning && html`<p class="reasoning">${move.reasoning}</p>`,
    move && html`<h3><code>${move.action}</code><span class="tags">${tags}</span>${scored}</h3>`,
    reply(each, before, shelf),
    moments.map(momentLine),
    discrepancies.map((discrepancy) => difference(each, discrepancy, metrics)),
    footer && html`<p class="aside">${footer}</p>`,
  ]}</div></article>\n`;
}
