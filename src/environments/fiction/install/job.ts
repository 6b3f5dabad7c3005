export const MEGABYTE = 1024 * 1024;

export interface InstallProgress {
  readonly phase: "download" | "unpack" | "copy";
  readonly doneBytes: number;
  /** Null when a server does not say how much it will send. */
  readonly totalBytes: number | null;
}

export interface InstallLimits {
  readonly maxDownloadMegabytes: number;
  readonly maxUnpackedMegabytes: number;
  /** Files and folders together. */
  readonly maxEntries: number;
  /** Parts in one path. */
  readonly maxDepth: number;
  /** How long a server may stay silent. A slow download is never cut off. */
  readonly stallTimeoutMs: number;
}

/** Several times what the dataset needs: a 191 MB download, and about 1,100 entries installed. */
export const LIMITS: InstallLimits = {
  maxDownloadMegabytes: 1024,
  maxUnpackedMegabytes: 2048,
  maxEntries: 20_000,
  maxDepth: 20,
  stallTimeoutMs: 60_000,
};

/** What every step of an install is given. Steps throw a bare reason; `installDataset` words the message. */
export interface Job {
  readonly limits: InstallLimits;
  readonly signal: AbortSignal | undefined;
  readonly onProgress: ((progress: InstallProgress) => void) | undefined;
}
