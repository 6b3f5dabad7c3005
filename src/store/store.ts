import { createHash } from "node:crypto";
import { existsSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import Database from "better-sqlite3";
import { InputError, messageOf } from "../core/errors.js";
import { MIGRATIONS } from "./schema.js";

export const DEFAULT_DB = "results/textquests.db";

/** "TQst", which marks a file as ours. */
const APPLICATION_ID = 0x54517374;
/** Long enough for a live run to wait out a large import or merge. */
const BUSY_TIMEOUT_MS = 600_000;

export function isStorageError(error: unknown): error is Error {
  return error instanceof Database.SqliteError;
}

/** An open results database. The files beside this one hold its queries. */
export class Store {
  private readonly statements = new Map<string, Database.Statement>();
  private readonly transaction: Database.Transaction<(work: () => unknown) => unknown>;

  private constructor(
    readonly path: string,
    readonly db: Database.Database,
  ) {
    this.transaction = db.transaction((work) => work());
  }

  /** Opens a database and brings it up to date. Only `create` makes a missing one. */
  static open(path: string, { create = false, migrations = MIGRATIONS } = {}): Store {
    // SQLite would take these for a database that is thrown away.
    if (path.trim() === "" || path === ":memory:")
      throw new InputError(`--db must name a file, not "${path}".`);
    if (!create && !existsSync(path)) {
      throw new InputError(
        `There is no database at ${path}. Make one with \`textquests run\`, or name another with --db.`,
      );
    }
    let db: Database.Database | undefined;
    try {
      mkdirSync(dirname(path), { recursive: true });
      db = new Database(path, { timeout: BUSY_TIMEOUT_MS });
      migrate(db, path, migrations);
      return new Store(path, db);
    } catch (error) {
      db?.close();
      throw error instanceof InputError ? error : new InputError(`Cannot open ${path}: ${messageOf(error)}.`);
    }
  }

  /** A database with no runs and no file. */
  static empty(): Store {
    const db = new Database(":memory:");
    migrate(db, db.name, MIGRATIONS);
    return new Store(db.name, db);
  }

  /** A prepared statement, made once. */
  sql<Row = unknown>(text: string): Database.Statement<unknown[], Row> {
    const statement = this.statements.get(text) ?? this.db.prepare(text);
    this.statements.set(text, statement);
    return statement as Database.Statement<unknown[], Row>;
  }

  /** All of `work` is committed, or none of it. */
  write<T>(work: () => T): T {
    return this.transaction.immediate(work) as T;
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

  close(): void {
    this.db.close();
  }
}

function migrate(db: Database.Database, path: string, migrations: readonly string[]): void {
  const version = (): number => {
    const found = db.pragma("user_version", { simple: true }) as number;
    const ours = db.pragma("application_id", { simple: true }) === APPLICATION_ID;
    if (!ours && (found !== 0 || db.prepare("SELECT 1 FROM sqlite_schema").get())) {
      throw new InputError(`${path} is not a textquests database.`);
    }
    if (found > migrations.length) {
      throw new InputError(
        `${path} was written by a newer textquests (format ${found}; this one reads up to ${migrations.length}). Upgrade to open it.`,
      );
    }
    return found;
  };

  if (db.transaction(version)() < migrations.length) {
    // The version is read again under the lock, as another process may have got there first.
    db.transaction(() => {
      for (const migration of migrations.slice(version())) db.exec(migration);
      db.pragma(`application_id = ${APPLICATION_ID}`);
      db.pragma(`user_version = ${migrations.length}`);
    }).immediate();
  }
  useWriteAheadLog(db);
  db.pragma("synchronous = NORMAL");
}

/** SQLite does not wait for its turn to change the journal mode, so two processes on a new file must. */
function useWriteAheadLog(db: Database.Database): void {
  for (const deadline = Date.now() + BUSY_TIMEOUT_MS; ; ) {
    try {
      db.pragma("journal_mode = WAL");
      return;
    } catch (error) {
      if ((error as { code?: string }).code !== "SQLITE_BUSY" || Date.now() > deadline) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
    }
  }
}
