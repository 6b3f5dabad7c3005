// The pages that show episodes. They are always of the whole episode, though the figures may stop at an earlier step.
import { lazy } from "../../core/collections.js";
import type { Episode } from "../../core/record.js";
import { findEpisode } from "../../store/episodes.js";
import type { Store } from "../../store/store.js";
import { both, type Pair } from "../replay/beside/alignment.js";
import { besidePage } from "../replay/beside/page.js";
import { replayPage } from "../replay/page.js";
import { publishedReplay, type Replay, replayOf } from "../replay/replay.js";
import { episodeId, fromFolder, INDEX, pairPath, replayPath } from "./paths.js";
import { type Play, type SiteFile, stampOf } from "./site.js";

/** As the database has it now. */
export const currentEpisode = (store: Store, { episode }: Play): Episode =>
  findEpisode(store, episode.id) ?? episode;

export const wholeReplay = (store: Store, play: Play): Replay =>
  publishedReplay(store.read(() => replayOf(store, play.run, currentEpisode(store, play))));

const wholeStamp = (store: Store, play: Play): string =>
  stampOf({ ...play, episode: currentEpisode(store, play) });

const backTo = ({ episode }: Play): string => fromFolder(`${INDEX}#${episodeId(episode)}`);

export const replayFile = (store: Store, play: Play, liveHref?: string): SiteFile => ({
  path: replayPath(play.episode),
  source: lazy(() => wholeStamp(store, play)),
  content: () => replayPage({ ...wholeReplay(store, play), backHref: backTo(play), liveHref }),
});

export const pairFile = (store: Store, plays: Pair<Play>): SiteFile => ({
  path: pairPath(plays[0].episode, plays[1].episode),
  source: lazy(() => plays.map((play) => wholeStamp(store, play))),
  content: () =>
    besidePage(
      both(plays, (play) => wholeReplay(store, play)),
      { backHref: backTo(plays[0]), hrefs: both(plays, ({ episode }) => fromFolder(replayPath(episode))) },
    ),
});
