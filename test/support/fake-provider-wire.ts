// The wire formats, as the fake provider reads and writes them.
import type { Usage } from "../../src/core/model.js";

export type ApiName = "openai" | "responses" | "anthropic" | "gemini" | "bedrock";
export type Finish = "stop" | "cut-off" | "refusal";
export type ErrorName = "overflow" | "quota" | "rate-limit" | "overloaded" | "bad-key" | "unknown-model";

export interface FakeMessage {
  role: "system" | "user" | "assistant";
  text: string;
}

export interface Completion {
  /** Null for a response with no choices at all. */
  text: string | null;
  thinking?: string;
  /** Signs the thinking, in the API's own way. */
  signature?: string;
  /** The arguments of a tool call. */
  call?: object;
  model?: string;
  /** One of ours, or any reason in the API's own words. */
  finish: Finish | (string & {});
  usage?: object;
}

// biome-ignore lint/suspicious/noExplicitAny: tests look anywhere in a request's JSON.
export type Body = any;

interface Wire {
  messages(body: Body): FakeMessage[];
  usage(usage: Usage): object;
  whole(completion: Completion): object;
  /** Server-sent events. The last two end the reply. */
  events?(completion: Completion): string[];
  errors: Record<ErrorName, [status: number, body: object]>;
}

/** A tool call reads as its arguments, and a tool's result as its text. */
const textOf = (content: Body): string => {
  if (typeof content === "string") return content;
  if (Array.isArray(content)) return content.map(textOf).join("");
  const input = content.input ?? content.functionCall?.args ?? content.toolUse?.input;
  const result = content.content ?? content.functionResponse?.response.output ?? content.toolResult?.content;
  return input ? JSON.stringify(input) : textOf(content.text ?? result ?? "");
};
const halves = (text: string) => [text.slice(0, text.length >> 1), text.slice(text.length >> 1)];
const reason = (names: Record<Finish, string>, { finish }: Completion) => names[finish as Finish] ?? finish;

const openaiError = (type: string, code: string, message: string) => ({ error: { message, type, code } });
const OPENAI_FINISHES = { stop: "stop", "cut-off": "length", refusal: "content_filter" };

const openai: Wire = {
  messages: (body) =>
    body.messages.map(({ role, content, tool_calls }: Body) => ({
      role: role === "tool" ? "user" : role,
      text: tool_calls?.[0].function.arguments ?? textOf(content),
    })),
  usage: (usage) => ({
    prompt_tokens: usage.inputTokens,
    completion_tokens: usage.outputTokens,
    total_tokens: usage.inputTokens + usage.outputTokens,
    prompt_tokens_details: { cached_tokens: usage.cachedTokens, cache_write_tokens: usage.cacheWriteTokens },
    completion_tokens_details: { reasoning_tokens: usage.reasoningTokens },
  }),
  whole(completion) {
    const { text, thinking, call, model, usage } = completion;
    const tool_calls = call && [
      { id: "c", type: "function", function: { name: "f", arguments: JSON.stringify(call) } },
    ];
    const message = { role: "assistant", content: text || null, reasoning_content: thinking, tool_calls };
    const choice = { index: 0, message, finish_reason: reason(OPENAI_FINISHES, completion) };
    return {
      id: "chatcmpl-fake",
      object: "chat.completion",
      model,
      choices: text === null ? [] : [choice],
      usage,
    };
  },
  events(completion) {
    const { text, thinking, call, model, usage } = completion;
    const deltas = [
      ...halves(thinking ?? "").map((reasoning_content) => ({ reasoning_content })),
      ...halves(text ?? "").map((content) => ({ content })),
      ...(call ? halves(JSON.stringify(call)) : []).map((half) => ({
        tool_calls: [{ index: 0, function: { arguments: half } }],
      })),
    ];
    const last = { index: 0, delta: {}, finish_reason: reason(OPENAI_FINISHES, completion) };
    const chunks = [
      ...deltas.map((delta) => ({ choices: [{ index: 0, delta, finish_reason: null }] })),
      { choices: text === null ? [] : [last], model, usage },
    ];
    return [...chunks.map((chunk) => JSON.stringify(chunk)), "[DONE]"].map((data) => `data: ${data}\n\n`);
  },
  errors: {
    overflow: [400, openaiError("invalid_request_error", "context_length_exceeded", "Too many tokens.")],
    quota: [429, openaiError("insufficient_quota", "credit_balance_exhausted", "No credit is left.")],
    "rate-limit": [429, openaiError("tokens", "rate_limit_exceeded", "Slow down.")],
    overloaded: [503, openaiError("server_error", "server_is_overloaded", "Overloaded.")],
    "bad-key": [401, openaiError("invalid_request_error", "invalid_api_key", "The key is wrong.")],
    "unknown-model": [404, openaiError("invalid_request_error", "model_not_found", "No such model.")],
  },
};

const anthropicError = (type: string, message: string) => ({ type: "error", error: { type, message } });
const ANTHROPIC_FINISHES = { stop: "end_turn", "cut-off": "max_tokens", refusal: "refusal" };

const toolEvents = (call: object, index: number) => [
  { type: "content_block_start", index, content_block: { type: "tool_use", id: "c", name: "f", input: {} } },
  ...halves(JSON.stringify(call)).map((partial_json) => ({
    type: "content_block_delta",
    index,
    delta: { type: "input_json_delta", partial_json },
  })),
  { type: "content_block_stop", index },
];

const anthropic: Wire = {
  messages: (body) => [
    ...(body.system ?? []).map(({ text }: Body) => ({ role: "system", text })),
    ...openai.messages(body),
  ],
  usage: (usage) => ({
    input_tokens: usage.inputTokens - usage.cachedTokens - usage.cacheWriteTokens,
    cache_read_input_tokens: usage.cachedTokens,
    cache_creation_input_tokens: usage.cacheWriteTokens,
    output_tokens: usage.outputTokens,
    output_tokens_details: { thinking_tokens: usage.reasoningTokens },
  }),
  whole: (completion) => ({
    id: "msg_fake",
    type: "message",
    role: "assistant",
    model: completion.model,
    content: completion.text ? [{ type: "text", text: completion.text }] : [],
    stop_reason: reason(ANTHROPIC_FINISHES, completion),
    usage: completion.usage,
  }),
  events(completion) {
    const usage = completion.usage as Body;
    const blocks = Object.entries({ thinking: completion.thinking, text: completion.text }).filter(
      ([, s]) => s,
    );
    const message = {
      ...anthropic.whole({ text: null, finish: "stop", model: completion.model }),
      stop_reason: null,
    };
    const { output_tokens, output_tokens_details, ...input } = usage ?? {};
    return [
      { type: "message_start", message: { ...message, usage: usage && { ...input, output_tokens: 1 } } },
      ...blocks.flatMap(([type, said], index) => [
        { type: "content_block_start", index, content_block: { type, [type]: "" } },
        ...halves(said ?? "").map((half) => ({
          type: "content_block_delta",
          index,
          delta: { type: `${type}_delta`, [type]: half },
        })),
        ...(type === "thinking" && completion.signature
          ? [
              {
                type: "content_block_delta",
                index,
                delta: { type: "signature_delta", signature: completion.signature },
              },
            ]
          : []),
        { type: "content_block_stop", index },
      ]),
      ...(completion.call ? toolEvents(completion.call, blocks.length) : []),
      {
        type: "message_delta",
        delta: { stop_reason: reason(ANTHROPIC_FINISHES, completion) },
        usage: usage && { input_tokens: null, output_tokens, output_tokens_details },
      },
      { type: "message_stop" },
    ].map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
  },
  errors: {
    overflow: [400, anthropicError("invalid_request_error", "prompt is too long: 200001 tokens > 200000")],
    quota: [402, anthropicError("billing_error", "No credit is left.")],
    "rate-limit": [429, anthropicError("rate_limit_error", "Slow down.")],
    overloaded: [529, anthropicError("overloaded_error", "Overloaded.")],
    "bad-key": [401, anthropicError("authentication_error", "The key is wrong.")],
    "unknown-model": [404, anthropicError("not_found_error", "No such model.")],
  },
};

function geminiError(code: number, status: string, message: string, ...details: object[]): [number, object] {
  return [code, { error: { code, status, message, details } }];
}
const exhausted = (quotaId: string) =>
  geminiError(429, "RESOURCE_EXHAUSTED", "You exceeded your current quota.", { violations: [{ quotaId }] });

const gemini: Wire = {
  messages: (body) => [
    ...(body.systemInstruction?.parts ?? []).map(({ text }: Body) => ({ role: "system", text })),
    ...body.contents.map(({ role, parts }: Body) => ({
      role: role === "model" ? "assistant" : role,
      text: textOf(parts),
    })),
  ],
  usage: (usage) => ({
    promptTokenCount: usage.inputTokens,
    cachedContentTokenCount: usage.cachedTokens || undefined,
    candidatesTokenCount: usage.outputTokens - usage.reasoningTokens || undefined,
    thoughtsTokenCount: usage.reasoningTokens || undefined,
    totalTokenCount: usage.inputTokens + usage.outputTokens,
  }),
  whole(completion) {
    const { text, thinking, signature: thoughtSignature, call, model: modelVersion, usage } = completion;
    const parts = [
      thinking && { text: thinking, thought: true },
      text && { text, thoughtSignature },
      call && { functionCall: { name: "f", args: call }, thoughtSignature },
    ].filter(Boolean);
    const candidate = {
      content: { role: "model", parts: parts.length > 0 ? parts : undefined },
      finishReason: reason({ stop: "STOP", "cut-off": "MAX_TOKENS", refusal: "SAFETY" }, completion),
    };
    return { candidates: text === null ? undefined : [candidate], modelVersion, usageMetadata: usage };
  },
  errors: {
    overflow: geminiError(400, "INVALID_ARGUMENT", "The input token count (1048577) exceeds the maximum."),
    quota: exhausted("GenerateRequestsPerDayPerProjectPerModel"),
    "rate-limit": exhausted("GenerateRequestsPerMinutePerProjectPerModel"),
    overloaded: geminiError(503, "UNAVAILABLE", "Overloaded."),
    "bad-key": geminiError(400, "INVALID_ARGUMENT", "The key is wrong.", { reason: "API_KEY_INVALID" }),
    "unknown-model": geminiError(404, "NOT_FOUND", "No such model."),
  },
};

const responses: Wire = {
  messages: (body) =>
    body.input
      .filter(({ type }: Body) => type !== "reasoning")
      .map((item: Body) => ({
        role: item.role ?? (item.type === "function_call" ? "assistant" : "user"),
        text: textOf(item.content ?? item.arguments ?? item.output),
      })),
  usage: (usage) => ({
    input_tokens: usage.inputTokens,
    input_tokens_details: { cached_tokens: usage.cachedTokens, cache_write_tokens: usage.cacheWriteTokens },
    output_tokens: usage.outputTokens,
    output_tokens_details: { reasoning_tokens: usage.reasoningTokens },
  }),
  whole(completion) {
    const { text, thinking, signature, call, model, usage, finish } = completion;
    const summary = [{ type: "summary_text", text: thinking }];
    const output = [
      thinking && { type: "reasoning", id: "rs_1", summary, encrypted_content: signature },
      text && { type: "message", id: "msg_1", role: "assistant", content: [{ type: "output_text", text }] },
      call && { type: "function_call", id: "fc_1", call_id: "c", name: "f", arguments: JSON.stringify(call) },
    ].filter(Boolean);
    const why = reason({ stop: "", "cut-off": "max_output_tokens", refusal: "content_filter" }, completion);
    const status =
      finish === "stop"
        ? { status: "completed" }
        : finish === "aborted"
          ? { status: "cancelled" }
          : { status: "incomplete", incomplete_details: { reason: why } };
    return {
      object: "response",
      model,
      ...status,
      output: text === null ? undefined : output,
      usage,
      error: null,
    };
  },
  events: (completion) =>
    [
      { type: "response.created", response: { status: "in_progress", output: [] } },
      { type: "response.output_text.done", text: completion.text },
      { type: "response.completed", response: responses.whole(completion) },
    ].map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`),
  errors: openai.errors,
};

const bedrock: Wire = {
  messages: (body) => [
    ...(body.system ?? []).flatMap(({ text }: Body) => (text ? { role: "system", text } : [])),
    ...openai.messages(body),
  ],
  usage: (usage) => ({
    inputTokens: usage.inputTokens - usage.cachedTokens - usage.cacheWriteTokens,
    cacheReadInputTokens: usage.cachedTokens,
    cacheWriteInputTokens: usage.cacheWriteTokens,
    outputTokens: usage.outputTokens,
  }),
  whole(completion) {
    const { text, thinking, signature, call, usage } = completion;
    const content = [
      thinking && { reasoningContent: { reasoningText: { text: thinking, signature } } },
      text && { text },
      call && { toolUse: { toolUseId: "c", name: "f", input: call } },
    ].filter(Boolean);
    const stopReason = reason(
      { stop: "end_turn", "cut-off": "max_tokens", refusal: "guardrail_intervened" },
      completion,
    );
    return text === null
      ? { usage }
      : { output: { message: { role: "assistant", content } }, stopReason, usage };
  },
  errors: {
    overflow: [400, { message: "Input is too long for requested model." }],
    quota: [402, { message: "No credit is left." }],
    "rate-limit": [429, { message: "Too many tokens, please wait before trying again." }],
    overloaded: [503, { message: "Overloaded.", error: "ServiceUnavailableException" }],
    "bad-key": [403, { __type: "UnrecognizedClientException", message: "The key is wrong." }],
    "unknown-model": [404, { message: "No such model." }],
  },
};

export const WIRES: Record<ApiName, Wire> = { openai, responses, anthropic, gemini, bedrock };
