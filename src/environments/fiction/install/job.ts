export const MEGABYTE = 1024 * 1024;

export interface InstallProgress {
  readonly phase: "download" | "unpack" | "copy";
  readonly doneBytes: number;
  /** Null when a server does not say how much it will send. */
  readonly totalBytes: number | null;
}

/** Several times what the dataset needs: a 191 MB download, and about 1,100 entries installed. */
export const LIMITS = {
  maxDownloadMegabytes: 1024,
  maxUnpackedMegabytes: 2048,
  maxEntries: 20_000,
  maxDepth: 20,
  /** How long a server may send nothing. There is no limit on the total time. */
  stallTimeoutMs: 60_000,
};
export type InstallLimits = typeof LIMITS;

/** Shared by the stages of an install. They throw a bare reason, and `installDataset` words the message. */
export interface Job {
  readonly limits: InstallLimits;
  readonly signal: AbortSignal | undefined;
  readonly onProgress: ((progress: InstallProgress) => void) | undefined;
}
