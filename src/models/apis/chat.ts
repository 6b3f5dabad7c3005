// OpenAI's chat completions, which most other servers speak too.
import OpenAI from "openai";
import { InputError } from "../../core/errors.js";
import type { Json, ModelSpec, Output } from "../../core/model.js";
import { type Answer, type Api, requestOptions, tokens } from "../api.js";
import { dataUrl, type Turn, turnsOf } from "../messages.js";
import { cachesOnRequest, isDeepSeek, isOpenAis } from "../providers.js";
import { bodyParams, type Fields, isFields, merge } from "../settings.js";
import { BREAKPOINT, breakpointsIn, cacheSettings } from "./openai-cache.js";
import { openAiClient } from "./openai-client.js";

/** A message, or a fragment of one, with the fields that compatible servers add. */
interface Said {
  content?: string | readonly { type?: string; text?: string; thinking?: Said["content"] }[] | null;
  refusal?: string | null;
  reasoning_content?: string | null;
  reasoning?: string | null;
  reasoning_details?: readonly Json[] | null;
  tool_calls?: readonly { index?: number; function?: { arguments?: Json } }[] | null;
  function_call?: { arguments?: Json } | null;
}

/** A completion, or a chunk of one. Compatible servers leave out what they please. */
interface Completion {
  model?: string;
  service_tier?: string | null;
  choices?: readonly {
    index?: number;
    message?: Said;
    delta?: Said;
    finish_reason?: string | null;
    /** OpenRouter passes on the reason of the provider behind it. */
    native_finish_reason?: string | null;
    content_filter_results?: Record<string, { filtered?: boolean }>;
    error?: unknown;
  }[];
  usage?: unknown;
}

type RawUsage = Partial<OpenAI.CompletionUsage> & { prompt_cache_hit_tokens?: number };

export const api: Api<Fields> = {
  requestBody(spec, prompt, context) {
    const caching = spec.cache !== false;
    const params = bodyParams(spec);
    const turns = turnsOf(prompt);
    const marked = caching && cachesOnRequest(spec);
    const whole = turns.at(-1)?.endsCache;
    const settings: Fields = {
      temperature: spec.temperature,
      [isOpenAis(spec) ? "max_completion_tokens" : "max_tokens"]: spec.maxOutputTokens,
      stream_options: params.stream ? { include_usage: true } : undefined,
      ...reasoningSettings(spec),
      cache_control: marked && whole ? { type: "ephemeral" } : undefined,
      // Left on, it deletes the middle of a long history without a word.
      plugins: spec.provider === "openrouter" ? [{ id: "context-compression", enabled: false }] : undefined,
      ...cacheSettings(spec, context),
      // DeepSeek rejects a required tool while it thinks, which it does by default.
      ...outputSettings(prompt.output, context.onlyOffersTools || isDeepSeek(spec)),
    };
    const mark = merge({ type: "ephemeral" }, isFields(params.cache_control) ? params.cache_control : {});
    const breakpoints = breakpointsIn(turns, spec, context);
    const messages = turns.map((turn, index) => {
      if (marked && !whole && (turn.endsCache || index === 0))
        return wireMessage(spec, turn, { cache_control: mark });
      return wireMessage(spec, turn, breakpoints.includes(turn) ? BREAKPOINT : undefined);
    });
    return { model: spec.name, ...merge(settings, params), messages };
  },

  async connect(spec, access) {
    const client = await openAiClient(spec, access);
    return async (body, options) => {
      const request = { ...requestOptions(spec, body, options), stream: !!body.stream };
      const result = await client.post<unknown>("/chat/completions", request);
      return read(body.stream ? (result as AsyncIterable<Completion>) : [result as Completion]);
    };
  },

  usage(raw: RawUsage) {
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
  },
};

function wireMessage(spec: ModelSpec, turn: Turn, cacheMark: Fields | undefined): Fields {
  const { role, text, images, call, reasoning } = turn;
  if (call && role === "assistant") {
    const toolCall = { id: call.id, type: "function", function: { name: call.name, arguments: text } };
    return {
      role,
      content: "",
      tool_calls: [{ ...toolCall, ...cacheMark }],
      // DeepSeek rejects a past tool call that lacks this field.
      ...((reasoning as Fields | undefined) ?? (isDeepSeek(spec) && { reasoning_content: "" })),
    };
  }
  const pictures = images?.map((image) => ({ type: "image_url", image_url: { url: dataUrl(image) } })) ?? [];
  const plain = pictures.length === 0 && !cacheMark;
  const content = plain ? text : [...pictures, { type: "text", text, ...cacheMark }];
  return call
    ? { role: "tool", tool_call_id: call.id, content }
    : { role, content, ...(reasoning as Fields) };
}

function reasoningSettings({
  provider,
  reasoningEffort: effort,
  reasoningBudget: budget,
}: ModelSpec): Fields {
  if (provider === "openrouter") {
    if (effort === undefined) return { reasoning: budget === undefined ? undefined : { max_tokens: budget } };
    if (budget === undefined) return { reasoning: { effort } };
    throw new InputError("openrouter takes a reasoning effort or a reasoning budget. Give only one.");
  }
  if (budget === undefined || provider === "llamacpp")
    return { reasoning_effort: effort, thinking_budget_tokens: budget };
  throw new InputError(
    `${provider} takes no reasoning budget. Use --reasoning-effort, or --param for a field of the server's own.`,
  );
}

function outputSettings(output: Output | undefined, onlyOffered: boolean): Fields {
  if (!output) return {};
  const { name, parameters: schema } = output.answer;
  if (output.format === "schema")
    return { response_format: { type: "json_schema", json_schema: { name, schema, strict: true } } };
  // llama.cpp cannot force a tool by name.
  const forced = output.tools.length === 1 ? "required" : { type: "function", function: { name } };
  return {
    tools: output.tools.map((tool) => ({ type: "function", function: { ...tool } })),
    tool_choice: onlyOffered ? "auto" : forced,
  };
}

function textOf(content: Said["content"]): string {
  return typeof content === "string" ? content : (content?.map((part) => part.text ?? "").join("") ?? "");
}

export async function read(chunks: AsyncIterable<Completion> | Iterable<Completion>): Promise<Answer> {
  const answer: Answer = { finish: null, text: "" };
  const append = (field: "thinking" | "refusal" | "toolCall", text: string | null | undefined): void => {
    if (text) answer[field] = (answer[field] ?? "") + text;
  };
  const details: Json[] = [];
  let thinkingField = "reasoning_content";
  try {
    for await (const chunk of chunks) {
      const choice = chunk.choices?.find(({ index }) => !index);
      const said = choice?.message ?? choice?.delta ?? {};
      answer.text += textOf(said.content);
      append("thinking", said.reasoning_content || said.reasoning);
      // Mistral's reasoning is a part of the content.
      if (Array.isArray(said.content))
        for (const part of said.content) append("thinking", textOf(part.thinking));
      if (said.reasoning && !said.reasoning_content) thinkingField = "reasoning";
      details.push(...(said.reasoning_details ?? []));
      append("refusal", said.refusal);
      const given = (said.tool_calls?.find(({ index }) => !index)?.function ?? said.function_call)?.arguments;
      append("toolCall", isFields(given) ? JSON.stringify(given) : given?.toString());

      // A whole message is complete even if no reason comes with it. A stream is not.
      const reasons = [choice?.finish_reason, choice?.native_finish_reason].filter(Boolean);
      if (reasons.length > 0 || choice?.message) answer.finish = [...new Set(reasons)].join(" ");
      const filtered = Object.entries(choice?.content_filter_results ?? {}).filter(([, it]) => it?.filtered);
      if (filtered.length > 0) answer.categories = filtered.map(([category]) => category);
      answer.error ??= choice?.error;
      answer.usage = chunk.usage ?? answer.usage;
      answer.model = chunk.model || answer.model;
      answer.tier = chunk.service_tier ?? answer.tier;
    }
  } catch (thrown) {
    if (thrown instanceof OpenAI.APIError) answer.error = thrown.error;
  }
  // Each server wants its reasoning back in the field that it came in.
  if (details.length > 0) answer.reasoning = { reasoning_details: details };
  else if (answer.thinking) answer.reasoning = { [thinkingField]: answer.thinking };
  // A server's parser can take a whole answer for reasoning. The agent reads it as an unclosed thought.
  if (
    !answer.text.trim() &&
    !answer.toolCall &&
    /[}>](\s*```)?$/.test(answer.thinking?.trimEnd().slice(-20) ?? "")
  )
    answer.text = `<think>${answer.thinking}`;
  return answer;
}
