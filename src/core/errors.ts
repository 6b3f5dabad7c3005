/** Bad input from the user. The command line prints its message, with no stack. */
export class InputError extends Error {
  override readonly name = "InputError";
}

/** Stops the run. Its episodes stay unfinished and can be resumed. */
export class RunStopped extends Error {
  override readonly name = "RunStopped";

  constructor(
    readonly reason: "interrupted" | "budget" | "provider" | "storage",
    message: string,
  ) {
    super(message);
  }
}

/** Stops one episode, which stays unfinished. The others continue. */
export class EpisodeStopped extends Error {
  override readonly name = "EpisodeStopped";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
