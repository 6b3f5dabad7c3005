// Runs in the reader's browser, and binds keys and clicks. The page reads well without it.
import { all, centre, one, stepOf } from "./replay/dom.js";
import { unfoldCurrent, unshelve } from "./replay/folds.js";
import { watch } from "./replay/live.js";
import {
  enlargeMap,
  fullScreen,
  HEADINGS,
  moveOnMap,
  shrinkMap,
  togglePeek,
  toggleZoom,
} from "./replay/map.js";
import { current, focusCurrent, followScroll, go, lastStep, select, show } from "./replay/position.js";
import { markMatches, nextMatch, previousMatch, search, searchBox } from "./replay/search.js";
import { goToPress } from "./replay/timeline.js";

const stepOfLink = (link: Element): number => stepOf(link.getAttribute("href"));

function follow(link: HTMLElement | undefined): void {
  if (link) go(stepOfLink(link), link.dataset.moment);
}

function leaveMap(): void {
  shrinkMap();
  focusCurrent();
}

type Actions = Readonly<Record<string, (event: KeyboardEvent | MouseEvent) => void>>;

const PAGE_KEYS: Actions = {
  j: () => go(current + 1),
  k: () => go(current - 1),
  ArrowRight: () => go(current + 1),
  ArrowLeft: () => go(current - 1),
  n: () => follow(all("#moments a").find((link) => stepOfLink(link) > current)),
  p: () => follow(all("#moments a").findLast((link) => stepOfLink(link) < current)),
  Home: () => go(0),
  End: () => go(lastStep()),
  o: unfoldCurrent,
  m: enlargeMap,
  "/": () => {
    searchBox.focus({ preventScroll: true });
    searchBox.select();
  },
};

const SEARCH_KEYS: Actions = {
  Enter: ({ shiftKey }) => (shiftKey ? previousMatch() : nextMatch()),
  Escape: focusCurrent,
};

const FULL_SCREEN_KEYS: Actions = { m: leaveMap, Escape: leaveMap, z: toggleZoom };

/** A button that was pressed by key, which makes no click count, keeps the focus for the next press. */
const BUTTONS: Actions = {
  back: ({ detail }) => (detail > 0 ? go : show)(current - 1),
  forward: ({ detail }) => (detail > 0 ? go : show)(current + 1),
  "next-match": nextMatch,
  "previous-match": previousMatch,
  enlarge: enlargeMap,
  shrink: leaveMap,
  zoom: toggleZoom,
  peek: togglePeek,
};

/** Tab goes on from the step in view, however the reader came there. */
function beforeTab({ shiftKey }: KeyboardEvent, target: Element): void {
  const leavesBar = target === searchBox && !shiftKey;
  const nowhere = target === document.body && window.location.hash !== "";
  const { top, bottom } = target.getBoundingClientRect();
  const leftBehind = target.closest("header, main") && (bottom < 0 || top > window.innerHeight);
  if (leavesBar || nowhere || leftBehind) focusCurrent();
}

window.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const target = event.target as Element;
  if (event.key === "Tab") return beforeTab(event, target);
  const heading = (fullScreen.open || target.closest("#map")) && HEADINGS[event.key];
  const keys = fullScreen.open ? FULL_SCREEN_KEYS : target === searchBox ? SEARCH_KEYS : PAGE_KEYS;
  const action = heading ? () => moveOnMap(heading) : keys[event.key];
  if (!action) return;
  event.preventDefault();
  action(event);
});

let press: PointerEvent | undefined;
window.addEventListener("pointerdown", (event) => {
  press = event;
});

window.addEventListener("click", (event) => {
  if (event.ctrlKey || event.metaKey) return;
  const target = event.target as Element;
  const link = target.closest<HTMLElement>('a[href^="#step-"]');
  if (link) event.preventDefault();
  if (link && fullScreen.open) shrinkMap();
  if (press && event.detail > 0 && target.closest("#timeline")) goToPress(press);
  else if (link) follow(link);
  else BUTTONS[target.closest("button")?.id ?? ""]?.(event);
});

// As by a phone's back gesture.
fullScreen.addEventListener("cancel", leaveMap);
fullScreen.addEventListener("focusin", () => centre(all("#map a:focus-visible")[0], one(".chart")));
searchBox.addEventListener("input", search);
window.addEventListener("stepchange", markMatches);
// A toggle does not bubble, so it is caught on its way down.
window.addEventListener("toggle", unshelve, true);

// The bar is as high as its legend makes it.
new ResizeObserver(() => {
  document.body.style.setProperty("--bar", `${one("nav").offsetHeight}px`);
}).observe(one("nav"));

// The browser would restore a distance from the top, which is another step once the folds have closed.
window.history.scrollRestoration = "manual";
const goToAddress = (): void => go(stepOf(window.location.hash));
window.addEventListener("hashchange", goToAddress);
window.addEventListener("load", () => {
  goToAddress();
  window.addEventListener("scroll", followScroll);
});
select(0);
for (const badge of all("#live")) watch(badge);
