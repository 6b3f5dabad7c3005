import type { z } from "zod";
import { RECALL, RECALL_ASSUMPTIONS } from "../../agents/strategies/recall.js";
import { InputError } from "../../core/errors.js";
import { MAX_STEPS, type Run } from "../../core/record.js";
import { chooseGames, type GameOptions, SUITES } from "../../environments/catalog.js";
import { shareBudget } from "../../store/budget.js";
import { addEpisode, discardEpisode } from "../../store/episodes.js";
import { withLocks } from "../../store/lock.js";
import { findRun, runNamed, updateTags } from "../../store/runs.js";
import { checkRequest, type Evaluation, playRuns, prepare } from "../execution/play.js";
import { chooseEpisode, gamesNamed } from "../setup/choose-episode.js";
import { createRun, openingOf, sweepNames } from "../setup/create.js";
import { type Forecast, forecastRun } from "../setup/forecast.js";
import { createFork, forkSettings } from "../setup/fork.js";
import * as schemas from "../setup/options.js";
import { connectionOf, playerOf, readOptions, sweepSettings } from "../setup/options.js";
import { again, amend, storeAmended } from "../setup/resume.js";
import { relocated } from "../setup/settings.js";

import { holding, using } from "./database.js";

export type EvaluationOptions = z.input<typeof schemas.runOptions> & GameOptions;
export type RecallOptions = z.input<typeof schemas.recallOptions>;
export type ResumeOptions = z.input<typeof schemas.resumeOptions> & GameOptions;
export type RedoOptions = z.input<typeof schemas.redoOptions> & GameOptions;
export type ForkOptions = z.input<typeof schemas.forkOptions> & GameOptions;

const only = async <T>(results: Promise<T[]>): Promise<T> => (await results)[0] as T;

/** A recall is limited by the length of its list, and not by the benchmark's step limit. */
const withListLimit = (given: EvaluationOptions): EvaluationOptions =>
  given.agent === RECALL ? { ...given, maxSteps: given.maxSteps ?? MAX_STEPS } : given;

/** Plays and stores a run. */
export async function evaluate(given: EvaluationOptions): Promise<Evaluation> {
  return only(sweep([given.model], given));
}

/** Plays one run per model, concurrently and within one budget. */
export async function sweep(
  models: readonly EvaluationOptions["model"][],
  given: EvaluationOptions,
): Promise<Evaluation[]> {
  const options = readOptions(schemas.runOptions, withListLimit(given), "evaluate");
  const { maxCostUsd, shard, label, tags } = options;
  const all = sweepSettings(options, models);
  const names = sweepNames(all, options.name);
  if (options.resume && options.name === undefined) throw new InputError("--resume needs --name.");
  if ((label || options.resume) && all.length > 1)
    throw new InputError(`--${label ? "label" : "resume"} is for one run. Give one --model with it.`);
  const players = await Promise.all(all.map((settings) => prepare(settings, options)));
  return using(options, "create", (store) => {
    const stored = names.map((name) => (options.resume ? runNamed(store, name) : undefined));
    const runs = store.write(() => {
      const made = all.map((settings, at) => {
        const run = stored[at];
        const naming = { name: names[at], label, tags };
        return run
          ? again(store, run, settings, options)
          : createRun(store, settings, { ...naming, maxCostUsd, shard });
      });
      const ids = made.map(({ id }) => id);
      if (!stored.some(Boolean)) shareBudget(store, ids);
      return made;
    });
    const jobs = players.map((player, at) => ({ ...player, run: runs[at] as Run }));
    // A person plays one game at a time.
    const concurrency = options.agent === "human" ? 1 : options.concurrency;
    return withLocks(store, runs, () => {
      for (const [at, run] of runs.entries()) {
        storeAmended(store, stored[at] ?? run, run);
        updateTags(store, run);
      }
      return playRuns(store, jobs, { ...options, concurrency });
    });
  });
}

/** Asks a model for each game's commands from memory, and plays them without showing it the game. */
export async function recall(given: RecallOptions): Promise<Evaluation> {
  readOptions(schemas.recallOptions, given, "recall");
  return evaluate({ ...given, agent: RECALL });
}

/** Estimates what `evaluate` would cost, with no model call or key. */
export async function forecast(given: EvaluationOptions): Promise<Forecast> {
  return only(forecastSweep([given.model], given));
}

export async function forecastSweep(
  models: readonly EvaluationOptions["model"][],
  given: EvaluationOptions,
): Promise<Forecast[]> {
  const options = readOptions(schemas.runOptions, withListLimit(given), "forecast");
  const all = sweepSettings(options, models);
  await Promise.all(all.map(checkRequest));
  return all.map((settings) => ({
    ...forecastRun(
      settings,
      options.assumeReasoning ?? Math.max(0, settings.model?.reasoningBudget ?? 0),
      options.shard,
    ),
    ...(options.agent === RECALL && { assumptions: RECALL_ASSUMPTIONS }),
  }));
}

/** Continues a run from its last stored steps, optionally with more games, repeats or steps. */
export async function resume(name: string, given: ResumeOptions = {}): Promise<Evaluation> {
  const options = readOptions(schemas.resumeOptions, given, "resume");
  return holding(options, name, async (store, stored) => {
    const { games = [], choices, env } = options;
    const suites = [...new Set(stored.settings.games.map(({ suite }) => suite))].filter((each) =>
      SUITES.includes(each),
    );
    const drawn = choices ? chooseGames(suites, choices, env, stored.settings.games) : [];
    const addGames = [...(options.addGames ?? []), ...drawn];
    const moved = games.filter((game) => gamesNamed(stored, game).length === 0 && !addGames.includes(game));
    const run = amend(store, relocated(stored, moved), {
      ...options,
      addGames,
      model: connectionOf(options),
      agentCode: options.agent,
    });
    const player = await prepare(run.settings, { ...options, maxCostUsd: run.maxCostUsd });
    storeAmended(store, stored, run);
    const chosen = games.flatMap((game) => gamesNamed(run, game)).map((game) => game.name);
    const wanted =
      moved.length === games.length ? undefined : ({ game }: { game: string }) => chosen.includes(game);
    return only(playRuns(store, [{ ...player, run }], { ...options, only: wanted }));
  });
}

/** Plays one episode again from the start. The old attempt is kept, and the leaderboard flags the redo. */
export async function redo(name: string, game: string, given: RedoOptions = {}): Promise<Evaluation> {
  const options = readOptions(schemas.redoOptions, given, "redo");
  return holding(options, name, async (store, stored) => {
    if (stored.origin.kind === "fork")
      throw new InputError(`"${name}" is a fork. Make another with \`textquests fork\`.`);
    const run = amend(store, stored, { ...options, model: connectionOf(options), agentCode: options.agent });
    const old = chooseEpisode(store, run, game, options);
    const player = await prepare(run.settings, { ...options, maxCostUsd: run.maxCostUsd });
    const fresh = store.write(() => {
      storeAmended(store, stored, run);
      discardEpisode(store, old);
      return addEpisode(store, run.id, old, [openingOf(run, old)]);
    });
    return only(playRuns(store, [{ ...player, run }], { ...options, only: ({ id }) => id === fresh }));
  });
}

/** Begins a new run from a step of a stored episode. With no model or agent, `person` plays. */
export async function fork(name: string, game: string, given: ForkOptions): Promise<Evaluation> {
  const options = readOptions(schemas.forkOptions, given, "fork");
  const { at, maxSteps, maxCostUsd } = options;
  return using(options, "write", async (store) => {
    const source = findRun(store, name);
    const episode = chooseEpisode(store, source, game, options);
    const byHand = options.model === undefined && options.agent === undefined;
    const settings = forkSettings(source, episode, {
      ...playerOf(byHand ? { ...options, agent: "human" } : options),
      maxSteps,
    });
    const player = await prepare(settings, options);
    const run = createFork(store, { run: source, episode, at }, settings, { name: options.name, maxCostUsd });
    return withLocks(store, [run], () => only(playRuns(store, [{ ...player, run }], options)));
  });
}
