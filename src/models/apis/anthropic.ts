// Anthropic's Messages API, at Anthropic or on Vertex AI.
import Anthropic from "@anthropic-ai/sdk";
import type { BaseAnthropic } from "@anthropic-ai/sdk/client";
import { Stream } from "@anthropic-ai/sdk/core/streaming";
import type { ModelSpec } from "../../core/model.js";
import {
  type Access,
  type Answer,
  type Api,
  NO_KEY,
  requestOptions,
  SDK_OPTIONS,
  tokens,
  withoutHeadersIn,
} from "../api.js";
import { neverBlank, splitSystem, type Turn, turnsOf } from "../messages.js";
import { optional } from "../optional.js";
import { bodyParams, type Fields, merge } from "../settings.js";
import { claudeSettings } from "./claude-settings.js";

export const api: Api<Fields> = {
  requestBody(spec, prompt, { onlyOffersTools }) {
    const { output } = prompt;
    const { cap, thinking, effort, mayThink } = claudeSettings(spec, output);
    const format =
      output?.format === "schema" ? { type: "json_schema", schema: output.answer.parameters } : undefined;
    const ours: Fields = {
      max_tokens: cap,
      temperature: spec.temperature,
      thinking,
      output_config: effort || format ? { effort, format } : undefined,
      cache_control: spec.cache === false ? undefined : { type: "ephemeral" },
      ...(output?.format === "tool" && {
        tools: output.tools.map(({ parameters, ...tool }) => ({ ...tool, input_schema: parameters })),
        tool_choice: { type: mayThink || onlyOffersTools ? "auto" : "any", disable_parallel_tool_use: true },
      }),
    };
    const settings = merge(ours, bodyParams(spec));
    const mark = settings.cache_control;
    const [system, turns] = splitSystem(turnsOf(prompt));
    // A top-level cache_control caches the whole prompt. The one on the system prompt serves all other branches.
    const automatic = turns.at(-1)?.endsCache && spec.provider !== "vertex";
    const systemBlocks = system.map((turn) =>
      textBlock(turn.text, turn === system.at(-1) ? mark : undefined),
    );
    return {
      model: spec.name,
      ...settings,
      cache_control: automatic ? mark : undefined,
      // Always stream, because Anthropic may drop a silent connection.
      stream: true,
      system: system.length > 0 ? systemBlocks : undefined,
      messages: turns.map((turn) => wireTurn(turn, turn.endsCache && !automatic ? mark : undefined)),
    };
  },

  async connect(spec, access) {
    const client = await clientOf(spec, access);
    return async (body, options) => {
      // messages.create() would print deprecation notices on every step.
      const request = { ...requestOptions(spec, body, options), stream: true };
      const response = await client.post("/v1/messages", request).asResponse();
      // A gateway may ignore `stream`.
      if (response.headers.get("content-type") === "application/json")
        return read((await response.json()) as Anthropic.Message);
      return readStream(Stream.fromSSEResponse(response, new AbortController(), client));
    };
  },

  usage(raw: Partial<Anthropic.Usage>) {
    const cachedTokens = tokens(raw.cache_read_input_tokens);
    const cacheWriteTokens = tokens(raw.cache_creation_input_tokens);
    const inputTokens = tokens(raw.input_tokens) + cachedTokens + cacheWriteTokens;
    if (!inputTokens) return null;
    return {
      inputTokens,
      cachedTokens,
      cacheWriteTokens,
      outputTokens: tokens(raw.output_tokens),
      reasoningTokens: tokens(raw.output_tokens_details?.thinking_tokens),
    };
  },
};

async function clientOf({ provider }: ModelSpec, access: Access): Promise<BaseAnthropic> {
  const { baseUrl: baseURL, key, fetch } = access;
  const defaultHeaders = withoutHeadersIn("ANTHROPIC_CUSTOM_HEADERS");
  const options = {
    ...SDK_OPTIONS,
    fetch,
    defaultHeaders,
    streamIdleTimeout: null,
    openTelemetry: false,
  } as const;
  if (provider !== "vertex") {
    // The SDK would send the key as a bearer token, which some gateways ignore.
    const keyHeaders = { ...defaultHeaders, authorization: null, "x-api-key": key };
    return new Anthropic({ ...options, baseURL, apiKey: key ?? NO_KEY, defaultHeaders: keyHeaders });
  }
  const { AnthropicVertex } = await optional("@anthropic-ai/vertex-sdk", import("@anthropic-ai/vertex-sdk"));
  const { authClient, project, location } = await (await import("./google-cloud.js")).signIn(access);
  return new AnthropicVertex({
    ...options,
    baseURL: baseURL && `${baseURL}/v1`,
    authClient,
    projectId: project,
    region: location,
  });
}

const textBlock = (text: string, mark: Fields[string]): Fields => ({
  type: "text",
  text: neverBlank(text),
  cache_control: mark,
});

function wireTurn({ role, text, images = [], call, reasoning }: Turn, mark: Fields[string]): Fields {
  if (role === "assistant") {
    const said = call
      ? { type: "tool_use", ...call, input: JSON.parse(text), cache_control: mark }
      : textBlock(text, mark);
    return { role, content: [...((reasoning ?? []) as object[]), said] };
  }
  if (call) {
    const result = {
      type: "tool_result",
      tool_use_id: call.id,
      content: neverBlank(text),
      cache_control: mark,
    };
    return { role: "user", content: [result] };
  }
  const pictures = images.map(({ mediaType, base64 }) => ({
    type: "image",
    source: { type: "base64", media_type: mediaType, data: base64 },
  }));
  return { role: "user", content: [...pictures, textBlock(text, mark)] };
}

/** Unlike the SDK's reader, this keeps the usage of a broken stream, and malformed tool calls. */
async function readStream(events: AsyncIterable<Anthropic.RawMessageStreamEvent>): Promise<Answer> {
  let message: Partial<Anthropic.Message> = {};
  const content: Anthropic.ContentBlock[] = [];
  let toolCall = "";
  let error: unknown;
  try {
    for await (const event of events) {
      if (event.type === "message_start") message = event.message;
      if (event.type === "content_block_start") content[event.index] = event.content_block;
      if (event.type === "content_block_delta") {
        const { delta, index } = event;
        if (delta.type === "text_delta") content[index] ??= { type: "text", text: "", citations: null };
        const block = content[index];
        if (delta.type === "text_delta" && block?.type === "text")
          block.text = (block.text ?? "") + delta.text;
        if (delta.type === "thinking_delta" && block?.type === "thinking") block.thinking += delta.thinking;
        if (delta.type === "signature_delta" && block?.type === "thinking") block.signature = delta.signature;
        if (delta.type === "input_json_delta" && block === content.find(isCall))
          toolCall += delta.partial_json;
      }
      if (event.type === "message_delta") {
        const counted = Object.entries(event.usage ?? {}).filter(([, count]) => count !== null);
        const usage =
          counted.length > 0 ? { ...message.usage, ...Object.fromEntries(counted) } : message.usage;
        message = { ...message, ...event.delta, usage: usage as Anthropic.Usage };
      }
    }
  } catch (thrown) {
    if (thrown instanceof Anthropic.APIError) error = thrown.error;
  }
  return { ...read({ ...message, content: content.filter(Boolean) }), ...(toolCall && { toolCall }), error };
}

const isCall = (block: Anthropic.ContentBlock | undefined): block is Anthropic.ToolUseBlock =>
  block?.type === "tool_use";

function read({ content, stop_reason, stop_details, model, usage }: Partial<Anthropic.Message>): Answer {
  const blocks = content ?? [];
  const signed = blocks.filter(
    (block) => block.type === "redacted_thinking" || ("signature" in block && block.signature),
  );
  return {
    finish: stop_reason ?? null,
    text: blocks.map((block) => (block.type === "text" ? block.text : "")).join(""),
    toolCall: JSON.stringify(blocks.find(isCall)?.input),
    thinking: blocks.map((block) => (block.type === "thinking" ? block.thinking : "")).join(""),
    reasoning: signed.length > 0 ? signed : undefined,
    refusal: (stop_details?.type === "refusal" && stop_details.explanation) || undefined,
    categories: stop_details?.category ? [stop_details.category] : [],
    model,
    tier: usage?.speed === "fast" ? "fast" : usage?.service_tier,
    usage,
  };
}
