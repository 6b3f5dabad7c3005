import type { IncomingHttpHeaders } from "node:http";

/** What came back, if anything did. */
export interface Received {
  status?: number;
  headers: IncomingHttpHeaders;
  /** JSON if it is that, or else text. */
  body: unknown;
  /** Why the response did not come, or did not end. */
  broken?: unknown;
}

/** A request got no reply that an SDK could read. */
export class HttpFailure extends Error {
  constructor(
    readonly received: Received,
    /** Those that the SDK signed in with, which the server may have echoed. */
    readonly credentials: readonly string[],
  ) {
    super("The request failed");
  }

  /** SDKs wrap what their `fetch` throws. */
  static within(error: unknown): HttpFailure | undefined {
    if (error instanceof HttpFailure) return error;
    return error instanceof Error ? HttpFailure.within(error.cause) : undefined;
  }
}

/** What would count against the model, if it were not often the server's passing trouble. So it must recur. */
export type Doubt = "empty" | "refusal" | "crowded";

/** An attempt that is worth making again. */
export interface Retry {
  kind: "retry";
  text: string;
  cause:
    | "busy"
    | "rate-limit"
    /** It may be the request's fault or the server's. */
    | "error"
    /** The server will offer a tool, but not require it. */
    | "forced-tool"
    | Doubt;
  /** How long the server asked us to wait. */
  hintMs: number;
}

/** A failure that no retry will mend. */
export interface Stop {
  kind: "stop";
  /** Only what concerns the whole account or endpoint stops the run. */
  scope: "episode" | "run";
  text: string;
  advice: string;
}

export function retry(text: string, cause: Retry["cause"] = "error", hintMs = 0): Retry {
  return { kind: "retry", text, cause, hintMs };
}

export function stop(scope: Stop["scope"], text: string, advice: string): Stop {
  return { kind: "stop", scope, text, advice };
}
