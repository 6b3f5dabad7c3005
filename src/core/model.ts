import type { Image } from "./player.js";
import { prefixFold } from "./prefix-fold.js";

/** Never changed once sent. Reuse the same object on later calls, and it is not serialised again. */
export interface Message {
  readonly role: "system" | "user" | "assistant";
  readonly text: string;
  /** User messages only. */
  readonly images?: readonly Image[];
}

/** For one episode: a function that gives the length of its messages. */
export function charCounter(): (messages: readonly Message[]) => number {
  return prefixFold(0, (chars, { text }: Message) => chars + text.length);
}

export const PURPOSES = ["act", "plan", "expand", "evaluate", "reflect"] as const;
export type Purpose = (typeof PURPOSES)[number];

export interface Prompt {
  /** Not copied, so never changed once asked. */
  messages: readonly Message[];
  purpose: Purpose;
  /** Tells apart several samples of the same messages. */
  sample?: number;
}

export const REPLY_KINDS = ["text", "cut-off", "context-limit", "refusal"] as const;

/** What the model did. `text` is its answer without hidden reasoning, or the server's explanation. */
export interface Reply {
  kind: (typeof REPLY_KINDS)[number];
  text: string;
}

export interface Model {
  /** Passing faults are retried out of sight. Rejects with `RunStopped` when the run cannot go on. */
  ask(prompt: Prompt): Promise<Reply>;
}

/** A rule of thumb, for use before a server has counted. */
export const CHARS_PER_TOKEN = 4;

export interface Usage {
  /** All input, cache reads and writes included. */
  inputTokens: number;
  /** Input read from the cache. */
  cachedTokens: number;
  cacheWriteTokens: number;
  /** All billed output, reasoning included. */
  outputTokens: number;
  reasoningTokens: number;
}

export const NO_USAGE: Usage = Object.freeze({
  inputTokens: 0,
  cachedTokens: 0,
  cacheWriteTokens: 0,
  outputTokens: 0,
  reasoningTokens: 0,
});

export function addUsage(a: Usage, b: Usage): Usage {
  return {
    inputTokens: a.inputTokens + b.inputTokens,
    cachedTokens: a.cachedTokens + b.cachedTokens,
    cacheWriteTokens: a.cacheWriteTokens + b.cacheWriteTokens,
    outputTokens: a.outputTokens + b.outputTokens,
    reasoningTokens: a.reasoningTokens + b.reasoningTokens,
  };
}

/** One request to a server, failed ones too. */
export interface Call {
  purpose: Purpose;
  /** Milliseconds since 1970. */
  startedAt: number;
  latencyMs: number;
  outcome: Reply["kind"] | "fault";
  /** The reply, or what went wrong. */
  text: string;
  /** Reasoning that the provider returned apart from the reply. */
  thinking: string | null;
  /** The length of the messages sent. */
  promptChars: number;
  /** Null when the server reported none. */
  usage: Usage | null;
  /** The server's own usage object, as JSON. */
  rawUsage: string | null;
  /** Null when the usage or the price is unknown. */
  costUsd: number | null;
  /** The server seems to have dropped part of the prompt. */
  truncated: boolean;
}

/** US dollars per million tokens. */
export interface Price {
  input: number;
  output: number;
  cacheRead?: number;
  cacheWrite?: number;
}

export type Json = string | number | boolean | null | readonly Json[] | { readonly [key: string]: Json };

/** How to reach a model and what to ask of it. It is stored with the run, so it holds no key. */
export interface ModelSpec {
  provider: string;
  name: string;
  baseUrl?: string;
  /** The environment variable that holds the key, if not the provider's usual one. */
  keyEnv?: string;
  temperature?: number;
  maxOutputTokens?: number;
  reasoningEffort?: string;
  reasoningBudget?: number;
  /** Prompt caching is on unless this is false. */
  cache?: boolean;
  /** Further request fields, sent as they are. */
  params?: Record<string, Json>;
  price?: Price;
  timeoutMs?: number;
}
