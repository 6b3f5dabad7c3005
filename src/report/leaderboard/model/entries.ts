import { groupBy, sum } from "../../../core/collections.js";
import type { Declaration } from "../../../core/family.js";
import { metricOf } from "../../../core/metrics.js";
import { type Episode, maxStepsOf, type PinnedGame, type Run } from "../../../core/record.js";
import { familyOf } from "../../../environments/catalog.js";
import { cutShort, simulatedSteps } from "../../../store/at-step.js";
import { servedModels } from "../../../store/calls.js";
import { discrepancyCounts } from "../../../store/discrepancies.js";
import { episodesOf } from "../../../store/episodes.js";
import type { Store } from "../../../store/store.js";
import { type Seal, withoutAddresses } from "../../published.js";
import { asScored, episodesIn } from "../../results.js";
import { type FailureCounts, failuresOf } from "./failures.js";

/** A run's episodes of one suite in one mode: the most that is ever averaged together. */
export interface Entry {
  run: Run;
  family: Declaration;
  suite: string;
  mode: string;
  /** In order of name. */
  games: PinnedGame[];
  episodes: Episode[];
  planned: number;
  finished: number;
  /** The step limit that the figures are for. Where games have their own, the highest. */
  maxSteps: number;
  /** The suite's metrics, the ranking one first. */
  metrics: readonly string[];
  /** Those that are measured at the end of an episode, if the limit cut one short. */
  unavailable: string[];
  /** Where the family sorts them, and no episode was cut short. */
  failures: FailureCounts | null;
  simulatedSteps: number;
  /** Steps whose recorded text is not what our games print. */
  discrepancies: number;
  /** The names that servers gave the model. */
  servedModels: string[];
}

export function entriesOf(store: Store, stored: Run, atStep: number | null, seal: Seal): Entry[] {
  const run = seal.run(stored);
  const { settings } = run;
  const whole = new Set(episodesOf(store, run.id).map((episode) => seal.episode(asScored(run, episode))));
  const limited = [...whole].map((each) => (atStep && cutShort(store, each, atStep)) || each);
  const discrepancies = discrepancyCounts(store, run.id);

  return groupBy(settings.games, ({ suite }) => suite).flatMap((games) => {
    const [{ suite, metrics }] = games;
    const family = familyOf(settings, games[0]);
    return settings.modes.map((mode): Entry => {
      const episodes = episodesIn(run, limited, { suite, mode });
      const shortened = episodes.some((episode) => !whole.has(episode));
      return {
        ...{ run, family, suite, mode, episodes, metrics },
        games: games.toSorted((a, b) => (a.name < b.name ? -1 : 1)),
        planned: games.length * settings.repeats,
        finished: episodes.filter(({ ending }) => ending !== null).length,
        maxSteps: Math.min(maxStepsOf(settings, games), atStep ?? Infinity),
        unavailable: shortened ? metrics.filter((metric) => metricOf(family, metric).when === "end") : [],
        failures: shortened ? null : failuresOf(store, family, episodes),
        simulatedSteps: sum(episodes.map((episode) => simulatedSteps(store, episode))),
        discrepancies: sum(episodes.map(({ id }) => discrepancies.get(id) ?? 0)),
        servedModels: servedModels(store, run.id).map((name) => withoutAddresses(run, name)),
      };
    });
  });
}

/** Whether --max-steps would have ended some game before this step. A game's own limit is part of the game. */
export function stopsBefore({ settings }: Run, games: readonly PinnedGame[], atStep: number | null): boolean {
  return games.some(
    ({ stepLimit, moveLimit }) =>
      stepLimit === undefined && settings.maxSteps < Math.min(atStep ?? 0, moveLimit ?? Infinity),
  );
}

/** A family's declarations as plain data, so that a report can be read without the family. */
export type FamilyData = Pick<Declaration, "name" | "metrics" | "options">;

export const familyData = ({ family: { name, metrics, options } }: Entry): FamilyData => ({
  name,
  metrics,
  options,
});
