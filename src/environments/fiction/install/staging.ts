import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, statSync } from "node:fs";
import { rm, rmdir } from "node:fs/promises";
import { hostname } from "node:os";
import { basename, dirname, join } from "node:path";

/** Holds the old install during the swap. */
const PREVIOUS = "previous";

const ABANDONED_AFTER_MS = 24 * 60 * 60 * 1000;

const prefixFor = (target: string): string => `.${basename(target)}.staging-`;
const thisHost = (): string => encodeURIComponent(hostname());

/** `build` fills a folder beside `target`, which is then renamed into place. `scratch` is for temporary files. */
export async function replaceFolder(
  target: string,
  build: (incoming: string, scratch: string) => Promise<void>,
): Promise<void> {
  const parent = dirname(target);
  const firstCreated = mkdirSync(parent, { recursive: true });
  const staging = mkdtempSync(join(parent, `${prefixFor(target)}${thisHost()}-${process.pid}-`));
  try {
    const incoming = join(staging, "incoming");
    await build(incoming, staging);
    if (existsSync(target)) renameSync(target, join(staging, PREVIOUS));
    renameSync(incoming, target);
  } finally {
    await discard(staging, target);
    if (firstCreated) await removeIfEmpty(parent, firstCreated);
  }
}

/** Cleans up after killed installs, but not running ones. */
export async function clearAbandoned(target: string): Promise<void> {
  const parent = dirname(target);
  const prefix = prefixFor(target);
  if (!existsSync(parent)) return;
  for (const name of readdirSync(parent).filter((name) => name.startsWith(prefix))) {
    const owner = /^(.*)-(\d+)-\w{6}$/.exec(name.slice(prefix.length));
    const staging = join(parent, name);
    const stats = statSync(staging, { throwIfNoEntry: false });
    if (!owner || !stats) continue;
    // Age is the only test for another machine's install on a shared disk, or for a reused process id.
    const old = Date.now() - stats.mtimeMs > ABANDONED_AFTER_MS;
    if (old || (owner[1] === thisHost() && hasExited(Number(owner[2])))) await discard(staging, target);
  }
}

/** Removes a staging folder, first restoring the old install if the swap was interrupted. */
async function discard(staging: string, target: string): Promise<void> {
  const previous = join(staging, PREVIOUS);
  // Rename before deleting, so that a half-deleted install is never restored.
  if (existsSync(previous)) renameSync(previous, existsSync(target) ? join(staging, "replaced") : target);
  await rm(staging, { recursive: true, force: true, maxRetries: 3 });
}

/** Removes `folder` and its parents up to `last`, stopping at the first that holds anything. */
async function removeIfEmpty(folder: string, last: string): Promise<void> {
  await rmdir(folder).then(
    () => (folder === last ? undefined : removeIfEmpty(dirname(folder), last)),
    () => undefined,
  );
}

function hasExited(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ESRCH";
  }
}
