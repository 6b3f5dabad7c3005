import { resolve } from "node:path";
import { InputError } from "../../core/errors.js";
import { expandHome } from "../../core/files.js";
import { type Episode, episodeLabel, type PinnedGame, type Run } from "../../core/record.js";
import { episodesOf } from "../../store/episodes.js";
import type { Store } from "../../store/store.js";

/** The run's games that match a name or a path. */
export function gamesNamed({ settings: { games } }: Run, given: string): PinnedGame[] {
  const path = resolve(expandHome(given));
  const named = games.filter(({ name }) => name === given.toLowerCase());
  return named.length > 0 ? named : games.filter(({ ref }) => ref === path || ref.startsWith(`${path}#`));
}

export interface EpisodeChoice {
  repeat: number;
  /** A mode's option, as "yes" or "no". Plain play is preferred by default. */
  options?: Readonly<Record<string, unknown>>;
}

export function chooseEpisode(
  store: Store,
  run: Run,
  game: string,
  { repeat, options = {} }: EpisodeChoice,
): Episode {
  const [{ name } = { name: game }] = gamesNamed(run, game);
  const ofGame = episodesOf(store, run.id).filter((episode) => episode.game === name);
  const wanted = Object.entries(options).map(([mode, value]) => ({
    mode,
    on: value === true || value === "yes",
  }));
  const episode = ofGame.find(
    (each) => each.repeat === repeat && wanted.every(({ mode, on }) => on === (each.mode === mode)),
  );
  if (episode) return episode;
  throw new InputError(
    ofGame.length === 0
      ? `"${run.name}" has no episode of ${game}. \`textquests show ${run.name}\` lists its games.`
      : `"${run.name}" has no such episode. It has: ${ofGame.map(episodeLabel).join("; ")}.`,
  );
}
