import type { Message, ModelSpec, Prompt, Usage } from "../core/model.js";

export interface SentMessage extends Message {
  /** What `Answer.reasoning` held when the model said this. */
  readonly reasoning?: unknown;
}

export interface SentPrompt extends Prompt {
  messages: readonly SentMessage[];
}

/** A successful response in the same shape for every API, read but not yet judged. */
export interface Answer {
  /** The finish reason in the server's words. Null if the response stopped short of one. */
  finish: string | null;
  text: string;
  /** The arguments of the first tool call, as JSON or a try at it. */
  toolCall?: string;
  thinking?: string;
  /** The reasoning in the form that the API wants back. */
  reasoning?: unknown;
  /** Present if the server says outright that it refuses. */
  refusal?: string;
  /** The safety categories that the server names. */
  categories?: readonly string[];
  model?: string;
  /** The service tier, in the server's words. */
  tier?: string | null;
  phase?: string | null;
  /** Present if the reply is unfinished, and a request with this token will go on with it. */
  continuation?: string;
  /** The server's own usage object. */
  usage?: unknown;
  /** An error that came inside the response. */
  error?: unknown;
}

export type Fetch = (url: string | URL | Request, init?: RequestInit) => Promise<Response>;

/** What an SDK's client is made from. */
export interface Access {
  /** Absent where the SDK works it out, from a region. */
  baseUrl: string | undefined;
  /** Null for a server that needs none, or a cloud's own credentials. */
  key: string | null;
  env: NodeJS.ProcessEnv;
  fetch: Fetch;
}

export interface SendOptions {
  headers: Record<string, string>;
  signal: AbortSignal;
}

export type Send<Body> = (body: Body, options: SendOptions) => Promise<Answer>;

/** What a request depends on besides the settings and the prompt. All but the key is learned from replies. */
export interface RequestContext {
  cacheKey: string;
  /** It tells which model is behind an Azure deployment. */
  servedModel?: string | null;
  phase?: string | null;
  /** The server has refused to require a tool call. */
  onlyOffersTools?: boolean;
}

/** One wire protocol. It neither retries nor decides what a failure means. */
export interface Api<Body extends object = object> {
  /** Throws InputError for settings that the protocol has no place for. */
  requestBody(spec: ModelSpec, prompt: SentPrompt, context: RequestContext): Body;
  connect(spec: ModelSpec, access: Access): Promise<Send<Body>>;
  /** Null when `raw` does not count the input. */
  usage(raw: object): Usage | null;
}

/** The session retries and keeps the deadline, so the SDKs get the longest that a timer allows. */
export const SDK_OPTIONS = { maxRetries: 0, timeout: 2 ** 31 - 1, logLevel: "off" } as const;

/**
 * An SDK's request options. It holds the body until the reply comes, so the body is a stream, which is empty
 * once it has been sent. The Azure and Vertex clients read the body, so they get the object.
 */
export function requestOptions(
  { provider }: ModelSpec,
  body: object,
  options: SendOptions,
): SendOptions & { body: object } {
  if (provider === "azure" || provider === "vertex") return { ...options, body };
  const bytes = Buffer.from(JSON.stringify(body));
  const headers = {
    "content-type": "application/json",
    "content-length": `${bytes.length}`,
    ...options.headers,
  };
  const stream = new ReadableStream({
    start(controller) {
      controller.enqueue(bytes);
      controller.close();
    },
  });
  return { ...options, headers, body: stream };
}

/** For a server that needs no key. Given none at all, an SDK would look for one and send that. */
export const NO_KEY = "unused";

/** Default headers that undo an SDK's variable of `Name: value` lines, which is meant for its maker's host. */
export function withoutHeadersIn(variable: string): Record<string, null> {
  const names = process.env[variable]?.match(/^[^:\n]+(?=:)/gm) ?? [];
  return Object.fromEntries(names.map((name) => [name.trim(), null]));
}

/** A count as servers report it: often left out or null when it is zero. */
export function tokens(count: unknown): number {
  return typeof count === "number" && count > 0 ? Math.round(count) : 0;
}
