import { mkdirSync, realpathSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { InputError } from "../core/errors.js";
import type { Run } from "../core/record.js";
import type { Store } from "./store.js";

/**
 * Claims a run for this process, until the returned function is called. The claim is SQLite's lock on an
 * empty file, so the system drops it when the process dies, however it dies.
 */
export function lockRun(store: Store, run: Pick<Run, "id" | "name">): () => void {
  const folder = `${realpathSync(store.path)}-locks`;
  mkdirSync(folder, { recursive: true });
  const lock = new Database(join(folder, String(run.id)), { timeout: 0 });
  try {
    lock.pragma("journal_mode = MEMORY");
    lock.exec("BEGIN IMMEDIATE");
  } catch (error) {
    lock.close();
    if ((error as { code?: string }).code !== "SQLITE_BUSY") throw error;
    throw new InputError(`Another process is working on the run "${run.name}".`);
  }
  return () => lock.close();
}
