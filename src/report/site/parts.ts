// The pieces that the site's pages share.
import { VERSION } from "../../core/version.js";
import { type Content, type Html, html, page, SCRIPTS } from "../html.js";
import { swatch } from "./looks.js";
import { idWithin, NEWS } from "./paths.js";
import type { Series, Site, SiteBoard } from "./site.js";
import { CSS } from "./style.js";

/** `root` leads from the page to the site's root. */
export function sitePage(
  { version }: Site,
  title: string,
  root: string,
  content: Content,
): Generator<string> {
  const live = version !== null;
  const body = html`<main${live && html` data-news="${root + NEWS}" data-version="${version}"`}>${content}</main>
<footer>Made by textquests ${VERSION}. Every figure comes from stored steps, which <code>textquests verify</code> plays again.</footer>
${live && html`<p id="offline" role="status" hidden>textquests view is not answering, so this page may be out of date.</p>`}`;
  return page({ title, css: CSS, body: [body], script: SCRIPTS.site(), live });
}

/** Our own sentences, whose commands stand between backticks. */
export const withCode = (sentences: readonly string[]): Html =>
  html`${sentences
    .join(" ")
    .split("`")
    .map((part, index) => (index % 2 ? html`<code>${part}</code>` : part))}`;

/** A table that may be larger than the screen. It takes the focus, so that keys can scroll it. */
export function scroller(label: string, table: Html): Html {
  return html`<div class="frame"><div class="panel scroll" role="group" aria-label="${label}" tabindex="0">${table}</div></div>`;
}

/** A table of links. The script makes them one stop for Tab, and the arrow keys move among them. */
export function linkGrid(label: string, table: Html): Html {
  return html`<div class="frame"><div class="panel scroll" role="group" aria-label="${label}. The arrow keys move between links" data-one-stop>${table}</div></div>`;
}

/** A heading's tooltip is only for a mouse. */
export function meanings(columns: readonly { label: string; description?: string }[]): Content {
  const terms = columns.flatMap(({ label, description }) =>
    description ? html`<dt>${label}</dt><dd>${description}</dd>` : [],
  );
  return (
    terms.length > 0 &&
    html`<details class="meanings"><summary>What the columns mean</summary><dl>${terms}</dl></details>`
  );
}

/** A long name may break after its slashes. */
export const breakable = (name: string): Html[] => name.split(/(?<=\/)/).map((part) => html`${part}<wbr>`);

export const seriesName = ({ look, dashed, shortLabel }: Series): Html =>
  html`${swatch(look, dashed)}${breakable(shortLabel)}`;

export const seriesCell = (series: Series): Html => html`<th scope="row">${seriesName(series)}</th>`;

export const corner = (label: string): Html => html`<th scope="col" class="corner">${label}</th>`;

/** Pressing a player picks it out in every chart of the section. */
export function key({ id, series }: SiteBoard): Html {
  const buttons = series.map(
    ({ look, dashed, shortLabel, result }) =>
      html`<button id="${idWithin(id, ["key", result.run, result.mode])}" aria-pressed="false" data-player="${look.number}">${swatch(look, dashed)}${shortLabel}</button>`,
  );
  return html`<div class="key" role="toolbar" aria-label="Pick out a player in the charts" data-one-stop>${buttons}</div>`;
}

export function downloads(path: string, title: string): Html {
  const links = ["SVG", "CSV"].map(
    (kind) =>
      html` <a href="${path}.${kind.toLowerCase()}" download aria-label="${title} as ${kind}">${kind}</a>`,
  );
  return html`<span class="downloads" data-one-stop>${links}</span>`;
}
