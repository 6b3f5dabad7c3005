import type { IncomingHttpHeaders } from "node:http";

export interface Received {
  status?: number;
  headers: IncomingHttpHeaders;
  /** Parsed JSON, or else text. */
  body: unknown;
  /** The network error, if the response was missing or incomplete. */
  broken?: unknown;
}

/** A request got no reply that an SDK could read. */
export class HttpFailure extends Error {
  constructor(
    readonly received: Received,
    /** To scrub from the response, in case the server echoed them. */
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

/** Outcomes that are often transient, so they count against the model only if they recur. */
export type Doubt = "empty" | "refusal" | "crowded";

export interface Retry {
  kind: "retry";
  text: string;
  cause:
    | "busy"
    | "rate-limit"
    /** The fault may be the request's or the server's. */
    | "error"
    /** The server does not support a forced tool call. */
    | "forced-tool"
    | Doubt;
  hintMs: number;
}

/** A failure that a retry cannot fix. */
export interface Stop {
  kind: "stop";
  /** "run" is for problems with the whole account or endpoint. */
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
