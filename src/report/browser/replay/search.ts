import { one } from "./dom.js";
import { articles, current, currentArticle, isInSight, show } from "./position.js";

export const searchBox = one("#search") as HTMLInputElement;

/** The steps that match, and which occurrence in the current one was last shown. */
let matches: number[] = [];
let occurrence = 0;

function occurrencesIn(article: Element): Range[] {
  if (!searchBox.value) return [];
  const pattern = new RegExp(searchBox.value.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), "gi");
  const ranges: Range[] = [];
  const walker = document.createTreeWalker(article, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    for (const { index, 0: text } of (node.textContent ?? "").matchAll(pattern)) {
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
  const query = searchBox.value.toLowerCase();
  matches = query
    ? articles.flatMap((article, step) => (article.textContent.toLowerCase().includes(query) ? step : []))
    : [];
  markMatches();
}

function showMatch(step: number | undefined, index = 0): void {
  if (step === undefined) return;
  const ranges = occurrencesIn(articles[step] as Element);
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
