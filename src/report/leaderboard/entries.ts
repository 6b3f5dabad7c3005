import type { MetricName } from "../../core/metrics.js";
import { RUNNING_METRICS } from "../../core/metrics.js";
import type { Episode, PinnedGame, Run } from "../../core/record.js";
import { type ByGame, sum } from "../../scoring/statistics.js";
import { cutShort, simulatedSteps } from "../../store/at-step.js";
import { servedModels } from "../../store/calls.js";
import { discrepancyCounts } from "../../store/discrepancies.js";
import { episodesOf } from "../../store/episodes.js";
import type { Store } from "../../store/store.js";

/** A run's episodes of one suite in one clue setting: the most that is ever averaged together. */
export interface Entry {
  run: Run;
  suite: string;
  clues: boolean;
  /** In order of name. */
  games: PinnedGame[];
  episodes: Episode[];
  planned: number;
  finished: number;
  /** The step limit that the figures are for. */
  maxSteps: number;
  /** The suite's metrics, the ranking one first. */
  metrics: readonly MetricName[];
  /** Those that are measured at the end of an episode, if the limit cut one short. */
  unavailable: MetricName[];
  simulatedSteps: number;
  /** Steps whose recorded text is not what our games print. */
  discrepancies: number;
  /** The names that servers gave the model. */
  servedModels: string[];
}

export const isRunning = (metric: MetricName): boolean => RUNNING_METRICS.some((each) => each === metric);

export function entriesOf(store: Store, run: Run, atStep: number | null): Entry[] {
  const { settings } = run;
  const whole = episodesOf(store, run.id);
  const limited = whole.map((each) => (atStep && cutShort(store, each, atStep)) || each);
  const discrepancies = discrepancyCounts(store, run.id);

  return groupBy(settings.games, ({ suite }) => suite).flatMap((games) => {
    const [{ suite, metrics }] = games;
    const names = new Set(games.map(({ name }) => name));
    return settings.clues.map((clues): Entry => {
      const episodes = limited.filter((episode) => episode.clues === clues && names.has(episode.game));
      const shortened = episodes.some((episode) => !whole.includes(episode));
      return {
        run,
        suite,
        clues,
        games: games.toSorted((a, b) => (a.name < b.name ? -1 : 1)),
        episodes,
        planned: games.length * settings.repeats,
        finished: episodes.filter(({ ending }) => ending !== null).length,
        maxSteps: Math.min(settings.maxSteps, atStep ?? Infinity),
        metrics,
        unavailable: shortened ? metrics.filter((metric) => !isRunning(metric)) : [],
        simulatedSteps: sum(episodes.map((episode) => simulatedSteps(store, episode))),
        discrepancies: sum(episodes.map(({ id }) => discrepancies.get(id) ?? 0)),
        servedModels: servedModels(store, run.id),
      };
    });
  });
}

export function valuesByGame(
  episodes: readonly Episode[],
  games: readonly PinnedGame[],
  metric: MetricName,
): ByGame {
  const values = new Map(games.map(({ name }): [string, number[]] => [name, []]));
  for (const { game, figures } of episodes) {
    if (figures[metric] !== undefined) values.get(game)?.push(figures[metric]);
  }
  return [...values.values()];
}

export type Group<T> = [T, ...T[]];

/** In order of first appearance. Keys are compared as JSON. */
export function groupBy<T>(items: readonly T[], keyOf: (item: T) => unknown): Group<T>[] {
  const groups = new Map<string, Group<T>>();
  for (const item of items) {
    const key = JSON.stringify(keyOf(item));
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}
