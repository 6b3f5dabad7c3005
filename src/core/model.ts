import { z } from "zod";
import type { Image } from "./player.js";

export type Json = string | number | boolean | null | readonly Json[] | { readonly [key: string]: Json };

export interface Message {
  readonly role: "system" | "user" | "assistant";
  readonly text: string;
  /** User messages only. */
  readonly images?: readonly Image[];
  /** Makes an assistant message a call of this tool, with `text` as its JSON. The next message is the result. */
  readonly tool?: string;
  /** The step that an assistant message answered, so that `keepReasoning` can attach its reasoning. */
  readonly step?: number;
}

export function charsOf(messages: readonly Message[]): number {
  return messages.reduce((chars, { text }) => chars + text.length, 0);
}

export const PURPOSES = ["act", "plan", "expand", "evaluate", "reflect", "summarize", "quiz"] as const;
export type Purpose = (typeof PURPOSES)[number];

export interface Tool {
  name: string;
  description: string;
  parameters: { readonly [key: string]: Json };
}

/** Asks the server to enforce an answer's shape, as structured output or as a tool call. */
export type Output =
  | { format: "schema"; answer: Tool }
  /** `tools` come first in a prompt, so they must stay the same for its cache to hit. */
  | { format: "tool"; answer: Tool; tools: readonly Tool[] };

export interface Prompt {
  /** Not copied, so do not change them after `ask`. */
  messages: readonly Message[];
  purpose: Purpose;
  /** Distinguishes samples of the same messages. */
  sample?: number;
  /** How many leading messages later prompts will repeat, and so are worth caching. All, by default. */
  cacheable?: number;
  output?: Output;
}

const ANSWER_KINDS = ["text", "cut-off", "malformed"] as const;
const REPLY_KINDS = [...ANSWER_KINDS, "context-limit", "refusal"] as const;

/** Whether the model wrote something, even if it was cut off or malformed. */
export const isAnswer = (kind: string): boolean => ANSWER_KINDS.some((each) => each === kind);

/** `text` is the answer without hidden reasoning or, for a refusal or a full context, the server's message. */
export interface Reply {
  kind: (typeof REPLY_KINDS)[number];
  text: string;
  /** The size of the prompt, where the server counted it. */
  inputTokens?: number;
}

export interface Model {
  /** Retries transient failures. Rejects with `RunStopped` or `EpisodeStopped` for the rest. */
  ask(prompt: Prompt): Promise<Reply>;
}

export const CHARS_PER_TOKEN = 4;

export const tokensIn = (chars: number): number => Math.ceil(chars / CHARS_PER_TOKEN);

const count = z.int().min(0);

export const usageSchema = z.strictObject({
  /** All input, cache reads and writes included. */
  inputTokens: count,
  cachedTokens: count,
  cacheWriteTokens: count,
  /** All billed output, reasoning included. */
  outputTokens: count,
  reasoningTokens: count,
});
export type Usage = z.infer<typeof usageSchema>;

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

/** One request to a server, including failed ones. */
export const callSchema = z.object({
  purpose: z.enum(PURPOSES),
  /** Milliseconds since 1970. */
  startedAt: z.int(),
  latencyMs: count,
  /** A `partial` reply continues in the next call, whose text includes this one's. */
  outcome: z.enum([...REPLY_KINDS, "partial", "fault"]),
  /** The reply, or what went wrong. */
  text: z.string(),
  /** Reasoning that the provider returned apart from the reply. */
  thinking: z.string().nullable(),
  /** With `keepReasoning`: the signed or encrypted reasoning to send back, as JSON in the API's own shape. */
  keptReasoning: z.string().nullable().default(null),
  servedModel: z.string().nullable().default(null),
  /** The service tier that the server named. Null is the standard one. */
  tier: z.string().nullable().default(null),
  /** OpenAI's `phase` of the reply, which later requests send back. */
  phase: z.string().nullable().default(null),
  promptChars: count,
  /** Null when the server reported none. */
  usage: usageSchema.nullable(),
  /** The server's own usage object, as JSON. */
  rawUsage: z.string().nullable(),
  /** Null when the usage or the price is unknown. */
  costUsd: z.number().min(0).nullable(),
  /** The server seems to have dropped part of the prompt. */
  truncated: z.boolean(),
});
export type Call = z.infer<typeof callSchema>;

/** Undefined for a call that the agent never sees. */
export function replyOf({ outcome, text, usage }: Call): Reply | undefined {
  if (outcome === "fault" || outcome === "partial") return undefined;
  return { kind: outcome, text, ...(usage && { inputTokens: usage.inputTokens }) };
}

const dollars = z.number().nonnegative();

/** US dollars per million tokens. */
const ratesSchema = z.strictObject({
  input: dollars,
  output: dollars,
  cacheRead: dollars.optional(),
  cacheWrite: dollars.optional(),
});
export type Rates = z.infer<typeof ratesSchema>;

export const priceSchema = ratesSchema.extend({
  /** The rates of a whole request whose prompt has more than `above` tokens. */
  longContext: ratesSchema.extend({ above: z.int().positive() }).optional(),
});
export type Price = z.infer<typeof priceSchema>;

/** Recursive code overflows the stack on JSON nested about 1,000 deep. */
export const MAX_JSON_DEPTH = 100;

const isShallow = (value: unknown, room: number): boolean =>
  typeof value !== "object" ||
  value === null ||
  (room > 0 && Object.values(value).every((inner) => isShallow(inner, room - 1)));

export const json: z.ZodType<Json> = z
  .custom<Json>((value) => isShallow(value, MAX_JSON_DEPTH), `may be nested at most ${MAX_JSON_DEPTH} deep`)
  .pipe(z.json() as z.ZodType<Json, Json>);

export const isPlainJson = (value: unknown): boolean => json.safeParse(value).success;

/**
 * A model's settings. They are stored and exported with the run, so they must hold no API key. Value limits are checked
 * elsewhere, so that old records still open if those tighten.
 */
export const modelSpecSchema = z.strictObject({
  provider: z.string(),
  name: z.string(),
  baseUrl: z.string().optional(),
  /** The environment variable that holds the key, if not the provider's usual one. */
  keyEnv: z.string().optional(),
  temperature: z.number().optional(),
  maxOutputTokens: z.number().optional(),
  reasoningEffort: z.string().optional(),
  reasoningBudget: z.number().optional(),
  cache: z.boolean().optional(),
  params: z.record(z.string(), json).optional(),
  price: priceSchema.optional(),
  timeoutMs: z.number().optional(),
  /** Older runs omit this, and use chat completions. */
  api: z.enum(["responses", "chat"]).optional(),
  /** Whether to ask for summaries of hidden reasoning. */
  thinkingSummaries: z.boolean().optional(),
  keepReasoning: z.boolean().optional(),
  /** A regular expression for the server's context-overflow error. */
  overflowPattern: z.string().optional(),
  /** The version of our request format. Older runs omit it, and send no `phase`, and no cache key to Azure. */
  revision: z.int().optional(),
});
export type ModelSpec = z.infer<typeof modelSpecSchema>;
