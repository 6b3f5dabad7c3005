// A run's progress, read from outside the process that plays it.
import { groupBy, mean, sum } from "../../core/collections.js";
import type { Metrics } from "../../core/metrics.js";
import {
  type Episode,
  limitOf,
  pinnedGame,
  plannedEpisodes,
  type Run,
  type Stop,
} from "../../core/record.js";
import { type Spend, totalSpend } from "../../core/spend.js";
import { duration } from "../../core/text.js";
import { runningMetricsOf } from "../../environments/catalog.js";
import { lastActive, lastFailure, recentSteps, type StepSpend } from "../../store/calls.js";
import { attemptsOf, playingIds } from "../../store/episodes.js";
import { isLocked } from "../../store/lock.js";
import { runStop } from "../../store/runs.js";
import { stepsOf } from "../../store/steps.js";
import type { Store } from "../../store/store.js";
import { DEFAULT_CONCURRENCY } from "./execute.js";

const RECENT_STEPS = 40;

export interface EpisodeStatus extends Episode {
  /** `waiting` is queued in a live process. `stopped` is unfinished, with no process playing it. */
  state: "playing" | "waiting" | "stopped" | "ended";
  movesLeft: number;
  /** The error that it is waiting on, or that stopped it. */
  lastError: string | null;
  /** How long it has been playing since its latest reply. */
  waitedMs: number | null;
}

export interface Status extends Spend {
  run: string;
  running: boolean;
  /** Why it is not running. Null if it finished, or its process was killed. */
  stopped: Stop | null;
  planned: number;
  finished: number;
  /** Assumes that every unfinished episode runs to its limit. Null if there is no basis for an estimate. */
  toGo: { steps: number; seconds: number | null; costUsd: number | null };
  /** The running metrics. */
  metrics: Metrics;
  episodes: EpisodeStatus[];
}

/** Reads the run's lock once, and gives the status of any of its episodes. */
export function episodeStatuses(
  store: Store,
  run: Run,
  running = isLocked(store, run),
): (episode: Episode) => EpisodeStatus {
  const playing = new Set(running ? playingIds(store, run.id) : []);
  return (episode) => {
    const { id, ending, detail, steps, game } = episode;
    const moves = stepsOf(store, id, steps)[0]?.assessment.moves ?? steps;
    const open = running && detail === null ? "waiting" : "stopped";
    const since = playing.has(id) && run.settings.model ? lastActive(store, id) : null;
    return {
      ...episode,
      state: ending ? "ended" : playing.has(id) ? "playing" : open,
      movesLeft: ending ? 0 : Math.max(0, limitOf(run.settings, pinnedGame(run, game)) - moves),
      lastError: ending ? null : (detail ?? lastFailure(store, id)),
      waitedMs: since === null ? null : Date.now() - since,
    };
  };
}

/** A wait shorter than this is an ordinary call. */
const NOTABLE_WAIT_MS = 10_000;

/** As in "playing", "retrying after an error" or "waiting 3 min for a reply". */
export function stateWords({ ending, state, lastError, waitedMs }: EpisodeStatus): string {
  if (state !== "playing") return ending ?? state;
  if (lastError) return "retrying after an error";
  return waitedMs !== null && waitedMs >= NOTABLE_WAIT_MS
    ? `waiting ${duration(waitedMs)} for a reply`
    : state;
}

export function statusOf(store: Store, run: Run): Status {
  const running = isLocked(store, run);
  const attempts = attemptsOf(store, run.id);
  const episodes = attempts
    .filter(({ discarded }) => discarded === 0)
    .map(episodeStatuses(store, run, running));
  const playing = episodes.filter(({ state }) => state === "playing").length;
  return {
    run: run.name,
    running,
    stopped: running ? null : runStop(store, run),
    planned: plannedEpisodes(run.settings).length,
    finished: episodes.filter(({ ending }) => ending).length,
    ...totalSpend(attempts),
    toGo: toGo(store, run, episodes, playing || DEFAULT_CONCURRENCY),
    metrics: Object.fromEntries(runningMetricsOf(run.settings)),
    episodes,
  };
}

function toGo(store: Store, run: Run, episodes: readonly EpisodeStatus[], atOnce: number): Status["toGo"] {
  const open = episodes.filter(({ movesLeft }) => movesLeft > 0);
  const steps = sum(open.map(({ movesLeft }) => movesLeft));
  if (steps === 0) return { steps, seconds: 0, costUsd: 0 };
  if (!run.settings.model)
    return { steps, seconds: null, costUsd: run.origin.kind === "external" ? null : 0 };

  const recent = episodes.flatMap(({ id, steps: last }) =>
    recentSteps(store, id, last, RECENT_STEPS).map((step) => ({ ...step, id })),
  );
  const msAStep = mean(recent.map(({ ms }) => ms));
  const longest = open.reduce((most, { movesLeft }) => Math.max(most, movesLeft), 0);
  const seconds = msAStep === null ? null : (msAStep * Math.max(longest, steps / atOnce)) / 1000;
  if (msAStep === null || recent.some(({ costUsd }) => costUsd === null))
    return { steps, seconds, costUsd: null };

  // Steps get dearer as the history grows. Fit the slope within episodes, because games differ in base cost.
  const byEpisode = new Map(groupBy(recent, ({ id }) => id).map((own) => [own[0].id, centreOf(own)]));
  const offsets = recent.map(({ id, step, costUsd }) => {
    const centre = byEpisode.get(id) ?? { step: 0, usd: 0 };
    return { x: step - centre.step, y: (costUsd ?? 0) - centre.usd };
  });
  const slope = Math.max(0, sum(offsets.map(({ x, y }) => x * y)) / sum(offsets.map(({ x }) => x * x)) || 0);
  const costs = open.map(({ id, steps: last, movesLeft }) => {
    const { step, usd } = byEpisode.get(id) ?? centreOf(recent);
    return movesLeft * Math.max(0, usd + slope * (last + (movesLeft + 1) / 2 - step));
  });
  return { steps, seconds, costUsd: sum(costs) };
}

const centreOf = (steps: readonly StepSpend[]): { step: number; usd: number } => ({
  step: mean(steps.map(({ step }) => step)) ?? 0,
  usd: mean(steps.map(({ costUsd }) => costUsd ?? 0)) ?? 0,
});
