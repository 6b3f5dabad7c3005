import { existsSync } from "node:fs";
import type { z } from "zod";
import type { Run } from "../../core/record.js";
import { withLocks } from "../../store/lock.js";
import { databasePath } from "../../store/open.js";
import { findRun } from "../../store/runs.js";
import { Store, type StoreOptions } from "../../store/store.js";
import type * as schemas from "../setup/options.js";

type Stored = z.output<typeof schemas.storeOptions>;

export const using = <T>(
  { db, onWarning }: Stored,
  access: StoreOptions["access"],
  work: (store: Store) => T | Promise<T>,
): Promise<T> => Store.use(db, { access, onWait: onWarning }, work);

/** Treats a missing database as an empty one. */
export async function listing<T>(options: Stored, work: (store: Store) => T | Promise<T>): Promise<T> {
  if (existsSync(databasePath(options.db))) return using(options, "read", work);
  options.onWarning?.(`There is no database at ${options.db} yet.`);
  return work(Store.empty());
}

/** Holds the run's lock during `work`. */
export const holding = <T>(
  options: Stored,
  name: string,
  work: (store: Store, run: Run) => T | Promise<T>,
): Promise<T> =>
  using(options, "write", (store) =>
    withLocks(store, [findRun(store, name)], () => work(store, findRun(store, name))),
  );
