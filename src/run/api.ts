// Every operation on runs, once. The library exports all of this file, and each command is a thin layer over it.
import { existsSync, realpathSync, statSync } from "node:fs";
import type { z } from "zod";
import { RECALL, RECALL_ASSUMPTIONS } from "../agents/recall.js";
import type { GameOptions } from "../compat/library.js";
import {
  type ComparisonJson,
  comparisonJson,
  type LeaderboardJson,
  leaderboardJson,
  type ReplayJson,
  replayJson,
} from "../compat/reports.js";
import { InputError } from "../core/errors.js";
import { expandHome } from "../core/files.js";
import type { Run } from "../core/record.js";
import { chooseGames, SUITES } from "../environments/catalog.js";
import { buildLeaderboard } from "../report/leaderboard/boards.js";
import { compareRuns } from "../report/leaderboard/compare.js";
import { selectEntries } from "../report/leaderboard/entries.js";
import { isFor, readQuotations } from "../report/leaderboard/quoted.js";
import { replayOf } from "../report/replay/replay.js";
import { type ListedRun, listedRun, type Results, resultsOf } from "../report/results.js";
import { shareBudget } from "../store/budget.js";
import { addEpisode, discardEpisode } from "../store/episodes.js";
import { withLocks } from "../store/lock.js";
import { databasePath } from "../store/open.js";
import { deleteRunRecord, runRecord } from "../store/records.js";
import { findRun, listRuns, renameRun } from "../store/runs.js";
import { Store, type StoreOptions } from "../store/store.js";
import { chooseEpisode, gamesNamed } from "./choose-episode.js";
import { checkRunName, createRun, openingOf, sweepNames } from "./create.js";
import { type Forecast, forecastRun } from "./forecast.js";
import { createFork, forkSettings } from "./fork.js";
import * as schemas from "./options.js";
import { connectionOf, playerOf, readOptions, sweepSettings } from "./options.js";
import { checkRequest, type Evaluation, playRuns, prepare } from "./play.js";
import { recallOptions, withListLimit } from "./recall.js";
import { type ChatOptions, chatOptions } from "./records/chat.js";
import { type ExportTarget, readExport, writeExport } from "./records/export-file.js";
import { type Imported, importFiles } from "./records/import.js";
import { type Merged, mergeStores } from "./records/merge.js";
import { type Rescored, rescoreRun } from "./records/rescore.js";
import { type Verification, verifyRun } from "./records/verify.js";
import { compareOptions, leaderboardOptions } from "./report-options.js";
import { amend, storeAmended } from "./resume.js";
import { outsideAgent, relocated } from "./settings.js";
import { type Status, statusOf } from "./status.js";

type Given<Schema extends z.ZodType> = z.input<Schema>;
export type DatabaseOptions = Given<typeof schemas.storeOptions>;
export type EvaluationOptions = Given<typeof schemas.runOptions> & GameOptions;
export type RecallOptions = Given<typeof recallOptions>;
export type ResumeOptions = Given<typeof schemas.resumeOptions> & GameOptions;
export type RedoOptions = Given<typeof schemas.redoOptions> & GameOptions;
export type ForkOptions = Given<typeof schemas.forkOptions> & GameOptions;
export type EpisodeOptions = Given<typeof schemas.episodeOptions> & GameOptions;
export type BoardOptions = Given<typeof schemas.boardOptions>;
export type LeaderboardOptions = Given<typeof leaderboardOptions>;
export type CompareOptions = Given<typeof compareOptions>;
export type MovedOptions = Given<typeof schemas.movedOptions>;

type Stored = z.output<typeof schemas.storeOptions>;

const using = <T>(
  { db, onWarning }: Stored,
  access: StoreOptions["access"],
  work: (store: Store) => T | Promise<T>,
): Promise<T> => Store.use(db, { access, onWait: onWarning }, work);

/** For a listing. A database that no run has made yet has no runs. */
async function listing<T>(options: Stored, work: (store: Store) => T | Promise<T>): Promise<T> {
  if (existsSync(databasePath(options.db))) return using(options, "read", work);
  options.onWarning?.(`There is no database at ${options.db} yet.`);
  return work(Store.empty());
}

/** Has the run to itself for as long as `work` takes. */
const holding = <T>(
  options: Stored,
  name: string,
  work: (store: Store, run: Run) => T | Promise<T>,
): Promise<T> =>
  using(options, "write", (store) =>
    withLocks(store, [findRun(store, name)], () => work(store, findRun(store, name))),
  );

const only = async <T>(results: Promise<T[]>): Promise<T> => (await results)[0] as T;

/** Plays and stores a run. */
export async function evaluate(given: EvaluationOptions): Promise<Evaluation> {
  return only(sweep([given.model], given));
}

/** Plays a run for each model, side by side and within one budget. */
export async function sweep(
  models: readonly EvaluationOptions["model"][],
  given: EvaluationOptions,
): Promise<Evaluation[]> {
  const options = readOptions(schemas.runOptions, withListLimit(given), "evaluate");
  const { maxCostUsd, shard } = options;
  const all = sweepSettings(options, models);
  const names = sweepNames(all, options.name);
  const players = await Promise.all(all.map((settings) => prepare(settings, options)));
  return using(options, "create", (store) => {
    const runs = store.write(() => {
      const made = all.map((settings, at) =>
        createRun(store, settings, { name: names[at], maxCostUsd, shard }),
      );
      shareBudget(
        store,
        made.map(({ id }) => id),
      );
      return made;
    });
    const jobs = players.map((player, at) => ({ ...player, run: runs[at] as Run }));
    return withLocks(store, runs, () => playRuns(store, jobs, options));
  });
}

/** Asks a model once a game for the commands that it remembers, plays them unseen, and stores that as a run. */
export async function recall(given: RecallOptions): Promise<Evaluation> {
  readOptions(recallOptions, given, "recall");
  return evaluate({ ...given, agent: RECALL });
}

/** What `evaluate` would cost. It calls nothing, and needs no key. */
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

/** Goes on with a run from its last committed steps, and may grow it. */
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

/** Plays one episode afresh. The old attempt is kept, and the leaderboard shows that there was a redo. */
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

/** Begins a new run from a step of a stored episode, with another player. With no model or agent, that is `person`. */
export async function fork(name: string, game: string, given: ForkOptions): Promise<Evaluation> {
  const options = readOptions(schemas.forkOptions, given, "fork");
  const { at, maxSteps, maxCostUsd } = options;
  return using(options, "write", async (store) => {
    const source = findRun(store, name);
    const episode = chooseEpisode(store, source, game, options);
    const byHand = options.model === undefined && options.agent === undefined;
    const settings = forkSettings(source, episode, {
      ...(byHand ? { agent: outsideAgent("human") } : playerOf(options)),
      maxSteps,
    });
    const player = await prepare(settings, options);
    const run = createFork(store, { run: source, episode, at }, settings, { name: options.name, maxCostUsd });
    return withLocks(store, [run], () => only(playRuns(store, [{ ...player, run }], options)));
  });
}

export async function runs(given: DatabaseOptions = {}): Promise<ListedRun[]> {
  return listing(readOptions(schemas.storeOptions, given, "runs"), (store) =>
    listRuns(store).map((run) => listedRun(store, run)),
  );
}

/** A run's results, episode by episode, with their diagnostics. */
export async function show(name: string, given: DatabaseOptions = {}): Promise<Results> {
  const options = readOptions(schemas.storeOptions, given, "show");
  return using(options, "read", (store) => resultsOf(store, findRun(store, name), { diagnosed: true }));
}

/** One episode, with every step and call. */
export async function replay(name: string, game: string, given: EpisodeOptions = {}): Promise<ReplayJson> {
  const options = readOptions(schemas.episodeOptions, given, "replay");
  return using(options, "read", (store) => {
    const run = findRun(store, name);
    return replayJson(store.read(() => replayOf(store, run, chooseEpisode(store, run, game, options))));
  });
}

/** How far a run has got. With no name: every run that is unfinished, or else the latest. */
export async function status(name?: string, given: DatabaseOptions = {}): Promise<Status[]> {
  const options = readOptions(schemas.storeOptions, given, "status");
  if (name !== undefined)
    return using(options, "read", (store) => [store.read(() => statusOf(store, findRun(store, name)))]);
  const all = await listing(options, (store) =>
    store.read(() => listRuns(store).map((run) => statusOf(store, run))),
  );
  const unfinished = all.filter(({ episodes }) => episodes.some(({ ending }) => ending === null));
  return unfinished.length > 0 ? unfinished : all.slice(-1);
}

/** Ranks the runs named, or all. With `html`, it also writes the site into that folder. */
export async function leaderboard({
  runs: names = [],
  html,
  ...given
}: LeaderboardOptions & { runs?: readonly string[]; html?: string } = {}): Promise<LeaderboardJson> {
  const options = readOptions(leaderboardOptions, given, "leaderboard");
  const quoted = options.quoted === undefined ? [] : readQuotations(options.quoted);
  const selection = { runs: names, atStep: options.atStep, unseal: options.unseal, quoted };
  const work = async (store: Store): Promise<LeaderboardJson> => {
    const built = buildLeaderboard(selectEntries(store, selection), selection.atStep, quoted);
    const homeless = quoted.filter((each) => !built.boards.some((board) => isFor(board, each)));
    for (const suite of new Set(homeless.map((each) => each.suite)))
      options.onWarning?.(`The results quoted for "${suite}" are left out: no board is of that suite.`);
    // The chart library takes longer to load than the leaderboard does to build.
    const site =
      html !== undefined &&
      (await import("../report/site/index.js")).writeSite(store, expandHome(html), selection);
    return { ...leaderboardJson(built), ...(site && { site }) };
  };
  return names.length > 0 ? using(options, "read", work) : listing(options, work);
}

/** The difference between two runs, game by game, and whether it is noise. */
export async function compare(a: string, b: string, given: CompareOptions = {}): Promise<ComparisonJson> {
  const options = readOptions(compareOptions, given, "compare");
  return using(options, "read", (store) =>
    comparisonJson(compareRuns(store, a, b, options.atStep ?? null, options.gap, options.unseal)),
  );
}

/** Plays a stored run or an exported file again, with no model. */
export async function verify(target: string, given: MovedOptions = {}): Promise<Verification> {
  const { games = [], ...options } = readOptions(schemas.movedOptions, given, "verify");
  const path = expandHome(target);
  if (statSync(path, { throwIfNoEntry: false })?.isFile() || /[\\/]|\.jsonl?$/.test(target)) {
    const { run, episodes } = readExport(path);
    return verifyRun({ run: { ...run, imported: true }, episodes }, games);
  }
  return using(options, "read", (store) => verifyRun(runRecord(store, findRun(store, target)), games));
}

/** Scores the runs named, or all, again under today's labels and scorer, with no model. */
export async function rescore(
  names: string | readonly string[] = [],
  given: MovedOptions = {},
): Promise<Rescored[]> {
  const { games = [], ...options } = readOptions(schemas.movedOptions, given, "rescore");
  return using(options, "write", (store) => {
    const chosen = names.length > 0 ? [names].flat().map((name) => findRun(store, name)) : listRuns(store);
    const distinct = [...new Map(chosen.map((run) => [run.id, run])).values()];
    return withLocks(store, distinct, () =>
      distinct.map((run) => rescoreRun(store, run, games, { strict: distinct.length === 1 })),
    );
  });
}

/** Writes a run to one portable file or a stream or, in the TextQuests harness's format, to a folder. */
export async function exportRun(
  name: string,
  { out, format, unseal, ...given }: DatabaseOptions & ExportTarget & ChatOptions = {},
): Promise<{ path: string | null; files: number }> {
  const { db, onWarning, ...chat } = readOptions(
    schemas.storeOptions.extend(chatOptions.shape),
    given,
    "exportRun",
  );
  return using({ db, onWarning }, "read", (store) =>
    writeExport(runRecord(store, findRun(store, name)), { out, format, unseal, ...chat }, onWarning),
  );
}

/** Adds exported runs, or the result files of the TextQuests harness. All are stored, or none. */
export async function importRuns(
  paths: string | readonly string[],
  { name, ...given }: DatabaseOptions & { name?: string } = {},
): Promise<Imported[]> {
  const options = readOptions(schemas.storeOptions, given, "importRuns");
  const addTo = importFiles([paths].flat().map(expandHome), name, options.onWarning);
  return using(options, "create", addTo);
}

/** Copies what `db` lacks of the runs in other databases, such as shards. */
export async function merge(paths: readonly string[], given: DatabaseOptions = {}): Promise<Merged[]> {
  const options = readOptions(schemas.storeOptions, given, "merge");
  const sources: Store[] = [];
  try {
    for (const path of paths) sources.push(Store.open(path, { access: "read" }));
    // `merge results/*.db` names the target too.
    const others = (target: Store): Store[] =>
      sources.filter(({ path }) => realpathSync(path) !== realpathSync(target.path));
    return await using(options, "create", (target) => mergeStores(target, others(target)));
  } finally {
    for (const source of sources) source.close();
  }
}

export async function rename(name: string, newName: string, given: DatabaseOptions = {}): Promise<void> {
  const options = readOptions(schemas.storeOptions, given, "rename");
  return holding(options, name, (store, run) => renameRun(store, run, checkRunName(newName)));
}

/** Removes a run for good, and frees its space. If `confirm` is given, it must agree first. Resolves to whether it did. */
export async function deleteRun(
  name: string,
  { confirm, ...given }: DatabaseOptions & { confirm?(run: ListedRun): boolean | Promise<boolean> } = {},
): Promise<boolean> {
  return holding(readOptions(schemas.storeOptions, given, "deleteRun"), name, async (store, run) => {
    if (confirm && !(await confirm(listedRun(store, run)))) return false;
    deleteRunRecord(store, run.id);
    return true;
  });
}
