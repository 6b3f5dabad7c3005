import { expect, test } from "vitest";
import { setup, user } from "./setup.js";

const error = (status: number, message: string, more = {}) => ({
  status,
  body: { error: { message, ...more } },
});
const chat = (message: object, finish_reason = "stop", more = {}) => ({
  status: 200,
  body: { choices: [{ message, finish_reason, ...more }], usage: { prompt_tokens: 9, completion_tokens: 7 } },
});

/** A refusal or a full cache is doubted at first, so the server says it until it is believed. */
async function resultOf(response, settings = {}, provider = "local") {
  const { ask } = await setup(provider, [...Array(6).fill(response), "at last"], settings);
  return ask().then(
    (reply) => (reply.text === "at last" ? { kind: "retry", text: "" } : reply),
    ({ name, message }) => ({ kind: name === "EpisodeStopped" ? "episode" : "run", text: message }),
  );
}

test.each([
  ["context-limit", error(400, "Your input exceeds the context window of this model.")],
  ["context-limit", error(400, "Input tokens exceed the configured limit of 272000 tokens.")],
  ["context-limit", error(400, "Please reduce the length of the messages or completion.")],
  [
    "context-limit",
    error(400, "Input length (9001 tokens) exceeds the maximum allowed length (8192 tokens)."),
  ],
  ["context-limit", error(400, "max_tokens must be at least 1, got -4.")],
  ["context-limit", error(500, "Context size has been exceeded.")],
  ["context-limit", error(500, "the input length exceeds the context length")],
  ["context-limit", error(400, "invalid params, context window exceeds limit")],
  [
    "context-limit",
    error(400, "Prompt contains 40000 tokens, too large for model with 32768 maximum context length"),
  ],
  [
    "context-limit",
    error(413, "Request body too large. Max size: 8000 tokens.", { code: "tokens_limit_reached" }),
  ],
  [
    "context-limit",
    { status: 400, body: { detail: "The prompt has 9032 tokens, but the model takes at most 8192" } },
  ],
  ["context-limit", { status: 200, body: { object: "error", message: "The prompt is too long: 9000" } }],
  [
    "context-limit",
    error(400, "Provider returned error", { metadata: { raw: '{"message":"Input is too long"}' } }),
  ],
  ["context-limit", chat({ content: '{"action":"no' }, "model_length")],
  ["context-limit", chat({ content: "" }, "stop", { native_finish_reason: "model_context_window_exceeded" })],
  ["refusal", error(500, "Output blocked by content filtering policy")],
  ["refusal", error(429, "Your request was rejected for safety reasons.")],
  ["refusal", error(451, "The content was blocked by our safety policy")],
  [
    "refusal",
    error(400, "Input data may contain inappropriate content.", { code: "data_inspection_failed" }),
  ],
  ["refusal", chat({ content: "" }, "guardrail_intervened")],
  ["refusal", chat({ content: "" }, "content_filter: PROHIBITED_CONTENT")],
  ["cut-off", chat({ content: '{"action":"north"}' }, "max_tokens")],
  ["text", chat({ content: "north" }, "eos_token")],
  ["text", chat({ content: "north" }, "")],
  ["text", error(500, "error parsing tool call: raw='north'")],
  ["retry", chat({ content: "north" }, "error")],
  ["retry", chat({ content: "north" }, "abort")],
  ["retry", error(400, "Too many tokens, please wait before trying again.")],
  ["retry", error(429, "Allocated quota exceeded", { code: "insufficient_quota" })],
  ["retry", error(500, "context deadline exceeded")],
  ["run", error(429, "Your account is suspended due to insufficient balance")],
  ["run", error(403, "Your team has used all available credits")],
  ["run", error(400, "max_tokens is too large: 99999. This model supports at most 16384 completion tokens")],
  ["episode", error(400, "Something new")],
  [
    "episode",
    { status: 422, body: { detail: [{ msg: "Bad role", input: "My credit balance is too long" }] } },
  ],
])("%s for %j", async (kind, response) => {
  expect((await resultOf(response)).kind).toBe(kind);
});

test.each([
  [
    "local",
    "violence",
    error(400, "No", {
      code: "content_filter",
      innererror: { content_filter_result: { hate: { filtered: false }, violence: { filtered: true } } },
    }),
  ],
  [
    "local",
    "self_harm",
    chat({}, "content_filter", { content_filter_results: { self_harm: { filtered: true } } }),
  ],
  [
    "local",
    "harassment, violence",
    error(403, "Your input was flagged", { metadata: { reasons: ["harassment", "violence"] } }),
  ],
  [
    "local",
    "SAFETY_CHECK_TYPE_BIO",
    error(403, `Content violates usage guidelines. ${"x".repeat(700)} SAFETY_CHECK_TYPE_BIO`),
  ],
  [
    "anthropic",
    "cyber",
    {
      status: 200,
      body: { content: [], stop_reason: "refusal", stop_details: { type: "refusal", category: "cyber" } },
    },
  ],
  [
    "gemini",
    "HARM_CATEGORY_X",
    {
      status: 200,
      body: {
        candidates: [
          {
            finishReason: "SAFETY",
            safetyRatings: [{ category: "HARM_CATEGORY_X", blocked: true }, { category: "Y" }],
          },
        ],
      },
    },
  ],
])("%s's refusal keeps its category, %s", async (provider, category, response) => {
  expect(await resultOf(response, {}, provider)).toMatchObject({
    kind: "refusal",
    text: expect.stringContaining(`Category: ${category}.`),
  });
});

test.each([
  ["window (is )?shut", error(503, "The WINDOW is shut")],
  ["full (9 of 8)", error(400, "It is full (9 of 8)")],
  ["^no room$", error(429, "No room")],
  ["kv_full", chat({ content: "nor" }, "kv_full")],
])("--overflow-pattern %s declares a wording", async (overflowPattern, response) => {
  expect((await resultOf(response)).kind).not.toBe("context-limit");
  expect((await resultOf(response, { overflowPattern })).kind).toBe("context-limit");
});

test.each(["(", "", ".*", "x|"])("--overflow-pattern %j is refused", async (overflowPattern) => {
  await expect(setup("local", [], { overflowPattern })).rejects.toThrow("--overflow-pattern");
});

test.each([
  [2000, 30_000, "maximum context length is 32,000 tokens. You requested 30,000 output tokens", "episode"],
  [2000, 260_000, "Your request exceeded model token limit: 262144 (requested: 262210)", "episode"],
  [31_000, 1024, "maximum context length is 32000 tokens. You requested 1024 output tokens", "context-limit"],
  [4000, 4096, "request (4100 tokens) is larger than the context size (4096 tokens)", "context-limit"],
  [2000, 32_000, "prompt is too long: 200001 tokens > 200000", "context-limit"],
])("with a prompt of %i and a cap of %i, %j is %s", async (inputTokens, maxOutputTokens, message, kind) => {
  const { ask } = await setup("local", [{ text: "north", usage: { inputTokens } }, error(400, message)], {
    maxOutputTokens,
  });
  await ask([user("a")]);
  const result = await ask([user("ab")]).catch((stop) => ({
    kind: /Lower --max-output-tokens/.test(stop.message) && "episode",
  }));
  expect(result.kind).toBe(kind);
});

test("a reply that fills the cap was cut off, whatever the server calls it", async () => {
  expect((await resultOf(chat({ content: "north" }), { maxOutputTokens: 7 })).kind).toBe("cut-off");
});

const call = (args) => ({
  tool_calls: [{ function: { name: "f", arguments: args } }, { function: { arguments: "later" } }],
});

test.each([
  [chat(call('{"action":"north"}'), "tool_calls"), '{"action":"north"}'],
  [chat(call({ action: "north" }), "tool_calls"), '{"action":"north"}'],
  [chat({ content: "south", ...call("{}") }), "{}\nsouth"],
  [chat({ content: null, reasoning: 'So: {"action":"north"}' }), '<think>So: {"action":"north"}'],
  [
    chat({
      content: [
        { type: "thinking", thinking: [{ text: "Hm" }] },
        { type: "text", text: "north" },
      ],
    }),
    "north",
  ],
  [error(400, "Failed", { code: "tool_use_failed", failed_generation: "out of credit" }), "out of credit"],
])("a model's slip, %j, reaches the agent as text", async (response, text) => {
  expect(await resultOf(response)).toMatchObject({ kind: "text", text });
});

test.each([
  [{ cost: 0.5 }, 0.5],
  [{ cost: 0 }, 0],
  [{ cost: 0.25, is_byok: true, cost_details: { upstream_inference_cost: 0.5 } }, 0.75],
  [{ cost: 0.25, is_byok: false, cost_details: { upstream_inference_cost: 0.25 } }, 0.25],
  [{ cost_in_usd_ticks: 5e9 }, 0.5],
  [{ cost: -1 }, 2],
])("the cost for usage with %j is %d", async (stated, costUsd) => {
  const body = { choices: [{ message: { content: "north" } }], usage: { prompt_tokens: 1e6, ...stated } };
  const { ask, calls } = await setup("local", [{ status: 200, body }], { price: { input: 2, output: 2 } });
  await ask();
  expect(calls[0].costUsd).toBe(costUsd);
});
