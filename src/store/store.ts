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
  /** Hears that another process is keeping this one waiting. */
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

  /** Opens a database and brings it up to date. */
  static open(
    given: string,
    { access = "write", migrations = MIGRATIONS, onWait }: StoreOptions = {},
  ): Store {
    const path = databasePath(given);
    let toldAt = -Infinity;
    const tell = (): void => {
      if (Date.now() - toldAt < WAIT_NOTICE_MS) return;
      toldAt = Date.now();
      onWait?.(`Waiting for another process, which has ${path} locked for writing.`);
    };
    return new Store(path, openDatabase(path, { access, migrations, onWait: tell }), tell);
  }

  /** A database with no runs and no file. */
  static empty(): Store {
    const onWait = (): void => {};
    return new Store(
      ":memory:",
      { db: openInPlace(":memory:", "", { migrations: MIGRATIONS, onWait }) },
      onWait,
    );
  }

  /** Opens a database for `work`, and closes it after. An error that comes of the file is told in one line. */
  static async use<T>(
    path: string,
    options: StoreOptions,
    work: (store: Store) => T | Promise<T>,
  ): Promise<T> {
    const store = Store.open(path, options);
    try {
      return await work(store);
    } catch (error) {
      throw store.blame(error);
    } finally {
      store.close();
    }
  }

  private blame(error: unknown): unknown {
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
      `${this.path} is damaged (${what.split("\n")[0]}). Go back to a copy of it, or to an export.`,
    );
  }

  /** The value of a column that holds JSON. */
  parse<T>(json: string): T {
    try {
      return JSON.parse(json);
    } catch {
      throw this.damaged("it has a record that is not JSON");
    }
  }

  /** A prepared statement, made once. */
  sql<Row = unknown>(text: string): Database.Statement<unknown[], Row> {
    const statement = this.statements.get(text) ?? this.db.prepare(text);
    this.statements.set(text, statement);
    return statement as Database.Statement<unknown[], Row>;
  }

  /** All of `work` is committed, or none of it. */
  write<T>(work: () => T): T {
    if (this.db.inTransaction) return this.transaction(work) as T;
    return patiently(() => this.transaction.immediate(work) as T, this.onWait);
  }

  /** The same for a live run, which must go on hearing signals while it waits. `signal` gives up the wait. */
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
      if (waitedMs >= BUSY_TIMEOUT_MS) this.onWait();
      // A short wait is another run's write, and what is paid for is worth that.
      if (waitedMs >= BUSY_TIMEOUT_MS) signal.throwIfAborted();
      await sleep(pollMs);
    }
  }

  /** `work` sees the database as of one moment, though a run may be writing to it. */
  read<T>(work: () => T): T {
    return this.transaction.deferred(work) as T;
  }

  /** The id of a text, which is stored the first time that it is seen. */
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
