// Keeps the reader's place while the page changes around it, and across the browser's Back.
import { all } from "../replay/dom.js";

/** An element, and its distance from the top of the window. */
interface Place {
  id: string;
  top: number;
}

/** What Back must bring back. Folds and tables go by their order within the nearest element that has an id. */
interface Visit extends Place {
  open: string[];
  scrolled: [address: string, left: number, top: number][];
}

/** After Back, it holds until the reader moves, because charts arrive later and change the page's height. */
let held: Place | undefined;

const placeOf = (element: Element): Place => ({ id: element.id, top: element.getBoundingClientRect().top });

/** The element in focus if it is in sight, and otherwise the first that is. At the top of the page there is none. */
function currentPlace(): Place | undefined {
  const isInSight = (element: Element): boolean => {
    const { top, height } = element.getBoundingClientRect();
    return height > 0 && top >= 0 && top < window.innerHeight;
  };
  const focused = document.activeElement?.closest("main [id]");
  if (focused && isInSight(focused)) return placeOf(focused);
  const marked = window.scrollY > 0 ? all("main [id]") : [];
  const anchor =
    marked.find(isInSight) ?? marked.findLast((each) => each.offsetHeight > 0 && placeOf(each).top < 0);
  return anchor && placeOf(anchor);
}

function goTo({ id, top }: Place): void {
  const element = document.getElementById(id);
  if (element) window.scrollBy(0, placeOf(element).top - top);
}

export function keepingPlace(change: () => void): void {
  const [place, focused] = [held ?? currentPlace(), document.activeElement];
  change();
  // An element that is moved loses the focus.
  if (focused instanceof HTMLElement && focused !== document.activeElement)
    focused.focus({ preventScroll: true });
  if (place) goTo(place);
}

function addressed(selector: string): Map<string, HTMLElement> {
  return new Map(
    all(selector).map((element) => {
      const owner = element.parentElement?.closest("[id]") ?? document.body;
      return [element.id || `${owner.id} ${all(selector, owner).indexOf(element)}`, element];
    }),
  );
}

/** Call it as the reader leaves by a link. */
export function rememberVisit(link: Element): void {
  const visit: Visit = {
    ...placeOf(link.closest("[id]") ?? link),
    open: [...addressed("details")].flatMap(([address, fold]) => (fold.hasAttribute("open") ? address : [])),
    scrolled: [...addressed(".scroll")].map(([address, box]) => [address, box.scrollLeft, box.scrollTop]),
  };
  window.history.replaceState(visit, "");
  window.history.scrollRestoration = "manual";
}

/** It tells whether there was a visit to return to. */
export function resumeVisit(): boolean {
  const visit: Visit | null = window.history.state;
  if (!visit) return false;
  window.history.replaceState(null, "");
  const [folds, boxes] = [addressed("details"), addressed(".scroll")];
  for (const address of visit.open) folds.get(address)?.setAttribute("open", "");
  for (const [address, left, top] of visit.scrolled) boxes.get(address)?.scrollTo(left, top);
  document.getElementById(visit.id)?.focus({ preventScroll: true });
  held = visit;
  goTo(visit);
  const release = (): void => {
    held = undefined;
    window.history.scrollRestoration = "auto";
  };
  for (const event of ["wheel", "keydown", "pointerdown"])
    window.addEventListener(event, release, { once: true });
  return true;
}
