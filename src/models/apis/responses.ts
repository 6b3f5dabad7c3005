// OpenAI's Responses API. Nothing is stored on the server: every request carries the whole history.
import OpenAI from "openai";
import { InputError } from "../../core/errors.js";
import type { ModelSpec, Output } from "../../core/model.js";
import { type Answer, type Api, type RequestContext, requestOptions, tokens } from "../api.js";
import { dataUrl, type Turn, turnsOf } from "../messages.js";
import { bodyParams, type Fields, merge } from "../settings.js";
import { BREAKPOINT, breakpointsIn, cacheSettings } from "./openai-cache.js";
import { openAiClient } from "./openai-client.js";

type Response = Partial<OpenAI.Responses.Response>;

/** A reply's reasoning items, with the id and phase of the next item, which the server checks. */
type Kept = { items: readonly Fields[]; id?: string; phase?: string };

/** Other models reject a `reasoning` field. */
const REASONS_BY_DEFAULT = /^(o\d|gpt-[5-9](?!.*chat))/;

export const api: Api<Fields> = {
  requestBody(spec, prompt, context) {
    const turns = turnsOf(prompt);
    const breakpoints = breakpointsIn(turns, spec, context);
    const settings: Fields = {
      store: false,
      temperature: spec.temperature,
      max_output_tokens: spec.maxOutputTokens,
      reasoning: reasoningSettings(spec),
      include: spec.keepReasoning ? ["reasoning.encrypted_content"] : undefined,
      ...cacheSettings(spec, context),
      ...outputSettings(prompt.output, context),
    };
    return {
      model: spec.name,
      ...merge(settings, bodyParams(spec)),
      input: turns.flatMap((turn) =>
        turn.role === "assistant" ? replyItems(turn, context) : inputItem(turn, breakpoints.includes(turn)),
      ),
    };
  },

  async connect(spec, access) {
    const client = await openAiClient(spec, access);
    return async (body, options) => {
      // responses.create() throws on a response with no output, such as a failed one.
      const request = { ...requestOptions(spec, body, options), stream: !!body.stream };
      const result = await client.post<unknown>("/responses", request);
      return body.stream
        ? readStream(result as AsyncIterable<OpenAI.Responses.ResponseStreamEvent>)
        : read(result as Response);
    };
  },

  usage(raw: Partial<OpenAI.Responses.ResponseUsage>) {
    const inputTokens = tokens(raw.input_tokens);
    if (!inputTokens) return null;
    return {
      inputTokens,
      cachedTokens: tokens(raw.input_tokens_details?.cached_tokens),
      cacheWriteTokens: tokens(raw.input_tokens_details?.cache_write_tokens),
      outputTokens: tokens(raw.output_tokens),
      reasoningTokens: tokens(raw.output_tokens_details?.reasoning_tokens),
    };
  },
};

function replyItems({ role, text, call, reasoning }: Turn, context: RequestContext): Fields[] {
  const { items = [], id, phase = context.phase ?? undefined } = (reasoning ?? {}) as Partial<Kept>;
  if (call)
    return [...items, { type: "function_call", id, call_id: call.id, name: call.name, arguments: text }];
  if (!id) return [...items, { role, content: text, phase }];
  const content = [{ type: "output_text", text, annotations: [] }];
  return [...items, { type: "message", id, role, status: "completed", phase, content }];
}

function inputItem({ role, text, images = [], call }: Turn, isBreakpoint: boolean): Fields {
  const pictures = images.map((image) => ({
    type: "input_image",
    image_url: dataUrl(image),
    detail: "auto",
  }));
  const parts = [...pictures, { type: "input_text", text, ...(isBreakpoint && BREAKPOINT) }];
  const content = parts.length > 1 || isBreakpoint ? parts : text;
  return call ? { type: "function_call_output", call_id: call.id, output: content } : { role, content };
}

function reasoningSettings(spec: ModelSpec): Fields | undefined {
  const { name, reasoningEffort: effort, reasoningBudget, thinkingSummaries, keepReasoning } = spec;
  if (reasoningBudget !== undefined)
    throw new InputError("The Responses API takes no reasoning budget. Use --reasoning-effort.");
  if (effort === "none") return { effort };
  if (!effort && !keepReasoning && !REASONS_BY_DEFAULT.test(name)) return undefined;
  return {
    effort,
    summary: thinkingSummaries ? "auto" : undefined,
    // Before GPT-5.6, reasoning from earlier turns is otherwise thrown away.
    context: keepReasoning ? "all_turns" : undefined,
  };
}

function outputSettings(output: Output | undefined, { onlyOffersTools }: RequestContext): Fields {
  if (!output) return {};
  const { name, parameters: schema } = output.answer;
  if (output.format === "schema")
    return { text: { format: { type: "json_schema", name, schema, strict: true } } };
  return {
    tools: output.tools.map((tool) => ({ type: "function", ...tool, strict: true })),
    tool_choice: onlyOffersTools ? "auto" : { type: "function", name },
    parallel_tool_calls: false,
  };
}

async function readStream(events: AsyncIterable<OpenAI.Responses.ResponseStreamEvent>): Promise<Answer> {
  let response: Response = {};
  try {
    for await (const event of events) {
      if (event.type === "error") return { ...read(response), error: event };
      if ("response" in event) response = event.response;
    }
  } catch (thrown) {
    if (thrown instanceof OpenAI.APIError) return { ...read(response), error: thrown.error };
  }
  return read(response);
}

function read({ output, status, incomplete_details, model, service_tier, usage, error }: Response): Answer {
  const items = output ?? [];
  const thoughts = items.filter((item) => item.type === "reasoning");
  const call = items.find((item) => item.type === "function_call");
  // Commentary messages may hold drafts.
  const messages = items
    .filter((item) => item.type === "message")
    .filter(({ phase }) => phase !== "commentary");
  const parts = messages.flatMap(({ content }) => content ?? []);
  const reusable = thoughts.filter((item) => item.encrypted_content || item.content?.length);
  const { id } = call ?? messages.at(-1) ?? {};
  const running = !output || status === "in_progress" || status === "queued";
  return {
    finish: running ? null : [status, incomplete_details?.reason].filter(Boolean).join(": "),
    text: parts.map((part) => (part.type === "output_text" ? part.text : "")).join(""),
    toolCall: call?.arguments,
    refusal: parts.find((part) => part.type === "refusal")?.refusal,
    thinking: thoughts
      .flatMap(({ summary, content }) =>
        (content?.length ? content : (summary ?? [])).map(({ text }) => text),
      )
      .join("\n\n"),
    reasoning: reusable.length > 0 ? { items: reusable, id, phase: messages.at(-1)?.phase } : undefined,
    model,
    tier: service_tier,
    phase: messages.at(-1)?.phase,
    usage,
    error,
  };
}
