import OpenAI from "openai";
import { InputError } from "../core/errors.js";
import type { Message, ModelSpec, Reply, Usage } from "../core/model.js";
import { type Answer, type Api, finished, relay, SDK_TIMEOUT_MS, STAND_IN_KEY, tokens, via } from "./api.js";
import { listWriter } from "./history.js";
import { cachesOnRequest } from "./providers.js";
import { bodyParams, type Fields, merge } from "./settings.js";

/** A message, or a fragment of one, with the fields that compatible servers add. */
interface Said {
  content?: string | readonly { text?: string }[] | null;
  refusal?: string | null;
  reasoning_content?: string | null;
  reasoning?: string | null;
}

/** A completion, or a chunk of one. Compatible servers leave out what they please. */
interface Completion {
  choices?: readonly {
    index?: number;
    message?: Said;
    delta?: Said;
    finish_reason?: string;
    error?: unknown;
  }[];
  usage?: unknown;
}

const FINISHES: Record<string, Reply["kind"]> = {
  stop: "text",
  eos: "text", // Together
  length: "cut-off",
  content_filter: "refusal",
};

function wireMessage({ role, text, images }: Message): object {
  if (!images?.length) return { role, content: text };
  const pictures = images.map(({ mediaType, base64 }) => ({
    type: "image_url",
    image_url: { url: `data:${mediaType};base64,${base64}` },
  }));
  return { role, content: [...pictures, { type: "text", text }] };
}

export function createApi(spec: ModelSpec, baseURL: string): Api {
  const cache = spec.cache !== false;
  const settings = settingsOf(spec);
  const params = bodyParams(spec);
  const client = new OpenAI({
    apiKey: STAND_IN_KEY,
    baseURL,
    fetch: relay,
    maxRetries: 0,
    timeout: SDK_TIMEOUT_MS,
    logLevel: "off",
  });
  return {
    headers: (key, cacheKey) => ({
      ...(key && { authorization: `Bearer ${key}` }),
      ...(cache && spec.provider === "xai" && { "x-grok-conv-id": cacheKey }),
    }),
    historyWriter() {
      const write = listWriter(wireMessage);
      return (messages) => write('"messages":[', messages, "]");
    },
    async send(fetch, cacheKey) {
      const prompt_cache_key = cache && spec.provider === "openai" ? cacheKey : undefined;
      const body = { model: spec.name, messages: [], ...merge({ ...settings, prompt_cache_key }, params) };
      const result: unknown = await client.chat.completions.create(body, via(fetch));
      return params.stream ? read(result as AsyncIterable<Completion>) : read([result as Completion]);
    },
    usage: usageOf,
  };
}

function settingsOf(spec: ModelSpec): Fields {
  const { provider, temperature, maxOutputTokens, reasoningEffort: effort, reasoningBudget: budget } = spec;
  const common = {
    temperature,
    [provider === "openai" ? "max_completion_tokens" : "max_tokens"]: maxOutputTokens,
    ...(bodyParams(spec).stream ? { stream_options: { include_usage: true } } : {}),
  };
  if (provider !== "openrouter") {
    if (budget === undefined || provider === "llamacpp") {
      return { ...common, reasoning_effort: effort, thinking_budget_tokens: budget };
    }
    throw new InputError(
      `${provider} takes no reasoning budget. Use --reasoning-effort, or --param for a field of the server's own.`,
    );
  }
  if (effort !== undefined && budget !== undefined) {
    throw new InputError("openrouter takes a reasoning effort or a reasoning budget. Give only one.");
  }
  return {
    ...common,
    reasoning: effort !== undefined ? { effort } : budget !== undefined ? { max_tokens: budget } : undefined,
    cache_control: spec.cache !== false && cachesOnRequest(spec) ? { type: "ephemeral" } : undefined,
    // Left on, it deletes the middle of a long history without a word.
    plugins: [{ id: "context-compression", enabled: false }],
  };
}

async function read(chunks: AsyncIterable<Completion> | Iterable<Completion>): Promise<Answer> {
  let [text, thinking, refusal] = ["", "", ""];
  let reason: string | undefined;
  let usage: unknown;
  let error: unknown;
  try {
    for await (const chunk of chunks) {
      usage = chunk.usage ?? usage;
      const choice = chunk.choices?.find(({ index }) => !index);
      const said = choice?.message ?? choice?.delta ?? {};
      const content = said.content ?? "";
      text += typeof content === "string" ? content : content.map((part) => part.text ?? "").join("");
      thinking += said.reasoning_content ?? said.reasoning ?? "";
      refusal += said.refusal ?? "";
      // A whole message is complete even if no reason comes with it. A stream is not.
      reason = choice?.finish_reason ?? (choice?.message ? "stop" : reason);
      error ??= choice?.error;
    }
  } catch (thrown) {
    if (thrown instanceof OpenAI.APIError) error = thrown.error;
  }
  if (error) return { kind: "fault", text: "The reply failed", thinking, usage, error };
  if (refusal) return { kind: "refusal", text: refusal, thinking, usage };
  return { ...finished(FINISHES, reason, text), thinking, usage };
}

function usageOf(raw: Partial<OpenAI.CompletionUsage> & { prompt_cache_hit_tokens?: number }): Usage | null {
  const inputTokens = tokens(raw.prompt_tokens);
  if (!inputTokens) return null;
  return {
    inputTokens,
    cachedTokens: tokens(raw.prompt_tokens_details?.cached_tokens ?? raw.prompt_cache_hit_tokens),
    cacheWriteTokens: tokens(raw.prompt_tokens_details?.cache_write_tokens),
    // Some servers bill reasoning but count it only in the total.
    outputTokens: Math.max(tokens(raw.completion_tokens), tokens(raw.total_tokens) - inputTokens),
    reasoningTokens: tokens(raw.completion_tokens_details?.reasoning_tokens),
  };
}
