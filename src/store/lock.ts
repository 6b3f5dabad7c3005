// A run's lock is SQLite's lock on an empty file, so the system releases it if the process dies.
import { existsSync, mkdirSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import Database from "better-sqlite3";
import { InputError } from "../core/errors.js";
import type { Run } from "../core/record.js";
import { isBusy } from "./open.js";
import type { Store } from "./store.js";

/** Longer than another process's `isLocked` check. */
const CLAIM_TIMEOUT_MS = 200;

type Claimed = Pick<Run, "id" | "name">;

const lockPath = (store: Store, { id }: Claimed): string =>
  join(`${realpathSync(store.path)}-locks`, String(id));

/** Returns the function that unlocks the run. */
export function lockRun(store: Store, run: Claimed): () => void {
  const path = lockPath(store, run);
  mkdirSync(dirname(path), { recursive: true });
  const lock = new Database(path, { timeout: CLAIM_TIMEOUT_MS });
  try {
    lock.pragma("journal_mode = MEMORY");
    lock.exec("BEGIN EXCLUSIVE");
  } catch (error) {
    lock.close();
    throw isBusy(error) ? new InputError(`Another process is working on the run "${run.name}".`) : error;
  }
  return () => lock.close();
}

export async function withLocks<T>(
  store: Store,
  runs: readonly Claimed[],
  work: () => T | Promise<T>,
): Promise<T> {
  const unlocks: (() => void)[] = [];
  try {
    for (const run of runs) unlocks.push(lockRun(store, run));
    return await work();
  } finally {
    for (const unlock of unlocks) unlock();
  }
}

export function isLocked(store: Store, run: Claimed): boolean {
  if (!existsSync(lockPath(store, run))) return false;
  const lock = new Database(lockPath(store, run), { readonly: true, timeout: 0 });
  try {
    lock.pragma("schema_version");
    return false;
  } catch (error) {
    return isBusy(error);
  } finally {
    lock.close();
  }
}
