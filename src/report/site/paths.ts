// Where each thing is, from the site's root. A game's name is a slug, so it holds no underscore or slash.
import { sha256 } from "../../core/files.js";
import type { Episode } from "../../core/record.js";

export const INDEX = "index.html";
export const FOLDERS = ["charts", "games", "pairs", "replays"] as const;

/** An element's id, from whatever tells it from its siblings. It lasts while runs come and go around it. */
export const idWithin = (parent: string, identity: unknown): string =>
  `${parent}-${sha256(JSON.stringify(identity)).slice(0, 6)}`;

export const UNRANKED_ID = "not-ranked";

/** Of the front page's link to the episode, which its replay leads back to. */
export const episodeId = ({ id }: Pick<Episode, "id">): string => `episode-${id}`;

export const replayPath = ({ id, game }: Pick<Episode, "id" | "game">): string =>
  `replays/${id}-${game.slice(0, 80)}.html`;
export const pairPath = (a: Episode, b: Episode): string => `pairs/${a.id}-${b.id}.html`;
export const gamePath = (game: string): string => `games/${game}.html`;

/** A chart's files are this, with `.svg` and `.csv`. */
export const boardChartPath = (board: string, part: string, chart: string): string =>
  `charts/${board}_${part}_${chart}`;
export const gameChartPath = (game: string, board: string, chart: string): string =>
  `games/${game}_${board}_${chart}`;

/** Only `view` has these. */
export const NEWS = "news.json";
export const partPath = (board: string, part: string): string => `parts/${board}_${part}.html`;

/** Every page but the front one is in a folder. */
export const fromFolder = (path: string): string => `../${path}`;
