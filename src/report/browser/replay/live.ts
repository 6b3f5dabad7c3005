// A page of an episode that is being played asks its server for news. ../../replay/live.ts is the other end.
import { morph, parse } from "../morph.js";
import { jsonAt } from "../server.js";
import { all, one } from "./dom.js";
import { shelve } from "./folds.js";
import { fullScreen, setRoomStops } from "./map.js";
import { articles, holdingPlace, isAtEnd, lastStep, markCurrent, show } from "./position.js";
import { findMatches, searchBox } from "./search.js";

interface Growth {
  kind: "grown";
  query: string | null;
  steps: string;
  shelf: string[];
  parts: Record<string, string>;
}

type News = { kind: "none" } | { kind: "replaced" } | Growth;

type Badge = { text: string; tone: string };

const OFFLINE: Badge = { text: "Offline", tone: "bad" };
const POLL_MS = 1000;

function grow({ steps, shelf, parts }: Growth): void {
  const added = parse(steps);
  const follows = added.childElementCount > 0 && isAtEnd() && !searchBox.value && !fullScreen.open;
  holdingPlace(() => {
    shelve(shelf, added);
    for (const article of all("article", added)) articles.push(article);
    one("footer").before(added);
    for (const [selector, markup] of Object.entries(parts)) morph(one(selector), parse(markup));
    setRoomStops();
    findMatches();
    markCurrent();
  });
  if (follows) show(lastStep());
}

/** Until the episode ends. */
export async function watch(badge: HTMLElement): Promise<void> {
  const href = badge.dataset.href ?? "";
  let query = badge.dataset.query ?? null;
  while (query !== null) {
    await new Promise((resolve) => window.setTimeout(resolve, POLL_MS));
    const news = await jsonAt<News & { badge: Badge }>(`${href}${href.includes("?") ? "&" : "?"}${query}`);
    const { text, tone } = news?.badge ?? OFFLINE;
    if (badge.textContent !== text) badge.textContent = text;
    badge.className = tone;
    if (news?.kind === "replaced") return window.location.reload();
    if (news?.kind !== "grown") continue;
    grow(news);
    query = news.query;
  }
  badge.remove();
}
