/** A fault in what the user gave us. The command line prints its message, with no stack. */
export class InputError extends Error {
  override readonly name = "InputError";
}

/** The run cannot go on for now. Its episodes stay unfinished and can be resumed. */
export class RunStopped extends Error {
  override readonly name = "RunStopped";

  constructor(
    readonly reason: "interrupted" | "budget" | "provider" | "storage",
    message: string,
  ) {
    super(message);
  }
}

/** One episode cannot go on for now. It stays unfinished, and the others play on. */
export class EpisodeStopped extends Error {
  override readonly name = "EpisodeStopped";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
