// Which step the reader is at, and all that follows it: the bar, the map, the list of moments and the address.
import { setAddress } from "./address.js";
import { all, centre, middleOf, one, stepOf } from "./dom.js";

/** By step. A live page adds to it. */
export const articles = all("article");
export const lastStep = (): number => articles.length - 1;

export let current = 0;
export const currentArticle = (): HTMLElement => articles[current] as HTMLElement;

/** Where a jump left the page. The last steps cannot reach the top, so position alone would misjudge them. */
let jumpedTo = -1;
const hasJumped = (): boolean => window.scrollY === jumpedTo;

/** The band of the window that neither the bar nor a phone's sheet covers. */
function clearBand(): { top: number; bottom: number } {
  const sheet = document.querySelector<HTMLElement>(".peek aside .view");
  const covered = sheet && window.getComputedStyle(sheet).position === "fixed" ? sheet.offsetHeight : 0;
  return { top: one("nav").offsetHeight, bottom: window.innerHeight - covered };
}

/** Marks the current step wherever it shows, and scrolls nothing. */
export function markCurrent(): void {
  const article = currentArticle();
  const room = document.getElementById(`room-${article.dataset.room}`);
  const moment = all("#moments a").findLast((link) => stepOf(link.getAttribute("href")) <= current);
  for (const element of all(".current")) element.classList.remove("current");
  for (const element of [article, room, moment]) element?.classList.add("current");
  for (const each of all("#map [data-found]"))
    each.classList.toggle("ahead", Number(each.dataset.found) > current);
  for (const cursor of all(".cursor")) cursor.style.left = `${(100 * current) / Math.max(1, lastStep())}%`;
  const figures = article.dataset.figures?.split(" ") ?? [];
  for (const [index, output] of all("#readout b").entries()) output.textContent = figures[index] ?? "";
  one("#position").textContent = String(current);
  window.dispatchEvent(new Event("stepchange"));
}

export function select(step: number): void {
  current = step;
  markCurrent();
  for (const element of all("#map .current, #moments .current"))
    centre(element, element.closest(".chart, ol"));
}

/** Long replies and drawings scroll in boxes of their own. */
function boxOf(target: Element | Range): Element | null | undefined {
  return (target instanceof Range ? target.startContainer.parentElement : target)?.closest(".said, .drawn");
}

export function isInSight(target: Element | Range): boolean {
  const { top, bottom, left, right } = target.getBoundingClientRect();
  const [band, box] = [clearBand(), boxOf(target)?.getBoundingClientRect()];
  const inBox = !box || (top >= box.top && bottom <= box.bottom && left >= box.left && right <= box.right);
  return inBox && top >= band.top && bottom <= band.bottom;
}

/** Brings a step to the top or, if that would leave `part` of it out of sight, brings that to the middle. */
export function show(wanted: number, part?: Element | Range | null): void {
  select(Math.max(0, Math.min(lastStep(), wanted)));
  const band = clearBand();
  window.scrollBy(0, currentArticle().getBoundingClientRect().top - band.top - 8);
  if (part && !isInSight(part)) {
    centre(part, boxOf(part));
    window.scrollBy(0, Math.max(0, middleOf(part).y - (band.top + band.bottom) / 2));
  }
  jumpedTo = window.scrollY;
  setAddress(`#step-${current}`);
}

export const focusCurrent = (): void => currentArticle().focus({ preventScroll: true });

/** Shows a step, or one of its moments, and leaves the focus there. */
export function go(step: number | undefined, moment?: string): void {
  if (step === undefined || Number.isNaN(step)) return;
  show(step, articles[step]?.querySelector(`[data-moment="${moment}"]`));
  focusCurrent();
}

export function followScroll(): void {
  if (hasJumped()) return;
  jumpedTo = -1;
  const line = clearBand().top + 40;
  const atBottom =
    window.scrollY > 0 && window.scrollY + window.innerHeight >= document.documentElement.scrollHeight - 1;
  const inView = articles.findIndex((article) => article.getBoundingClientRect().bottom > line);
  const step = atBottom || inView < 0 ? lastStep() : inView;
  if (step !== current) select(step);
  setAddress(step === 0 && one("header").getBoundingClientRect().bottom > 0 ? "" : `#step-${step}`);
}

export function isAtEnd(): boolean {
  return hasJumped()
    ? current === lastStep()
    : one("footer").getBoundingClientRect().top < clearBand().bottom;
}

/** Makes a change to the page, and keeps the current step where it is in the window. */
export function holdingPlace(change: () => void): void {
  const [jumped, { top }] = [hasJumped(), currentArticle().getBoundingClientRect()];
  change();
  if (window.scrollY > 0) window.scrollBy(0, currentArticle().getBoundingClientRect().top - top);
  if (jumped) jumpedTo = window.scrollY;
}
