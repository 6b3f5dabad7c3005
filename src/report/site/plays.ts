// The pages that show episodes. They are always of the whole episode, though the figures may stop at an earlier step.
import { lazy } from "../../core/collections.js";
import type { Episode } from "../../core/record.js";
import { findEpisode } from "../../store/episodes.js";
import type { Store } from "../../store/store.js";
import { wrongBeliefs } from "../quiz/answers.js";
import { both, type Pair } from "../replay/beside/alignment.js";
import { besidePage } from "../replay/beside/page.js";
import { type PageLinks, replayPage } from "../replay/page.js";
import { publishedReplay, type Replay, replayOf } from "../replay/replay.js";
import { episodeId, fromFolder, gamePath, INDEX, pairPath, replayPath } from "./paths.js";
import { type Play, type Site, type SiteFile, stampOf } from "./site.js";

/** As the database has it now. */
export const currentEpisode = (store: Store, { episode }: Play): Episode =>
  findEpisode(store, episode.id) ?? episode;

export const wholeReplay = (store: Store, play: Play): Replay =>
  publishedReplay(store.read(() => replayOf(store, play.run, currentEpisode(store, play))));

const wholeStamp = (store: Store, play: Play): string =>
  stampOf({ ...play, episode: currentEpisode(store, play) }) +
  JSON.stringify(wrongBeliefs(store, play.run, play.episode));

const backTo = ({ episode }: Play): string => fromFolder(`${INDEX}#${episodeId(episode)}`);

export function replayFile(store: Store, { games }: Site, play: Play, live?: PageLinks["live"]): SiteFile {
  const { game } = play.episode;
  const gameHref = games.includes(game) ? fromFolder(gamePath(game)) : undefined;
  return {
    path: replayPath(play.episode),
    source: lazy(() => [wholeStamp(store, play), gameHref]),
    content: () => replayPage({ ...wholeReplay(store, play), backHref: backTo(play), gameHref, live }),
  };
}

export const pairFile = (store: Store, plays: Pair<Play>): SiteFile => ({
  path: pairPath(plays[0].episode, plays[1].episode),
  source: lazy(() => plays.map((play) => wholeStamp(store, play))),
  content: () =>
    besidePage(
      both(plays, (play) => wholeReplay(store, play)),
      { backHref: backTo(plays[0]), hrefs: both(plays, ({ episode }) => fromFolder(replayPath(episode))) },
    ),
});
