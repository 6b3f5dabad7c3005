import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { InputError } from "../core/errors.js";
import { type Episode, episodeLabel, type Run } from "../core/record.js";
import { episodesOf } from "../store/episodes.js";
import { Store } from "../store/store.js";
import { tell } from "./output.js";

export async function withStore<T>(
  path: string,
  work: (store: Store) => T | Promise<T>,
  { create = false } = {},
): Promise<T> {
  const store = Store.open(path, { create });
  try {
    return await work(store);
  } finally {
    store.close();
  }
}

/** For a listing. A database that no run has made yet, or is only now making, has no runs. */
export async function withStoreOrEmpty<T>(path: string, work: (store: Store) => T | Promise<T>): Promise<T> {
  if (existsSync(path)) return withStore(path, work);
  tell(`There is no database at ${path} yet.`);
  return work(Store.empty());
}

/** The values of `episodeOptions`. */
export interface EpisodeChoice {
  clues?: "no" | "yes";
  repeat: number;
}

/** The episode of `game` that the user means: without clues, if the run has both and they did not say. */
export function chooseEpisode(
  store: Store,
  run: Run,
  game: string,
  { clues, repeat }: EpisodeChoice,
): Episode {
  const name = run.settings.games.find(({ ref }) => ref === resolve(game))?.name ?? game.toLowerCase();
  const ofGame = episodesOf(store, run.id).filter((episode) => episode.game === name);
  const episode = ofGame.find(
    (each) => each.repeat === repeat && (!clues || each.clues === (clues === "yes")),
  );
  if (episode) return episode;
  throw new InputError(
    ofGame.length === 0
      ? `"${run.name}" has no episode of ${game}. \`textquests show ${run.name}\` lists its games.`
      : `"${run.name}" has no such episode. It has: ${ofGame.map(episodeLabel).join("; ")}.`,
  );
}
