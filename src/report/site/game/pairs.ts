// Which plays of a game get a page side by side.
import { groupBy } from "../../../core/collections.js";
import { type Content, type Html, html } from "../../html.js";
import type { Pair } from "../../replay/beside/alignment.js";
import { seriesName } from "../parts.js";
import { fromFolder, pairPath } from "../paths.js";
import { type Attempt, type Funnel, furthestFirst } from "./funnel.js";

/** Every pair would make a site grow with the square of its players. */
const MAX_NEIGHBOURS = 5;

/** Each leading player's furthest play beside the next player's, and the leader's beside the furthest of all. */
export function pairsOf({ columns, counted }: Funnel): Pair<Attempt>[] {
  const best = columns.flatMap(({ attempts }) => attempts[0] ?? []);
  const [furthest] = best.toSorted(furthestFirst);
  const leading = best.filter((attempt) => counted.includes(attempt)).slice(0, MAX_NEIGHBOURS + 1);
  // A lone leader that got furthest goes beside the last play on the board, which may be its own worst.
  const other = leading.length > 1 || furthest !== leading[0] ? furthest : columns.at(-1)?.attempts.at(-1);
  const pairs = [...leading.map((play, index) => [play, leading[index + 1]]), [leading[0], other]].flatMap(
    ([a, b]): Pair<Attempt>[] => (a && b && a !== b ? [[a, b]] : []),
  );
  return groupBy(pairs, (pair) => pair.map(({ episode }) => episode.id).sort()).map(([pair]) => pair);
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
