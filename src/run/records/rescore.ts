import { isDeepStrictEqual } from "node:util";
import {
  type Episode,
  type EpisodeRecord,
  type Finish,
  pinnedGame,
  type Run,
  type Step,
} from "../../core/record.js";
import { SCORER_VERSION } from "../../scoring/steps.js";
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
  return store.write(() => {
    const changed = episodesOf(store, run.id).filter((episode) => rescoreEpisode(store, run, episode));
    const games = run.settings.games.map((pinned) => {
      const { pins, metrics } = gameAsPlayed(pinned);
      return { ...pinned, metrics, pins: { ...pinned.pins, labels: pins.labels } };
    });
    updateRun(store, { ...run, scorer: SCORER_VERSION, settings: { ...run.settings, games } });
    return changed.length;
  });
}

function rescoreEpisode(store: Store, run: Run, episode: Episode): boolean {
  const pinned = pinnedGame(run, episode.game);
  const game = gameAsPlayed(pinned);
  const before = episodeRecord(store, episode);
  const { environment, steps } = replayExactly(game, run.settings, episode, before.steps);
  const finish = finishNow(before.end, steps, moveLimitOf(game, run.settings));
  const after: EpisodeRecord = {
    ...before,
    steps,
    end: finish && { ...finish, measures: environment.measure() },
  };
  if (isDeepStrictEqual(before, after)) return false;

  const past = {
    scorer: run.scorer,
    labels: pinned.pins.labels,
    ending: episode.ending,
    figures: episode.figures,
  };
  replaceEpisode(store, episode, { ...after, pastScores: [...before.pastScores, past] });
  return true;
}

/** An episode that was stopped at what is no longer a win becomes unfinished, and can be resumed. */
function finishNow(before: Finish | null, steps: readonly Step[], moveLimit: number): Finish | null {
  const { verdict, moves = 0 } = steps.at(-1)?.assessment ?? {};
  if (!before || verdict === before.ending) return before;
  if (verdict) return { ending: verdict, detail: null };
  if (before.ending !== "won") return before;
  return moves >= moveLimit ? { ending: "step-limit", detail: null } : null;
}
