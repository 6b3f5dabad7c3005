// One run's results, for `run`, `show` and `runs`.

import { RECALL } from "../agents/strategies/recall.js";
import { groupBy, sum } from "../core/collections.js";
import { type Diagnosis, diagnose } from "../core/diagnostics.js";
import type { Figures } from "../core/environment.js";
import { type Episode, pinnedGame, plannedEpisodes, playerLabel, type Run } from "../core/record.js";
import { type Spend, totalSpend } from "../core/spend.js";
import { familyOf } from "../environments/catalog.js";
import { meanOverGames, valuesByGame } from "../scoring/statistics.js";
import { servedModels } from "../store/calls.js";
import { attemptsOf } from "../store/episodes.js";
import { charsPerStep, stepsOf } from "../store/steps.js";
import type { Store } from "../store/store.js";
import { type FailureCounts, failuresOf } from "./leaderboard/model/failures.js";
import { type AdvisedHorizon, advisedHorizon } from "./leaderboard/model/horizon.js";
import { type KindTally, quizResults } from "./quiz/answers.js";

/** One suite in one mode. */
export interface Summary extends Spend {
  suite: string;
  mode: string;
  planned: number;
  finished: number;
  won: number;
  /** Means over games. Null until every episode has finished. */
  figures: Figures | null;
  /** For games with a par, once every episode has finished. */
  horizon?: AdvisedHorizon;
  failures?: FailureCounts;
}

export type EpisodeResult = Episode & { diagnosis?: Diagnosis };

export interface Results {
  run: Run;
  servedModels: string[];
  summaries: Summary[];
  episodes: EpisodeResult[];
  /** The attempts that `redo` replaced. */
  discarded: EpisodeResult[];
  /** A quiz has these two in place of summaries. Its accuracy is in %, and null until every episode has finished. */
  accuracy?: number | null;
  kinds?: KindTally[];
}

/** Drops stored worlds, which are bulky and contain the solutions. */
export function withoutWorlds(run: Run): Run {
  const games = run.settings.games.map(({ data: _world, ...game }) => game);
  return { ...run, settings: { ...run.settings, games } };
}

const isFinished = ({ ending }: Episode): boolean => ending !== null;
const counts = ({ discarded }: Episode): boolean => discarded === 0;

/** A `recall` episode with no commands measured nothing, so it has no scores. */
export function asScored(run: Run, episode: Episode): Episode {
  return run.settings.agent.name === RECALL && episode.steps === 0 ? { ...episode, figures: {} } : episode;
}

export function episodesIn<T extends Episode>(
  run: Run,
  episodes: readonly T[],
  { suite, mode }: Pick<Summary, "suite" | "mode">,
): T[] {
  const names = new Set(run.settings.games.flatMap((game) => (game.suite === suite ? game.name : [])));
  return episodes.filter((episode) => episode.mode === mode && names.has(episode.game));
}

function summarise(store: Store, run: Run, episodes: readonly Episode[]): Summary[] {
  const { repeats, modes } = run.settings;
  return groupBy(run.settings.games, ({ suite }) => suite).flatMap((games) =>
    modes.map((mode) => {
      const [{ suite, metrics }] = games;
      const own = episodesIn(run, episodes, { suite, mode });
      const planned = repeats * games.length;
      const finished = own.filter(isFinished).length;
      const means = metrics.map((metric) => [metric, meanOverGames(valuesByGame(own, games, metric))]);
      const family = familyOf(run.settings, games[0]);
      const hasHorizon = finished === planned && games[0].par !== undefined;
      const horizon =
        hasHorizon &&
        advisedHorizon({ run, family, episodes: own, charsPerStep: charsPerStep(store, own) }, games);
      const failures = failuresOf(store, family, own);
      return {
        suite,
        mode,
        planned,
        finished,
        won: own.filter(({ ending }) => ending === "won").length,
        figures: finished === planned ? Object.fromEntries(means.filter(([, mean]) => mean !== null)) : null,
        ...(horizon && { horizon }),
        ...(failures && { failures }),
        ...totalSpend(own),
      };
    }),
  );
}

export function resultsOf(store: Store, run: Run, { diagnosed = false } = {}): Results {
  const diagnosisOf = (key: Episode): Diagnosis =>
    diagnose(familyOf(run.settings, pinnedGame(run, key.game)).diagnostics, {
      run,
      key,
      steps: stepsOf(store, key.id),
    });
  return store.read(() => {
    const attempts = attemptsOf(store, run.id).map((episode) => ({
      ...asScored(run, episode),
      ...(diagnosed && { diagnosis: diagnosisOf(episode) }),
    }));
    const episodes = attempts.filter(counts);
    return {
      run: withoutWorlds(run),
      servedModels: servedModels(store, run.id),
      summaries: run.origin.kind === "quiz" ? [] : summarise(store, run, episodes),
      ...(run.origin.kind === "quiz" && quizResults(store, run, episodes)),
      episodes,
      discarded: attempts.filter((episode) => !counts(episode)),
    };
  });
}

/** Its spend includes discarded attempts. */
export interface ListedRun extends Omit<Run, "settings">, Spend {
  player: string;
  agent: string;
  planned: number;
  finished: number;
  steps: number;
}

export function listedRun(store: Store, run: Run): ListedRun {
  const { settings, ...identity } = run;
  const attempts = attemptsOf(store, run.id);
  const episodes = attempts.filter(counts);
  return {
    ...identity,
    player: playerLabel(run),
    agent: settings.agent.name,
    planned: plannedEpisodes(settings).length,
    finished: episodes.filter(isFinished).length,
    steps: sum(episodes.map(({ steps }) => steps)),
    ...totalSpend(attempts),
  };
}
