import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import Database from "better-sqlite3";
import { InputError, messageOf } from "../core/errors.js";
import { MIGRATIONS } from "./migrations/index.js";
import {
  BUSY_TIMEOUT_MS,
  databasePath,
  isBusy,
  type Opened,
  type OpenOptions,
  openDatabase,
  openInPlace,
  PATIENCE_MS,
  patiently,
} from "./open.js";

const MAX_POLL_MS = 200;
const WAIT_NOTICE_MS = 60_000;

export function isStorageError(error: unknown): error is Error {
  return error instanceof Database.SqliteError;
}

export interface StoreOptions extends Partial<Pick<OpenOptions, "access" | "migrations">> {
  /** Called while waiting for another process's lock. */
  onWait?(message: string): void;
}

/** An open results database. The files beside this one hold its queries. */
export class Store {
  readonly db: Database.Database;
  private readonly statements = new Map<string, Database.Statement>();
  private readonly transaction: Database.Transaction<(work: () => unknown) => unknown>;

  private constructor(
    readonly path: string,
    private readonly opened: Opened,
    private readonly onWait: () => void,
  ) {
    this.db = opened.db;
    this.transaction = this.db.transaction((work) => work());
  }

  static open(
    given: string,
    { access = "write", migrations = MIGRATIONS, onWait }: StoreOptions = {},
  ): Store {
    const path = databasePath(given);
    let warnedAt = -Infinity;
    const warn = (): void => {
      if (Date.now() - warnedAt < WAIT_NOTICE_MS) return;
      warnedAt = Date.now();
      onWait?.(`Waiting for another process, which has ${path} locked for writing.`);
    };
    return new Store(path, openDatabase(path, { access, migrations, onWait: warn }), warn);
  }

  static empty(): Store {
    const onWait = (): void => {};
    return new Store(
      ":memory:",
      { db: openInPlace(":memory:", "", { migrations: MIGRATIONS, onWait }) },
      onWait,
    );
  }

  /** Opens a database for `work`, then closes it. Storage errors become one-line InputErrors. */
  static async use<T>(
    path: string,
    options: StoreOptions,
    work: (store: Store) => T | Promise<T>,
  ): Promise<T> {
    const store = Store.open(path, options);
    try {
      return await work(store);
    } catch (error) {
      throw store.explain(error);
    } finally {
      store.close();
    }
  }

  private explain(error: unknown): unknown {
    const corrupt =
      isStorageError(error) &&
      /CORRUPT|NOTADB|malformed/.test(`${(error as { code?: string }).code} ${error.message}`);
    if (corrupt || (error instanceof TypeError && !this.isSound())) return this.damaged(messageOf(error));
    return isStorageError(error) ? new InputError(`Cannot use ${this.path}: ${error.message}.`) : error;
  }

  private isSound(): boolean {
    try {
      return (
        this.db.pragma("quick_check", { simple: true }) === "ok" &&
        !this.db.prepare("PRAGMA foreign_key_check").get()
      );
    } catch {
      return false;
    }
  }

  damaged(what: string): InputError {
    return new InputError(
      `${this.path} is damaged (${what.split("\n")[0]}). Restore it from a backup or an export.`,
    );
  }

  parse<T>(json: string): T {
    try {
      return JSON.parse(json);
    } catch {
      throw this.damaged("it has a record that is not JSON");
    }
  }

  sql<Row = unknown>(text: string): Database.Statement<unknown[], Row> {
    const statement = this.statements.get(text) ?? this.db.prepare(text);
    this.statements.set(text, statement);
    return statement as Database.Statement<unknown[], Row>;
  }

  /** Runs `work` in a transaction. */
  write<T>(work: () => T): T {
    if (this.db.inTransaction) return this.transaction(work) as T;
    return patiently(() => this.transaction.immediate(work) as T, this.onWait);
  }

  /** Like `write`, but waits asynchronously, so that a live run can still handle signals. */
  async writeWhenFree(work: () => void, signal: AbortSignal): Promise<void> {
    for (let waitedMs = 0, pollMs = 2; ; waitedMs += pollMs, pollMs = Math.min(2 * pollMs, MAX_POLL_MS)) {
      try {
        this.db.exec("PRAGMA busy_timeout = 0");
        this.transaction.immediate(work);
        return;
      } catch (error) {
        if (!isBusy(error) || waitedMs > PATIENCE_MS) throw error;
      } finally {
        this.db.exec(`PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}`);
      }
      if (waitedMs >= BUSY_TIMEOUT_MS) {
        this.onWait();
        // Ignore an abort during a short wait, so that a paid reply is not lost.
        signal.throwIfAborted();
      }
      await sleep(pollMs);
    }
  }

  /** Runs `work` on a consistent snapshot, even while a run is writing. */
  read<T>(work: () => T): T {
    return this.transaction.deferred(work) as T;
  }

  /** Stores each distinct text once. */
  textId(text: string | null | undefined): number | null {
    if (text === null || text === undefined) return null;
    const hash = createHash("sha256").update(text).digest().subarray(0, 16);
    const known = this.sql<number>("SELECT id FROM texts WHERE hash = ?").pluck().get(hash);
    return (
      known ??
      Number(this.sql("INSERT INTO texts (hash, text) VALUES (?, ?)").run(hash, text).lastInsertRowid)
    );
  }

  jsonId(value: unknown): number | null {
    return this.textId(JSON.stringify(value));
  }

  compact(): void {
    patiently(() => this.db.exec("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)"), this.onWait);
  }

  close(): void {
    this.db.close();
    this.opened.cleanUp?.();
  }
}
