import { all, one } from "./dom.js";
import { currentArticle } from "./position.js";

/** The paragraphs of the folded texts, each held once. */
const shelf: string[] = JSON.parse(one("#shelf").textContent);

const numbersOf = (place: HTMLElement): number[] => place.dataset.shelved?.split(" ").map(Number) ?? [];

export function unshelve(): void {
  for (const place of all("details[open] > [data-shelved]:empty"))
    place.textContent = numbersOf(place)
      .map((number) => shelf[number])
      .join("\n\n");
}

/** New steps come with a shelf of their own, which goes after the page's. */
export function shelve(paragraphs: readonly string[], steps: ParentNode): void {
  for (const place of all("[data-shelved]", steps))
    place.dataset.shelved = numbersOf(place)
      .map((number) => number + shelf.length)
      .join(" ");
  for (const paragraph of paragraphs) shelf.push(paragraph);
}

export function unfoldCurrent(): void {
  const folds = all(":scope > div > details", currentArticle());
  const open = folds.some((fold) => !fold.hasAttribute("open"));
  for (const fold of folds) fold.toggleAttribute("open", open);
}
