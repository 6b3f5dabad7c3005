// The script of the site's front page and game pages. They can be read without it.
import { all, one } from "./replay/dom.js";
import { markEdges } from "./site/edges.js";
import { follow } from "./site/live.js";
import { markPicked, pick } from "./site/pick.js";
import { rememberVisit, resumeVisit } from "./site/place.js";
import { moveWithin, reveal, setStops, takeStop } from "./site/stops.js";

function decorate(): void {
  setStops();
  markPicked();
  markEdges();
}

/** Coming back from a replay, the address names the link that led there. */
function returnToLink(): void {
  const link = document.getElementById(window.location.hash.slice(1));
  if (!(link instanceof HTMLAnchorElement)) return;
  link.closest("details")?.setAttribute("open", "");
  link.focus({ preventScroll: true });
  link.scrollIntoView({ block: "nearest" });
}

function openPair(chooser: Element): void {
  const ids = all("select", chooser).map((list) => (list as HTMLSelectElement).value);
  window.location.assign(`../pairs/${ids.join("-")}.html`);
}

document.addEventListener("keydown", moveWithin);
document.addEventListener("focusin", ({ target }) => {
  if (!(target instanceof HTMLElement)) return;
  takeStop(target);
  if (target.matches("a:focus-visible")) reveal(target);
});
document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element ? target.closest("button") : null;
  const link = target instanceof Element ? target.closest('a[href]:not([href^="#"], [download])') : null;
  if (link) rememberVisit(link);
  const chooser = button?.closest(".chooser");
  if (chooser) openPair(chooser);
  else if (button?.dataset.player) pick(button.dataset.player);
});

// Neither of these bubbles, so they are caught on their way down.
for (const event of ["scroll", "toggle"])
  document.addEventListener(
    event,
    ({ target }) => target instanceof Element && markEdges(target.parentElement ?? target),
    true,
  );
window.addEventListener("resize", () => markEdges());

if (!resumeVisit()) returnToLink();
decorate();
if (one("main").dataset.news) void follow(one("main"), decorate);
