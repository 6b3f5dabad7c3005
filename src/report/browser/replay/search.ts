import { all, one } from "./dom.js";
import { fill, textOf } from "./folds.js";
import { articles, current, currentArticle, isInSight, show } from "./position.js";

export const searchBox = one("#search") as HTMLInputElement;

/** The steps that match, and which occurrence in the current one was last shown. */
let matches: number[] = [];
let occurrence = 0;

/** What the game and the player said, without the page's own labels and figures. */
const PLAY_TEXT = ".game, .reasoning, .said, h3 code, .tree code";

/** Any quote matches any other of its kind, and any run of spaces or line breaks matches another. */
function patternOf(query: string): RegExp {
  const source = query
    .replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")
    .replace(/['‘’]/g, "['‘’]")
    .replace(/["“”]/g, '["“”]')
    .replace(/\s+/g, "\\s+");
  return new RegExp(source, "gi");
}

function occurrencesIn(article: Element): Range[] {
  if (!searchBox.value) return [];
  const pattern = patternOf(searchBox.value);
  const ranges: Range[] = [];
  for (const node of all(PLAY_TEXT, article).flatMap((each) => [...each.childNodes])) {
    for (const { index, 0: text } of node instanceof Text ? node.data.matchAll(pattern) : []) {
      const range = document.createRange();
      range.setStart(node, index);
      range.setEnd(node, index + text.length);
      ranges.push(range);
    }
  }
  return ranges;
}

/** Only the steps in sight are highlighted: one letter can occur a hundred thousand times. */
export function markMatches(): void {
  const nearby = articles.slice(current, current + 10).flatMap(occurrencesIn);
  CSS.highlights?.set("found", new Highlight(...nearby.slice(0, 2000)));
  const rank = matches.indexOf(current) + 1;
  one("#matches").textContent = searchBox.value && `${rank > 0 ? `${rank} of ` : ""}${matches.length}`;
}

export function findMatches(): void {
  const pattern = patternOf(searchBox.value);
  const hasMatch = (article: Element): boolean =>
    all(PLAY_TEXT, article).some((each) => textOf(each).search(pattern) >= 0);
  matches = searchBox.value ? articles.flatMap((article, step) => (hasMatch(article) ? step : [])) : [];
  markMatches();
}

function showMatch(step: number | undefined, index = 0): void {
  if (step === undefined) return;
  const article = articles[step] as Element;
  if (occurrencesIn(article).length === 0) for (const place of all("[data-shelved]", article)) fill(place);
  const ranges = occurrencesIn(article);
  for (const { startContainer } of ranges) {
    let fold = startContainer.parentElement?.closest("details");
    for (; fold; fold = fold.parentElement?.closest("details")) fold.open = true;
  }
  occurrence = index;
  show(step, ranges[index]);
}

export function search(): void {
  findMatches();
  showMatch(matches.find((step) => step >= current) ?? matches[0]);
}

/** A long step may hold more than the window can show at once, and those come before the next step's. */
export function nextMatch(): void {
  const below = occurrencesIn(currentArticle()).findIndex(
    (range, index) => index > occurrence && !isInSight(range),
  );
  if (below >= 0) showMatch(current, below);
  else showMatch(matches.find((step) => step > current) ?? matches[0]);
}

export function previousMatch(): void {
  showMatch(matches.findLast((step) => step < current) ?? matches.at(-1));
}
