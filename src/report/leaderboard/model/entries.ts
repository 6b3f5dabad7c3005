import { groupBy, sum } from "../../../core/collections.js";
import type { Declaration } from "../../../core/family.js";
import { metricOf } from "../../../core/metrics.js";
import { type Episode, maxStepsOf, type PinnedGame, type Run } from "../../../core/record.js";
import { familyOf } from "../../../environments/catalog.js";
import { cutShort, simulatedSteps } from "../../../store/at-step.js";
import { servedModels } from "../../../store/calls.js";
import { discrepancyCounts } from "../../../store/discrepancies.js";
import { episodesOf } from "../../../store/episodes.js";
import { charsPerStep } from "../../../store/steps.js";
import type { Store } from "../../../store/store.js";
import { type Seal, withoutAddresses } from "../../published.js";
import { asScored, episodesIn } from "../../results.js";
import { type FailureCounts, failuresOf } from "./failures.js";

/** A run's episodes of one suite in one mode. Results are never averaged across entries. */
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
  /** The effective step limit. If games have their own, the highest. */
  maxSteps: number;
  /** The suite's metrics, the ranking one first. */
  metrics: readonly string[];
  /** End-of-episode metrics, if `--at-step` cut an episode short. */
  unavailable: string[];
  /** Null if the family does not classify failures, or an episode was cut short. */
  failures: FailureCounts | null;
  /** Of the transcript. It is measured only for games with a par. */
  charsPerStep: number;
  simulatedSteps: number;
  /** Steps at which an imported record differs from our replay. */
  discrepancies: number;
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
        run,
        family,
        suite,
        mode,
        episodes,
        metrics,
        games: games.toSorted((a, b) => (a.name < b.name ? -1 : 1)),
        planned: games.length * settings.repeats,
        finished: episodes.filter(({ ending }) => ending !== null).length,
        maxSteps: Math.min(maxStepsOf(settings, games), atStep ?? Infinity),
        unavailable: shortened ? metrics.filter((metric) => metricOf(family, metric).when === "end") : [],
        failures: shortened ? null : failuresOf(store, family, episodes),
        charsPerStep: games[0].par === undefined ? 0 : charsPerStep(store, episodes),
        simulatedSteps: sum(episodes.map((episode) => simulatedSteps(store, episode))),
        discrepancies: sum(episodes.map(({ id }) => discrepancies.get(id) ?? 0)),
        servedModels: servedModels(store, run.id).map((name) => withoutAddresses(run, name)),
      };
    });
  });
}

/** Whether the run's --max-steps is below `atStep` for some game. A game's own limit does not count. */
export function stopsBefore({ settings }: Run, games: readonly PinnedGame[], atStep: number | null): boolean {
  return games.some(
    ({ stepLimit, moveLimit }) =>
      stepLimit === undefined && settings.maxSteps < Math.min(atStep ?? 0, moveLimit ?? Infinity),
  );
}

/** A family's declarations as plain data, for JSON output. */
export type FamilyData = Pick<Declaration, "name" | "metrics" | "options">;

export const familyData = ({ family: { name, metrics, options } }: Entry): FamilyData => ({
  name,
  metrics,
  options,
});
