// The operations that check, move and remove stored runs.
import { realpathSync, statSync } from "node:fs";
import type { z } from "zod";
import { InputError } from "../../core/errors.js";
import { expandHome } from "../../core/files.js";
import type { Run } from "../../core/record.js";
import { type ListedRun, listedRun } from "../../report/results.js";
import { withLocks } from "../../store/lock.js";
import { deleteRunRecord, runRecord } from "../../store/records.js";
import { findRun, listRuns, renameRun, updateTags } from "../../store/runs.js";
import { Store } from "../../store/store.js";
import { type ChatOptions, chatOptions } from "../records/chat.js";
import { type ExportTarget, writeExport } from "../records/export.js";
import { readExport } from "../records/export-file.js";
import { type Imported, importFiles } from "../records/import.js";
import { type Merged, mergeStores } from "../records/merge.js";
import { type Rescored, rescoreRun } from "../records/rescore.js";
import { type Verification, verifyRun } from "../records/verify.js";
import { checkRunName } from "../setup/create.js";
import * as schemas from "../setup/options.js";
import { readOptions } from "../setup/options.js";

import { holding, using } from "./database.js";
import type { DatabaseOptions } from "./reading.js";

export type MovedOptions = z.input<typeof schemas.movedOptions>;

/** Replays a stored run or an exported file, with no model, and compares it with the record. */
export async function verify(target: string, given: MovedOptions = {}): Promise<Verification> {
  const { games = [], ...options } = readOptions(schemas.movedOptions, given, "verify");
  const path = expandHome(target);
  if (statSync(path, { throwIfNoEntry: false })?.isFile() || /[\\/]|\.jsonl?$/.test(target)) {
    const { run, episodes } = readExport(path);
    return verifyRun({ run: { ...run, imported: true }, episodes }, games);
  }
  return using(options, "read", (store) => verifyRun(runRecord(store, findRun(store, target)), games));
}

/** Rescores the named runs, or all, with the current labels and scorer. */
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

/** Writes a run to a file or a stream or, in the TextQuests harness's format, to a folder. */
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
    writeExport(store, findRun(store, name), { out, format, unseal, ...chat }, onWarning),
  );
}

/** Imports exported runs or the TextQuests harness's result files, atomically. */
export async function importRuns(
  paths: string | readonly string[],
  { name, ...given }: DatabaseOptions & { name?: string } = {},
): Promise<Imported[]> {
  const options = readOptions(schemas.storeOptions, given, "importRuns");
  const addTo = importFiles([paths].flat().map(expandHome), name, options.onWarning);
  return using(options, "create", addTo);
}

/** Copies runs from other databases, such as shards, into `db`. */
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

export type TagOptions = z.input<typeof schemas.tagOptions>;

/** Changes a run's label and tags, even while it plays. It gives them as they now stand. */
export async function tag(
  name: string,
  given: TagOptions = {},
): Promise<Pick<Run, "name" | "label" | "tags">> {
  const { remove = [], ...options } = readOptions(schemas.tagOptions, given, "tag");
  return using(options, "write", (store) =>
    store.write(() => {
      const run = findRun(store, name);
      const missing = remove.find((key) => !Object.hasOwn(run.tags ?? {}, key));
      if (missing !== undefined) throw new InputError(`"${run.name}" has no tag "${missing}".`);
      const kept = Object.entries(run.tags ?? {}).filter(([key]) => !remove.includes(key));
      const label = options.label === null ? undefined : (options.label ?? run.label);
      const tags = { ...Object.fromEntries(kept), ...options.tags };
      updateTags(store, { ...run, label, tags });
      return { name: run.name, label, tags };
    }),
  );
}

/** Deletes a run permanently, unless `confirm` declines. Returns whether it did. */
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
