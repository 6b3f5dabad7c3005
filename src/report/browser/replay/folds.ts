import { all, one } from "./dom.js";
import { currentArticle } from "./position.js";

/** The paragraphs of the folded texts, each held once. */
const shelf: string[] = JSON.parse(one("#shelf").textContent);

const numbersOf = (place: HTMLElement): number[] => place.dataset.shelved?.split(" ").map(Number) ?? [];

/** An element's text, even if that is still on the shelf. */
export const textOf = (place: HTMLElement): string =>
  place.textContent ||
  numbersOf(place)
    .map((number) => shelf[number])
    .join("\n\n");

export function fill(place: HTMLElement): void {
  place.textContent = textOf(place);
}

export function unshelve(): void {
  for (const place of all("details[open] > [data-shelved]:empty")) fill(place);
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
