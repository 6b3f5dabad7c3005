import { isDeepStrictEqual } from "node:util";
import { type Episode, type EpisodeRecord, type Finish, pinnedGame, type Run } from "../../core/record.js";
import { endingDue, SCORER_VERSION } from "../../scoring/steps.js";
import { episodesOf } from "../../store/episodes.js";
import { episodeRecord, replaceEpisode } from "../../store/records.js";
import { updateRun } from "../../store/runs.js";
import type { Store } from "../../store/store.js";
import { moveLimitOf, replayExactly } from "../replay.js";
import { gameAsPlayed } from "../settings.js";

/**
 * Plays a run again under today's labels and rules, and keeps the figures that this replaces.
 * It changes all of the run or none. The caller holds its lock. Returns how many episodes changed.
 */
export function rescoreRun(store: Store, run: Run): number {
  // The playing is done first, so that other runs are not kept from writing meanwhile.
  const changed = episodesOf(store, run.id).flatMap((episode) => {
    const record = rescored(run, episode, episodeRecord(store, episode));
    return record ? [{ episode, record }] : [];
  });
  const games = run.settings.games.map((pinned) => {
    const { pins, metrics } = gameAsPlayed(pinned);
    return { ...pinned, metrics, pins: { ...pinned.pins, labels: pins.labels } };
  });
  store.write(() => {
    for (const { episode, record } of changed) replaceEpisode(store, episode, record);
    updateRun(store, { ...run, scorer: SCORER_VERSION, settings: { ...run.settings, games } });
  });
  return changed.length;
}

/** Null if nothing changes. */
function rescored(run: Run, episode: Episode, before: EpisodeRecord): EpisodeRecord | null {
  const pinned = pinnedGame(run, episode.game);
  const game = gameAsPlayed(pinned);
  const { environment, steps, last } = replayExactly(game, run.settings, episode, before.steps);
  const finish = before.end && finishNow(before.end, endingDue(last, moveLimitOf(game, run.settings)));
  const after: EpisodeRecord = {
    ...before,
    steps,
    end: finish && { ...finish, measures: environment.measure() },
  };
  if (isDeepStrictEqual(before, after)) return null;

  const { ending, figures } = episode;
  const past = { scorer: run.scorer, labels: pinned.pins.labels, ending, figures };
  return { ...after, pastScores: [...before.pastScores, past] };
}

/** An episode that was stopped at what is no longer a win becomes unfinished, and can be resumed. */
function finishNow(before: Finish, due: Finish | null): Finish | null {
  return due ?? (before.ending === "won" ? null : before);
}
