// Every file of the site.
import type { Store } from "../../store/store.js";
import { chartFiles } from "./charts/chart.js";
import { drawnPart } from "./drawn.js";
import { gamePage } from "./game/page.js";
import { homePage, PARTS } from "./home.js";
import { gamePath, INDEX } from "./paths.js";
import { pairFile, replayFile } from "./plays.js";
import { openPlaysOf, playsOf, type Site, type SiteFile, stampOf } from "./site.js";

export { chartFiles, drawnPart };

/** A game's page, and its charts' files. */
export function gameFiles(store: Store, site: Site, game: string): SiteFile[] {
  const { source, content, charts, pairs } = gamePage(site, game);
  return [
    { path: gamePath(game), source, content },
    ...chartFiles(charts, source),
    ...pairs.map((pair) => pairFile(store, pair)),
  ];
}

/** The front page is last, so that it never leads to a file that is not there yet. */
export function filesOf(store: Store, site: Site): SiteFile[] {
  const parts = site.boards.flatMap((board) =>
    PARTS.map((name) => ({ board, name, ...drawnPart(site, board, name) })),
  );
  const home = (): Iterable<string> =>
    homePage(site, (board, name) =>
      parts.find((part) => part.board === board && part.name === name)?.content(),
    );
  const source = (): unknown => [
    site.leaderboard,
    site.boards.map(({ stamp }) => stamp()),
    playsOf(site.entries).map(stampOf),
  ];
  return [
    ...openPlaysOf(site.entries).map((play) => replayFile(store, site, play)),
    ...site.games.flatMap((game) => gameFiles(store, site, game)),
    ...parts.flatMap(({ board, charts }) => chartFiles(charts, board.stamp)),
    { path: INDEX, source, content: home },
  ];
}
