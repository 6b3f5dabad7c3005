// The three wire formats, as the fake provider reads and writes them.
import type { Usage } from "../../src/core/model.js";

export type ApiName = "openai" | "anthropic" | "gemini";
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

const textOf = (content: string | { text?: string }[]) =>
  typeof content === "string" ? content : content.map((part) => part.text ?? "").join("");
const halves = (text: string) => [text.slice(0, text.length >> 1), text.slice(text.length >> 1)];
const reason = (names: Record<Finish, string>, { finish }: Completion) => names[finish as Finish] ?? finish;

const openaiError = (type: string, code: string, message: string) => ({ error: { message, type, code } });
const OPENAI_FINISHES = { stop: "stop", "cut-off": "length", refusal: "content_filter" };

const openai: Wire = {
  messages: (body) => body.messages.map(({ role, content }: Body) => ({ role, text: textOf(content) })),
  usage: (usage) => ({
    prompt_tokens: usage.inputTokens,
    completion_tokens: usage.outputTokens,
    total_tokens: usage.inputTokens + usage.outputTokens,
    prompt_tokens_details: { cached_tokens: usage.cachedTokens, cache_write_tokens: usage.cacheWriteTokens },
    completion_tokens_details: { reasoning_tokens: usage.reasoningTokens },
  }),
  whole(completion) {
    const { text, thinking, usage } = completion;
    const message = { role: "assistant", content: text || null, reasoning_content: thinking };
    const choice = { index: 0, message, finish_reason: reason(OPENAI_FINISHES, completion) };
    return { id: "chatcmpl-fake", object: "chat.completion", choices: text === null ? [] : [choice], usage };
  },
  events(completion) {
    const { text, thinking, usage } = completion;
    const deltas = [
      ...halves(thinking ?? "").map((reasoning_content) => ({ reasoning_content })),
      ...halves(text ?? "").map((content) => ({ content })),
    ];
    const last = { index: 0, delta: {}, finish_reason: reason(OPENAI_FINISHES, completion) };
    const chunks = [
      ...deltas.map((delta) => ({ choices: [{ index: 0, delta, finish_reason: null }] })),
      { choices: text === null ? [] : [last], usage },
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
    content: completion.text ? [{ type: "text", text: completion.text }] : [],
    stop_reason: reason(ANTHROPIC_FINISHES, completion),
    usage: completion.usage,
  }),
  events(completion) {
    const usage = completion.usage as Body;
    const blocks = Object.entries({ thinking: completion.thinking, text: completion.text }).filter(
      ([, s]) => s,
    );
    const message = { ...anthropic.whole({ text: null, finish: "stop" }), stop_reason: null };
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
        { type: "content_block_stop", index },
      ]),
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
    const { text, thinking, usage } = completion;
    const parts = [{ text: thinking, thought: true }, { text }].filter((part) => part.text);
    const candidate = {
      content: { role: "model", parts: parts.length > 0 ? parts : undefined },
      finishReason: reason({ stop: "STOP", "cut-off": "MAX_TOKENS", refusal: "SAFETY" }, completion),
    };
    return { candidates: text === null ? undefined : [candidate], usageMetadata: usage };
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

export const WIRES: Record<ApiName, Wire> = { openai, anthropic, gemini };
