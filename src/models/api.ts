import type { Message, Reply, Usage } from "../core/model.js";

/** A response, read but not yet judged. */
export interface Answer {
  kind: Reply["kind"] | "fault";
  /** The reply, or what is wrong with it. */
  text: string;
  thinking?: string;
  /** The server's own usage object. */
  usage?: unknown;
  /** An error that came inside a successful response. */
  error?: unknown;
}

export type Fetch = (url: string | URL | Request, init?: RequestInit) => Promise<Response>;

/** For one episode: the members of the request body that carry the messages, as pieces of JSON. */
export type HistoryWriter = (messages: readonly Message[]) => Uint8Array[];

/** One wire protocol, set up for one model. It neither retries nor decides what a failure means. */
export interface Api {
  headers(key: string | null, cacheKey: string): Record<string, string>;
  historyWriter(): HistoryWriter;
  /** Has the SDK send everything else through `fetch`, which adds the history and the headers. */
  send(fetch: Fetch, cacheKey: string): Promise<Answer>;
  /** Null when `raw` does not count the input. */
  usage(raw: object): Usage | null;
}

/** No SDK sees the real key. Given none, they would look for one in the environment and on disk. */
export const STAND_IN_KEY = "unused";

/** The session keeps the deadline, so the SDKs get the longest that a timer allows. */
export const SDK_TIMEOUT_MS = 2 ** 31 - 1;

/** An SDK's client is large, so one serves every attempt, and the attempt's `fetch` rides with its request. */
export const via = (attempt: Fetch): { fetchOptions: object } => ({ fetchOptions: { attempt } });
export const relay: Fetch = (url, init) => (init as { attempt: Fetch }).attempt(url, init);

/** A count as servers report it: often left out or null when it is zero. */
export function tokens(count: unknown): number {
  return typeof count === "number" && count > 0 ? Math.round(count) : 0;
}

/** An unknown finish reason is a failure: the text may be incomplete. */
export function finished(
  kinds: Readonly<Record<string, Reply["kind"]>>,
  reason: string | null | undefined,
  text: string,
): Pick<Answer, "kind" | "text"> {
  if (!reason) return { kind: "fault", text: "The reply stopped before its end" };
  const kind = Object.hasOwn(kinds, reason) ? kinds[reason] : undefined;
  if (!kind) return { kind: "fault", text: `The reply ended with the reason "${reason}"` };
  const explained = kind === "refusal" || kind === "context-limit";
  return {
    kind,
    text: explained && !text ? `The server ended the reply with the reason "${reason}".` : text,
  };
}
