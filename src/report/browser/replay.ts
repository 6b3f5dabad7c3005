// Runs in the reader's browser, inlined in the page, so it imports nothing. The page reads well without it.

const all = (selector: string): HTMLElement[] => [...document.querySelectorAll<HTMLElement>(selector)];
const one = (selector: string): HTMLElement => document.querySelector(selector) as HTMLElement;
const stepOf = (href: string | null): number => Number(href?.match(/^#step-(\d+)$/)?.[1] ?? Number.NaN);

const articles = all("article");
const rooms = all("[data-found]");
const momentLinks = all("#moments a");
const momentSteps = momentLinks.map((link) => stepOf(link.getAttribute("href")));
const searchBox = one("#search") as HTMLInputElement;
const shelf: string[] = JSON.parse(one("#shelf").textContent);
const last = articles.length - 1;

let current = 0;
/** Where a jump left the page. The last steps cannot reach the top, so position alone would misjudge them. */
let jumpedTo = -1;
let matches: number[] = [];

function centre(target: Element | null | undefined, frame: Element | null | undefined): void {
  if (!target || !frame) return;
  const [inner, outer] = [target.getBoundingClientRect(), frame.getBoundingClientRect()];
  frame.scrollBy(
    (inner.left + inner.right - outer.left - outer.right) / 2,
    (inner.top + inner.bottom - outer.top - outer.bottom) / 2,
  );
}

function select(step: number): void {
  current = step;
  const article = articles[step] as HTMLElement;
  const room = document.getElementById(`room-${article.dataset.room}`);
  const moment = momentLinks[momentSteps.findLastIndex((each) => each <= step)];
  for (const element of all(".current")) element.classList.remove("current");
  for (const element of [article, room, moment]) element?.classList.add("current");
  for (const each of rooms) each.classList.toggle("ahead", Number(each.dataset.found) > step);
  for (const cursor of all(".cursor")) cursor.style.left = `${(100 * step) / Math.max(1, last)}%`;
  const figures = article.dataset.figures?.split(" ") ?? [];
  for (const [index, output] of all("#readout output").entries()) output.textContent = figures[index] ?? "";
  one("#position").textContent = String(step);
  const rank = matches.indexOf(step) + 1;
  one("#matches").textContent = searchBox.value && `${rank > 0 ? `${rank} of ` : ""}${matches.length}`;
  centre(room, room?.closest(".chart"));
  centre(moment, moment?.closest("ol"));
}

function go(wanted: number | undefined): void {
  if (wanted === undefined || Number.isNaN(wanted)) return;
  const step = Math.max(0, Math.min(last, wanted));
  window.scrollBy(0, (articles[step] as Element).getBoundingClientRect().top - one("nav").offsetHeight - 8);
  jumpedTo = window.scrollY;
  select(step);
  window.history.replaceState(null, "", `#step-${step}`);
}

function followScroll(): void {
  if (window.scrollY === jumpedTo) return;
  jumpedTo = -1;
  const line = one("nav").offsetHeight + 40;
  const atEnd =
    window.scrollY > 0 && window.scrollY + window.innerHeight >= document.documentElement.scrollHeight - 1;
  const step = atEnd ? last : articles.findIndex((article) => article.getBoundingClientRect().bottom > line);
  if (step !== current) select(step < 0 ? last : step);
}

const after = (steps: number[]): number | undefined => steps.find((step) => step > current);
const before = (steps: number[]): number | undefined => steps.findLast((step) => step < current);

function occurrences(article: Element | undefined): Range[] {
  if (!article || !searchBox.value) return [];
  const pattern = new RegExp(searchBox.value.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), "gi");
  const ranges: Range[] = [];
  const walker = document.createTreeWalker(article, window.NodeFilter.SHOW_TEXT);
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
function goToMatch(step: number | undefined): void {
  const inSight = step === undefined ? [] : articles.slice(step, step + 10);
  window.CSS.highlights?.set("found", new window.Highlight(...inSight.flatMap(occurrences).slice(0, 2000)));
  for (const { startContainer } of occurrences(inSight[0])) {
    let fold = startContainer.parentElement?.closest("details");
    for (; fold; fold = fold.parentElement?.closest("details")) fold.toggleAttribute("open", true);
  }
  if (step === undefined) select(current);
  else go(step);
}

function search(): void {
  const query = searchBox.value.toLowerCase();
  matches = query
    ? articles.flatMap((article, step) => (article.textContent.toLowerCase().includes(query) ? step : []))
    : [];
  goToMatch(matches.find((step) => step >= current) ?? matches[0]);
}

function toggle(name: "enlarge" | "peek", on?: boolean): void {
  const button = document.getElementById(name);
  button?.setAttribute("aria-pressed", String(document.body.classList.toggle(name, on)));
  select(current);
}

function unfold(): void {
  const folds = all(`#step-${current} > div > details`);
  const open = folds.some((fold) => fold.getAttribute("open") === null);
  for (const fold of folds) fold.toggleAttribute("open", open);
}

function unshelve(): void {
  for (const place of all("details[open] > [data-shelved]:empty")) {
    const paragraphs = place.dataset.shelved?.split(" ").map((number) => shelf[Number(number)]);
    place.textContent = paragraphs?.join("\n\n") ?? "";
  }
}

const KEYS: Record<string, () => void> = {
  j: () => go(current + 1),
  k: () => go(current - 1),
  ArrowRight: () => go(current + 1),
  ArrowLeft: () => go(current - 1),
  n: () => go(after(momentSteps)),
  p: () => go(before(momentSteps)),
  Home: () => go(0),
  End: () => go(last),
  o: unfold,
  m: () => toggle("enlarge"),
  Escape: () => toggle("enlarge", false),
  "/": () => searchBox.select(),
};

window.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.target === searchBox) {
    if (event.key === "Escape") searchBox.blur();
    if (event.key === "Enter")
      goToMatch(event.shiftKey ? (before(matches) ?? matches.at(-1)) : (after(matches) ?? matches[0]));
  } else if (KEYS[event.key]) {
    event.preventDefault();
    KEYS[event.key]?.();
  }
});

window.addEventListener("click", (event) => {
  const target = event.target as Element;
  const link = target.closest('a[href^="#step-"]');
  if (link && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    toggle("enlarge", false);
    go(stepOf(link.getAttribute("href")));
  } else if (target.closest("#timeline")) {
    const { left, width } = one("#timeline").getBoundingClientRect();
    go(Math.round((last * (event.clientX - left)) / width));
  } else if (target.id === "enlarge" || target.id === "peek") toggle(target.id);
  else if (target.id === "back" || target.id === "forward") go(current + (target.id === "back" ? -1 : 1));
});

window.addEventListener("input", search);
// A toggle does not bubble, so it is caught on its way down.
window.addEventListener("toggle", unshelve, true);
window.addEventListener("scroll", followScroll);
for (const type of ["load", "hashchange"] as const)
  window.addEventListener(type, () => go(stepOf(window.location.hash)));
select(0);
