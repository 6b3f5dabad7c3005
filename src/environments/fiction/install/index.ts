import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { InputError, messageOf } from "../../../core/errors.js";
import { cacheFolder, checkDataset } from "../dataset.js";
import { download } from "./download.js";
import { copyFolder, findRoot } from "./folder.js";
import { type InstallLimits, type InstallProgress, type Job, LIMITS } from "./job.js";
import { clearAbandoned, replaceFolder } from "./staging.js";
import { ROOT_MARKER } from "./tree.js";
import { checkHash, unpackZip } from "./zip.js";

export type { InstallProgress };

const PINNED_DOWNLOAD = {
  url: "https://huggingface.co/datasets/longphann/textquests/resolve/be34a3a9821ba2dd4eb46096a55e9062f6b6d1db/textquests_data.zip",
  sha256: "2a3c696024abe0fe61f27cb451c45413a1f43213358b169ebaeeac1f45359c04",
} as const;

export interface InstallOptions {
  /** A folder, a zip or an http(s) URL. By default, the pinned download. */
  readonly from?: string;
  /** By default, the user's cache. */
  readonly to?: string;
  /** Throws if the folder is not a usable dataset. */
  readonly check?: (folder: string) => void;
  readonly sha256?: string;
  readonly limits?: Partial<InstallLimits>;
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: InstallProgress) => void;
}

interface Source {
  readonly kind: "url" | "zip" | "folder";
  readonly location: string;
}

/** Returns the installed folder. A failure throws an InputError, and changes nothing. */
export async function installDataset(options: InstallOptions = {}): Promise<string> {
  const { from = PINNED_DOWNLOAD.url, check = checkDataset, signal, onProgress } = options;
  const sha256 = options.sha256 ?? (from === PINNED_DOWNLOAD.url ? PINNED_DOWNLOAD.sha256 : undefined);
  const to = resolve(options.to ?? cacheFolder());
  const job: Job = { limits: { ...LIMITS, ...options.limits }, signal, onProgress };
  try {
    signal?.throwIfAborted();
    const target = realPath(to);
    await clearAbandoned(target);
    const source = await locate(from, job);
    if (source.kind === "folder" && sha256 !== undefined) throw new Error("a folder has no SHA-256 to check");
    if (source.kind === "folder" && source.location === target) {
      check(target);
      return to;
    }
    // Our own cache folder can be replaced whatever it contains.
    if (options.to !== undefined) refuseOtherContents(target);
    refuseOverlap(source, target);

    await replaceFolder(target, async (incoming, scratch) => {
      if (source.kind === "folder") {
        await copyFolder(source.location, incoming, job);
      } else {
        const zip = source.kind === "zip" ? source.location : join(scratch, "download.zip");
        if (source.kind === "url") await download(source.location, zip, job);
        if (sha256 !== undefined) await checkHash(zip, sha256, job);
        await unpackZip(zip, incoming, job);
      }
      checkStaged(incoming, check);
      signal?.throwIfAborted();
    });
    return to;
  } catch (error) {
    if (signal?.aborted) throw new InputError("The install was cancelled. Nothing was changed.");
    const message = `Cannot install from ${withoutSecrets(from)}: ${messageOf(error).replace(/\.$/, "")}.`;
    // File names from a zip may contain terminal control characters.
    throw new InputError(message.replace(/\p{Cc}/gu, " "), { cause: error });
  }
}

async function locate(from: string, job: Job): Promise<Source> {
  if (/^https?:\/\//i.test(from)) return { kind: "url", location: from };
  const stats = statSync(from, { throwIfNoEntry: false });
  if (stats?.isDirectory()) return { kind: "folder", location: await findRoot(from, job) };
  if (stats?.isFile()) return { kind: "zip", location: realPath(from) };
  throw new Error("there is no such file or folder. Give a folder, a zip or an http(s) URL");
}

function refuseOtherContents(target: string): void {
  if (!existsSync(target) || existsSync(join(target, ROOT_MARKER))) return;
  if (!statSync(target).isDirectory() || readdirSync(target).length > 0) {
    throw new Error(`${target} exists and is not a dataset. Choose a new or empty folder`);
  }
}

function refuseOverlap({ kind, location }: Source, target: string): void {
  if (kind === "url") return;
  if (contains(target, location)) {
    throw new Error(`it is inside ${target}, which the install replaces. Move it elsewhere first`);
  }
  if (contains(location, target)) throw new Error(`it contains ${target}. Install to a folder outside it`);
}

/** Removes the staging path from errors, because it is deleted before the user reads them. */
function checkStaged(folder: string, check: (folder: string) => void): void {
  try {
    check(folder);
  } catch (error) {
    const reason = messageOf(error)
      .replaceAll(folder + sep, "")
      .replaceAll(folder, "this copy");
    throw new Error(reason, { cause: error });
  }
}

/** `path` with its links resolved, as far as it exists. */
function realPath(path: string): string {
  const parent = dirname(path);
  return existsSync(path) || parent === path
    ? realpathSync.native(path)
    : join(realPath(parent), basename(path));
}

function contains(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

/** A URL may carry a password or a signed query. */
function withoutSecrets(from: string): string {
  return from.replace(/^(\w+:\/\/)(?:[^/?#]*@)?([^?#]*).*/s, "$1$2");
}
