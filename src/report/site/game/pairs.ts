// Which plays of a game get a page side by side.
import { groupBy } from "../../../core/collections.js";
import { type Content, type Html, html } from "../../html.js";
import type { Pair } from "../../replay/beside/alignment.js";
import { seriesName } from "../parts.js";
import { fromFolder, pairPath } from "../paths.js";
import { type Attempt, type Funnel, furthestFirst } from "./funnel.js";

/** Every pair would make a site grow with the square of its players. */
const MAX_PAIRS = 10;

/** Each player's furthest play, beside that of the player above it and beside the furthest of all. */
export function pairsOf({ columns }: Funnel): Pair<Attempt>[] {
  const [only, second] = columns;
  // A lone player has its best and its worst.
  const plays = second
    ? columns.flatMap(({ attempts }) => attempts[0] ?? [])
    : [only?.attempts[0], only?.attempts.at(-1)].filter((attempt) => attempt !== undefined);
  const [furthest] = plays.toSorted(furthestFirst);
  const pairs = plays.flatMap((play, index) =>
    [plays[index - 1], furthest].flatMap((other): Pair<Attempt>[] =>
      other && other !== play ? [[other, play]] : [],
    ),
  );
  return groupBy(pairs, (pair) => pair.map(({ episode }) => episode.id).sort())
    .map(([pair]) => pair)
    .slice(0, MAX_PAIRS);
}

export const repeatWords = ({ run, episode }: Attempt): string =>
  run.settings.repeats > 1 ? `, repeat ${episode.repeat}` : "";

/** `view` makes any pair that is asked for. */
function chooser(attempts: readonly Attempt[]): Html {
  const list = (label: string, chosen: number): Html =>
    html`<select aria-label="${label}">${attempts.map(
      (attempt, index) =>
        html`<option value="${attempt.episode.id}"${index === chosen && " selected"}>${attempt.each.shortLabel}${repeatWords(attempt)}</option>`,
    )}</select>`;
  return html`<p class="chooser">${list("The first play", 0)} beside ${list("The second play", 1)} <button>Open</button></p>`;
}

export function pairLinks({ columns }: Funnel, pairs: readonly Pair<Attempt>[], live: boolean): Content {
  const links = pairs.map(
    ([a, b]) =>
      html`<li><a href="${fromFolder(pairPath(a.episode, b.episode))}">${seriesName(a.each)}${repeatWords(a)} <small>beside</small> ${seriesName(b.each)}${repeatWords(b)}</a></li>`,
  );
  return (
    pairs.length > 0 &&
    html`<h3>Side by side</h3>
<p class="note">Two plays on one page, aligned where they reach the same point.</p>
<ul class="pairs" data-one-stop>${links}</ul>${live && chooser(columns.flatMap(({ attempts }) => attempts))}`
  );
}
