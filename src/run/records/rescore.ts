import { isDeepStrictEqual } from "node:util";
import { InputError } from "../../core/errors.js";
import {
  type Episode,
  type EpisodeRecord,
  type Finish,
  latestScorer,
  type PinnedGame,
  pinnedGame,
  type Run,
} from "../../core/record.js";
import { endingDue } from "../../scoring/steps.js";
import { attemptsOf } from "../../store/episodes.js";
import { episodeRecord, replaceEpisode } from "../../store/records.js";
import { updateRun } from "../../store/runs.js";
import type { Store } from "../../store/store.js";
import { moveLimitOf, replayExactly } from "../execution/replay.js";
import { changedParts, gameAsPlayed, pinAgain, relocated, requireOwnModules } from "../setup/settings.js";

export interface Rescored {
  run: string;
  scorer: number;
  /** How many episodes' records changed. */
  changed: number;
}

/**
 * Replays a run under the current labels and scorer, atomically, and keeps the old scores. The caller must hold its
 * lock. Unless `strict`, `moved` may include other runs' games.
 */
export function rescoreRun(
  store: Store,
  stored: Run,
  moved: readonly string[] = [],
  { strict = true } = {},
): Rescored {
  const run = moved.reduce((so, path) => {
    try {
      return relocated(so, [path]);
    } catch (error) {
      if (strict || !(error instanceof InputError)) throw error;
      return so;
    }
  }, stored);
  requireOwnModules(run, moved);
  const games = run.settings.games.map((pinned) => repinned(run, pinned));
  const after = { ...run, settings: { ...run.settings, games } };
  // Replay outside the transaction, so that other runs can keep writing.
  const changed = attemptsOf(store, run.id).flatMap((episode) => {
    const record = rescored(run, after, episode, episodeRecord(store, episode));
    return record ? [{ episode, record }] : [];
  });
  store.write(() => {
    for (const { episode, record } of changed) replaceEpisode(store, episode, record);
    updateRun(store, after);
  });
  return { run: run.name, scorer: latestScorer(after.settings), changed: changed.length };
}

/** Keeps the stored fingerprint of anything that the player saw. */
function repinned(run: Run, pinned: PinnedGame): PinnedGame {
  const changed = changedParts(run.settings, pinned);
  const now = { ...pinAgain(pinned, run.settings), name: pinned.name };
  if (changed.every((part) => part === "labels")) return now;
  return { ...now, fingerprint: { ...pinned.fingerprint, labels: now.fingerprint.labels } };
}

/** Null if nothing changes. */
function rescored(run: Run, now: Run, episode: Episode, before: EpisodeRecord): EpisodeRecord | null {
  const pinned = pinnedGame(run, episode.game);
  const game = gameAsPlayed(pinned);
  const { environment, steps, last } = replayExactly(game, now, episode, before.steps);
  const finish = before.end && finishNow(before.end, endingDue(last, moveLimitOf(game, run, episode)));
  const after: EpisodeRecord = {
    ...before,
    steps,
    end: finish && { ...finish, measures: environment.measure() },
  };
  if (isDeepStrictEqual(withoutStateHashes(before), withoutStateHashes(after))) return null;

  const { ending, figures } = episode;
  const past = { scorer: pinned.scorer, labels: pinned.fingerprint.labels, ending, figures };
  return { ...after, pastScores: [...before.pastScores, past] };
}

/** A state's hash is no score, and may differ between versions. */
const withoutStateHashes = (record: EpisodeRecord): EpisodeRecord => ({
  ...record,
  steps: record.steps.map((step) => ({ ...step, assessment: { ...step.assessment, state: 0 } })),
});

/** If a win no longer counts as one, the episode becomes unfinished and can be resumed. */
function finishNow(before: Finish, due: Finish | null): Finish | null {
  return due ?? (before.ending === "won" ? null : before);
}
