// The site's files, each made when it is asked for. The charts' library is loaded only once a page wants a chart.
import { setImmediate } from "node:timers/promises";
import { capitalised } from "../../core/text.js";
import { type Html, html } from "../../report/html.js";
import { type Badge, replayNews } from "../../report/replay/live.js";
import { homePage, PARTS, type PartName } from "../../report/site/home.js";
import { fromFolder, INDEX, NEWS, partPath, replayPath } from "../../report/site/paths.js";
import { currentEpisode, pairFile, replayFile, wholeReplay } from "../../report/site/plays.js";
import {
  openPlaysOf,
  type Play,
  playsOf,
  type Site,
  type SiteBoard,
  type SiteFile,
} from "../../report/site/site.js";
import { type EpisodeStatus, episodeStatuses, stateWords } from "../../run/execution/status.js";
import type { Store } from "../../store/store.js";
import { unfinishedRuns } from "./unfinished.js";

export interface Asked {
  store: Store;
  site: Site;
  /** From the site's root. */
  path: string;
  query: URLSearchParams;
}

/** Undefined if there is no such file. */
type Found = Iterable<string> | undefined;
type Route = (asked: Asked, ...names: string[]) => Found | Promise<Found>;

const READS_STEPS: readonly PartName[] = ["steps", "failures"];

const among = (files: readonly SiteFile[], { path }: Asked): Found =>
  files.find((file) => file.path === path)?.content();

const playAt = ({ entries }: Site, id: string | undefined): Play | undefined =>
  openPlaysOf(entries).find(({ episode }) => String(episode.id) === id);

/** Reading a large board's steps takes seconds, so other requests get their turns meanwhile. */
async function readSteps(site: Site, plays: readonly Play[]): Promise<void> {
  for (const { run, episode } of plays) {
    site.digest(run, episode);
    await setImmediate();
  }
}

/** Its address changes when the board does, and the page then asks again. */
function placeFor(board: SiteBoard, name: PartName): Html {
  return html`<div id="${board.id}-${name}" data-part="${partPath(board.id, name)}?${board.stamp().slice(0, 12)}" aria-busy="true">${
    READS_STEPS.includes(name) && html`<p class="note">Reading the steps…</p>`
  }</div>`;
}

const home: Route = ({ store, site }) =>
  homePage(
    site,
    placeFor,
    store.read(() => unfinishedRuns(store, site)),
  );

const news: Route = ({ store, site }) => [
  JSON.stringify({
    version: site.version,
    unfinished: String(store.read(() => unfinishedRuns(store, site))),
  }),
];

/** A part of a board, or a file of one of its charts. */
const part: Route = async (asked, id, wanted) => {
  const { site, path } = asked;
  const [board, name] = [site.boards.find((each) => each.id === id), PARTS.find((each) => each === wanted)];
  if (!board || !name) return undefined;
  const { chartFiles, drawnPart } = await import("../../report/site/files.js");
  if (READS_STEPS.includes(name)) await readSteps(site, playsOf(board.series.map(({ entry }) => entry)));
  const { charts, content } = drawnPart(site, board, name);
  return path === partPath(board.id, name)
    ? [String(html`${content()}`)]
    : among(chartFiles(charts, board.stamp), asked);
};

const game: Route = async (asked, name = "") => {
  const { gameFiles } = await import("../../report/site/files.js");
  return asked.site.games.includes(name) ? among(gameFiles(asked.store, asked.site, name), asked) : undefined;
};

const newsOfReplay = ({ episode }: Play): string => replayPath(episode).replace(/html$/, "json");

function badgeOf(status: EpisodeStatus): Badge {
  const words = stateWords(status);
  if (words === "playing") return { text: "Live", tone: "good" };
  return { text: capitalised(words), tone: status.state === "stopped" ? "bad" : "warn" };
}

const replay: Route = (asked, id) => {
  const { store, site, path, query } = asked;
  const play = playAt(site, id);
  if (!play) return undefined;
  return store.read(() => {
    const { run } = play;
    const episode = currentEpisode(store, play);
    const badge = badgeOf(episodeStatuses(store, run)(episode));
    if (path !== newsOfReplay(play))
      return among([replayFile(store, site, play, { href: fromFolder(newsOfReplay(play)), badge })], asked);
    return [
      JSON.stringify({ ...replayNews({ run, episode }, query, () => wholeReplay(store, play)), badge }),
    ];
  });
};

const pair: Route = ({ store, site }, ...ids) => {
  const [a, b] = ids.map((id) => playAt(site, id));
  return a && b && a.episode.game === b.episode.game ? pairFile(store, [a, b]).content() : undefined;
};

const ROUTES: [RegExp, Route][] = [
  [/^(?:parts|charts)\/(board-[\da-f-]+)_([a-z]+)[._]/, part],
  [/^games\/([a-z0-9-]+)[._]/, game],
  [/^replays\/(\d+)-/, replay],
  [/^pairs\/(\d+)-(\d+)\.html$/, pair],
];

export async function fileAt(asked: Asked): Promise<Found> {
  if (asked.path === INDEX) return home(asked);
  if (asked.path === NEWS) return news(asked);
  for (const [pattern, route] of ROUTES) {
    const names = asked.path.match(pattern)?.slice(1);
    if (names) return route(asked, ...names);
  }
  return undefined;
}
