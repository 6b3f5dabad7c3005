import { randomUUID } from "node:crypto";
import { rmSync, statfsSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";

/** Linux's `statfs` types for file systems that machines may share. */
const NETWORK_TYPES = {
  nfs: 0x6969,
  smb: 0x517b,
  smb2: 0xfe534d42,
  cifs: 0xff534d42,
  lustre: 0x0bd00bd0,
  gpfs: 0x47504653,
  beegfs: 0x19830326,
  ceph: 0x00c36400,
  afs: 0x5346414f,
  kafs: 0x6b414653,
  panfs: 0xaad7aaea,
  weka: 0x18031977,
  gfs2: 0x01161970,
  ocfs2: 0x7461636f,
  fuse: 0x65735546,
  "9p": 0x01021997,
};

/** WAL needs shared memory, so it is unsafe on these. */
export const isOnNetwork = (path: string): boolean =>
  Object.values(NETWORK_TYPES).includes(statfsSync(path).type >>> 0);

/** Without file locks, SQLite reports even a brand-new database as busy. */
export function hasLocks(folder: string): boolean {
  const path = join(folder, `.${randomUUID()}.lock`);
  let db: Database.Database | undefined;
  try {
    db = new Database(path, { timeout: 0 });
    db.pragma("schema_version");
    return true;
  } catch (error) {
    return !/^SQLITE_(BUSY|IOERR_(RD|UN)?LOCK)/.test((error as { code?: string }).code ?? "");
  } finally {
    db?.close();
    rmSync(path, { force: true });
  }
}
