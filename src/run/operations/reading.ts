import type { z } from "zod";
import { expandHome } from "../../core/files.js";
import { leaderboardOf } from "../../report/leaderboard/boards.js";
import { type Comparison, compareRuns } from "../../report/leaderboard/compare/compare.js";
import type { Leaderboard } from "../../report/leaderboard/model/board.js";
import { readQuotations, unmatchedWarnings } from "../../report/leaderboard/quoted.js";
import { type ListedRun, listedRun, type Results, resultsOf } from "../../report/results.js";
import { findRun, listRuns } from "../../store/runs.js";
import type { Store } from "../../store/store.js";
import { type Status, statusOf } from "../execution/status.js";
import * as schemas from "../setup/options.js";
import { readOptions } from "../setup/options.js";

import { listing, using } from "./database.js";

export type DatabaseOptions = z.input<typeof schemas.storeOptions>;
export type LeaderboardOptions = z.input<typeof schemas.leaderboardOptions>;
export type CompareOptions = z.input<typeof schemas.compareOptions>;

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

/** The progress of the named run. With no name, of every unfinished run, or else of the latest. */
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
}: LeaderboardOptions & { runs?: readonly string[]; html?: string } = {}): Promise<
  Leaderboard & { site?: string }
> {
  const options = readOptions(schemas.leaderboardOptions, given, "leaderboard");
  const quoted = options.quoted === undefined ? [] : readQuotations(options.quoted);
  const selection = {
    runs: names,
    atStep: options.atStep,
    unseal: options.unseal,
    orderBy: options.orderBy,
    quoted,
  };
  const work = async (store: Store): Promise<Leaderboard & { site?: string }> => {
    // Imported on demand, because the chart library is slow to load.
    const built =
      html === undefined
        ? leaderboardOf(store, selection).leaderboard
        : (await import("../../report/site/index.js")).writeSite(store, expandHome(html), selection);
    for (const warning of unmatchedWarnings(built, quoted)) options.onWarning?.(warning);
    return built;
  };
  return names.length > 0 ? using(options, "read", work) : listing(options, work);
}

/** Compares two runs game by game, with a significance test. */
export async function compare(a: string, b: string, given: CompareOptions = {}): Promise<Comparison> {
  const options = readOptions(schemas.compareOptions, given, "compare");
  return using(options, "read", (store) =>
    compareRuns(store, a, b, options.atStep ?? null, options.gap, options.unseal),
  );
}
