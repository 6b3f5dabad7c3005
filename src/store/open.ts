import {
  accessSync,
  chmodSync,
  constants,
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  rmSync,
  statSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import Database from "better-sqlite3";
import { InputError, messageOf } from "../core/errors.js";
import { expandHome } from "../core/files.js";
import { hasLocks, isOnNetwork } from "./file-system.js";
import { prepareToMigrate } from "./migrations/index.js";

export const DEFAULT_DB = "results/textquests.db";

/** "TQst", which marks a file as ours. */
const APPLICATION_ID = 0x54517374;
/** How long SQLite waits for a lock before it throws. */
export const BUSY_TIMEOUT_MS = 2000;
const NETWORK_TIMEOUT_MS = 30_000;
/** Long enough for a live run to wait out a large import or merge. */
export const PATIENCE_MS = 600_000;

export interface OpenOptions {
  /** Only `create` makes a missing database. `read` also works in a read-only folder. */
  access: "create" | "write" | "read";
  migrations: readonly string[];
  onWait(): void;
}

export interface Opened {
  db: Database.Database;
  /** Removes a temporary copy, if it took one. */
  cleanUp?(): void;
}

export const isBusy = (error: unknown): boolean =>
  /^SQLITE_BUSY/.test((error as { code?: string }).code ?? "");

/** A folder means the default file name inside it. */
export function databasePath(given: string): string {
  // SQLite would open a temporary database for these.
  if (given.trim() === "" || given === ":memory:")
    throw new InputError(`--db must name a file, not "${given}".`);
  const path = expandHome(given);
  const isFolder = /[\\/]$/.test(path) || (existsSync(path) && statSync(path).isDirectory());
  return isFolder ? join(path, basename(DEFAULT_DB)) : path;
}

/** The shell-quoted `--db` flag for a suggested command, or "" for the default database. */
export function dbFlag(db: string): string {
  if (db === (process.env.TEXTQUESTS_DB ?? DEFAULT_DB)) return "";
  return ` --db ${/^[\w./-]+$/.test(db) ? db : `'${db.replaceAll("'", "'\\''")}'`}`;
}

/** Retries `work` while the database is locked. It blocks, so signals keep their default effect. */
export function patiently<T>(work: () => T, onWait: () => void): T {
  for (const began = Date.now(); ; ) {
    try {
      return work();
    } catch (error) {
      const waited = Date.now() - began;
      if (!isBusy(error) || waited > PATIENCE_MS) throw error;
      if (waited >= BUSY_TIMEOUT_MS) onWait();
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
    }
  }
}

export function openDatabase(path: string, options: OpenOptions): Opened {
  const { access } = options;
  if (access !== "create" && !existsSync(path)) {
    throw new InputError(
      `There is no database at ${path}. Create one with \`textquests run\`, or pass --db.`,
    );
  }
  try {
    if (access === "create") makeRoomFor(path);
    const writable = [dirname(path), path].every(canWrite);
    if (writable && hasLocks(dirname(path))) return { db: openInPlace(path, path, options) };
    if (access === "read" && hasLocks(tmpdir())) return openToRead(path, options);
    throw new InputError(
      writable || access === "read"
        ? `The file system of ${path} has no file locks, which SQLite needs. Give --db a path on a local disk, and copy the file here afterwards.`
        : `Cannot write to ${path}: it or its folder is read-only. Copy it elsewhere, or name another with --db.`,
    );
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(`Cannot open ${path}: ${messageOf(error)}.`);
  }
}

/** A reader of a deleted database may still hold its side files, which would corrupt a new one of the same name. */
function makeRoomFor(path: string): void {
  mkdirSync(dirname(path), { recursive: true });
  const sideFiles = ["-wal", "-shm"].map((suffix) => path + suffix).filter(existsSync);
  if (!existsSync(path)) for (const file of sideFiles) rmSync(file, { force: true });
}

function canWrite(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return true;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ENOENT";
  }
}

/** A reader in WAL mode has to create side files, unless a writer has them open. If it cannot, read a copy. */
function openToRead(path: string, options: OpenOptions): Opened {
  let db: Database.Database | undefined;
  try {
    db = new Database(path, { readonly: true, timeout: BUSY_TIMEOUT_MS });
    const isCurrent = formatOf(db, path, options.migrations) === options.migrations.length;
    if (isCurrent && !(isOnNetwork(path) && db.pragma("journal_mode", { simple: true }) === "wal"))
      return { db };
  } catch (error) {
    if (!(error instanceof Database.SqliteError)) throw error;
  }
  db?.close();
  const folder = mkdtempSync(join(tmpdir(), "textquests-"));
  const cleanUp = (): void => {
    process.off("exit", cleanUp);
    rmSync(folder, { recursive: true, force: true });
  };
  process.on("exit", cleanUp);
  try {
    const copy = join(folder, "copy.db");
    for (const suffix of ["", "-wal"].filter((each) => existsSync(path + each))) {
      copyFileSync(path + suffix, copy + suffix);
      chmodSync(copy + suffix, 0o600);
    }
    return { db: openInPlace(copy, path, options), cleanUp };
  } catch (error) {
    cleanUp();
    throw error;
  }
}

export function openInPlace(
  file: string,
  name: string,
  { migrations, onWait }: Omit<OpenOptions, "access">,
): Database.Database {
  const db = new Database(file, { timeout: BUSY_TIMEOUT_MS });
  try {
    patiently(() => {
      const format = db.transaction(formatOf)(db, name, migrations);
      // Never switch back to WAL: the machine that serves a network folder sees it as local.
      if (!db.memory && isOnNetwork(file)) db.pragma("journal_mode = DELETE");
      else if (format === 0) db.pragma("journal_mode = WAL");
      if (format < migrations.length) migrate(db, name, migrations);
    }, onWait);
    const isWal = db.pragma("journal_mode", { simple: true }) === "wal";
    // Without WAL, a reader must wait for each commit.
    db.pragma(isWal ? "synchronous = NORMAL" : `busy_timeout = ${NETWORK_TIMEOUT_MS}`);
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

function formatOf(db: Database.Database, name: string, migrations: readonly string[]): number {
  const found = db.pragma("user_version", { simple: true }) as number;
  const ours = db.pragma("application_id", { simple: true }) === APPLICATION_ID;
  if (!ours && (found !== 0 || db.prepare("SELECT 1 FROM sqlite_schema").get())) {
    throw new InputError(`${name} is not a textquests database.`);
  }
  if (found <= migrations.length) return found;
  throw new InputError(
    `${name} was written by a newer textquests (format ${found}; this one reads up to ${migrations.length}). Upgrade to open it.`,
  );
}

function migrate(db: Database.Database, name: string, migrations: readonly string[]): void {
  prepareToMigrate(db);
  // A migration may rebuild a table that others refer to.
  db.pragma("foreign_keys = OFF");
  db.transaction(() => {
    // Read the format again under the lock, because another process may have migrated first.
    for (const migration of migrations.slice(formatOf(db, name, migrations))) db.exec(migration);
    db.pragma(`application_id = ${APPLICATION_ID}`);
    db.pragma(`user_version = ${migrations.length}`);
  }).immediate();
  db.pragma("foreign_keys = ON");
}
