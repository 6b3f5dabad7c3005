import { describe, expect, test } from "vitest";
import type { FakeResponse } from "../support/fake-provider.js";
import { QUICK, serve, setup, WAYS } from "./setup.js";

const error = (status: number, message: string, more = {}) => ({
  status,
  body: { error: { message, ...more } },
});

describe.each(WAYS)("%s %j", (api, settings) => {
  test.each<[string, FakeResponse]>([
    ["no choices", { fault: "no-choices" }],
    ["an error in a 200", { fault: "error-in-200" }],
    ["an interrupted reply", { text: "sou", finish: "aborted" }],
    ["a blank 200", { status: 200 }],
    ["a null 200", { status: 200, body: "null" }],
    ["a web page", { status: 200, body: "<html>Sign in</html>" }],
    ["a rate limit", { fault: "rate-limit", headers: { "retry-after-ms": "5" } }],
    ["a 500", { status: 500 }],
    ["a 408", { status: 408 }],
    ["overload", { fault: "overloaded" }],
    ["a reset socket", { fault: "reset" }],
    ["a stream that stops", { fault: "stream-stops" }],
  ])("retries %s and records every attempt", async (_, fault) => {
    const { ask, calls, requests, warnings } = await setup(api, [fault, fault, "north"], settings);
    expect(await ask()).toMatchObject({ kind: "text", text: "north" });
    expect(calls.map((call) => call.outcome)).toEqual(["fault", "fault", "text"]);
    expect(requests.map((request) => request.raw)).toEqual(Array(3).fill(requests[0]?.raw));
    expect(warnings).toEqual([expect.stringContaining("Backing off")]);
  });

  test.each<[string, FakeResponse, RegExp]>([
    ["spent quota", { fault: "quota" }, /Add credit/],
    ["a wrong key", { fault: "bad-key" }, /The key is wrong\. Check the key/],
    ["a bare 401", { status: 401 }, /HTTP 401.*Check the key/],
    ["an unknown model", { fault: "unknown-model" }, /No such model\. Check the model's name/],
    [
      "a rejected setting",
      error(400, "No temperature", { code: "unsupported_value" }),
      /No temperature.*settings/,
    ],
  ])("stops the run at once for %s", async (_, fault, message) => {
    const { ask, calls } = await setup(api, [fault, "north"], settings);
    await expect(ask()).rejects.toMatchObject({
      reason: "provider",
      message: expect.stringMatching(message),
    });
    expect(calls.map((call) => call.outcome)).toEqual(["fault"]);
    expect((await ask()).text).toBe("north");
  });

  test.each<[string, FakeResponse, RegExp]>([
    ["a rejected request", error(400, "Not this one"), /Not this one.*settings.*--overflow-pattern/],
    ["a flat error body", { status: 422, body: { message: "Bad field" } }, /HTTP 422: Bad field/],
    ["a listed error body", { status: 400, body: [{ error: { message: "Bad field" } }] }, /400: Bad field/],
    ["a firewall's page", { status: 403, body: "<h1>Blocked</h1>" }, /HTTP 403: <h1>Blocked/],
  ])("stops only its own episode for %s", async (_, fault, message) => {
    const { ask, calls } = await setup(api, [fault, "north"], settings);
    await expect(ask()).rejects.toMatchObject({
      name: "EpisodeStopped",
      message: expect.stringMatching(message),
    });
    expect(calls.map((call) => call.outcome)).toEqual(["fault"]);
  });

  test.each<FakeResponse>([{ fault: "empty" }, " \n"])(
    "retries %j twice, then takes it for the model's reply",
    async (empty) => {
      const { ask, calls } = await setup(api, [empty, empty, "north", empty], settings);
      expect((await ask()).text).toBe("north");
      expect(await ask()).toMatchObject({ kind: "text", text: "" });
      expect(calls.map((call) => call.outcome)).toEqual(["fault", "fault", "text", "fault", "fault", "text"]);
    },
  );

  test.each<[string, FakeResponse]>([
    [settings.api ? "cut-off" : "text", { text: "north", finish: "some_new_reason" }],
    ["context-limit", { fault: "overflow" }],
    ["cut-off", { fault: "cut-off" }],
    ["cut-off", { text: "", thinking: "It used the whole cap.", finish: "cut-off" }],
  ])("answers %s for %j, with no retry", async (kind, response) => {
    const { ask, calls } = await setup(api, [response, "north"], settings);
    const reply = await ask();
    expect(reply.kind).toBe(kind);
    expect(calls).toMatchObject([{ outcome: kind, text: reply.text }]);
  });

  test("draws again when a filter stops a reply, but takes the model's own refusal at once", async () => {
    const filtered = { fault: "refusal" } as const;
    const { ask, calls } = await setup(api, [filtered, "north", filtered], settings);
    const kinds = [(await ask()).kind, (await ask()).kind];
    expect([kinds, calls.map(({ outcome }) => outcome)]).toEqual(
      api === "anthropic"
        ? [
            ["refusal", "text"],
            ["refusal", "text"],
          ]
        : [
            ["text", "refusal"],
            ["fault", "text", "fault", "fault", "refusal"],
          ],
    );
  });

  test("bills an empty reply", async () => {
    const empty = { text: "", usage: { inputTokens: 1000 } };
    const { ask, calls } = await setup(api, [empty, "north"], {
      ...settings,
      price: { input: 2, output: 8 },
    });
    await ask();
    expect(calls[0]).toMatchObject({ outcome: "fault", usage: { inputTokens: 1000 }, costUsd: 0.002 });
  });

  test("gives up on a call at its time limit, and retries", async () => {
    const { ask, calls } = await setup(api, [{ fault: "hang" }, "north"], { ...settings, timeoutMs: 150 });
    expect((await ask()).text).toBe("north");
    expect(calls[0]).toMatchObject({
      text: "No response: timed out after 0.15 s",
      usage: null,
      costUsd: null,
    });
  });

  test("follows no redirect", async () => {
    const elsewhere = await serve(["north"]);
    const location = `${elsewhere.url}/v1/chat/completions`;
    const { ask } = await setup(api, [{ status: 307, headers: { location } }], settings);
    await expect(ask()).rejects.toThrow(`a redirect to ${location}`);
    expect(elsewhere.requests).toEqual([]);
  });
});

test.each<[string, string, FakeResponse]>([
  [
    "vllm",
    "context-limit",
    { status: 400, body: { object: "error", message: "maximum context length is 8" } },
  ],
  ["llamacpp", "context-limit", error(400, "Too long", { type: "exceed_context_size_error" })],
  ["openrouter", "context-limit", error(200, "The maximum context length is 8", { code: 400 })],
  ["anthropic", "context-limit", { text: "nor", finish: "model_context_window_exceeded" }],
  ["openai", "refusal", error(400, "No", { code: "invalid_prompt" })],
  [
    "openai",
    "refusal",
    { status: 200, body: { choices: [{ message: { refusal: "No" }, finish_reason: "stop" }] } },
  ],
  ["openrouter", "refusal", error(403, "Your input was flagged")],
  ["gemini", "refusal", { status: 200, body: { promptFeedback: { blockReason: "OTHER" } } }],
  ["gemini", "refusal", { text: "", finish: "RECITATION" }],
  ["together", "text", { text: "north", finish: "eos" }],
  ["local", "text", { status: 200, body: '{"choices":[{"message":{"content":[{"text":"north"}]}}]}' }],
  ["openai", "episode", error(429, "Request too large for toy", { code: "rate_limit_exceeded" })],
  ["anthropic", "stop", error(429, "No", { details: { error_code: "enforced_spend_limit_reached" } })],
  ["anthropic", "stop", error(400, "Your credit balance is too low")],
  ["anthropic", "episode", error(413, "Too big", { type: "request_too_large" })],
  ["llamacpp", "stop", error(500, "image input is not supported")],
  ["openrouter", "stop", error(402, "No credit")],
  ["openrouter", "stop", error(200, "No credit", { code: 402 })],
  ["openai", "stop", error(200, "No", { code: "invalid_api_key" })],
  ["openrouter", "retry", { ...error(402, "Too much in flight"), headers: { "retry-after": "0.01" } }],
  [
    "openrouter",
    "retry",
    { status: 200, body: { choices: [{ message: { content: "n" }, error: { code: 502 } }] } },
  ],
  ["deepseek", "retry", { text: "nor", finish: "insufficient_system_resource" }],
  ["openai", "retry", error(429, "Too many tokens a minute for this maximum context length")],
])("%s: %s for %j", async (provider, expected, response) => {
  const { ask, calls } = await setup(provider, [
    ...Array(expected === "refusal" ? 6 : 1).fill(response),
    "north",
  ]);
  const result = await ask().then(
    (reply) => (calls.length > 1 && reply.kind === "text" ? "retry" : reply.kind),
    (stopped) => (stopped.reason === "provider" ? "stop" : stopped.name === "EpisodeStopped" && "episode"),
  );
  expect(result).toBe(expected);
});

test("keeps the input that a broken stream had already billed", async () => {
  const { ask, calls } = await setup("anthropic", [{ fault: "stream-stops" }, "north"]);
  await ask();
  expect(calls[0]?.usage).toMatchObject({ inputTokens: calls[1]?.usage?.inputTokens, outputTokens: 1 });
});

test("keeps usage that comes with an error", async () => {
  const { ask, calls } = await setup("openai", [
    { status: 502, body: { usage: { prompt_tokens: 7 } } },
    "north",
  ]);
  await ask();
  expect(calls[0]?.usage?.inputTokens).toBe(7);
});

test("says that nothing is listening", async () => {
  const { ask, server } = await setup("vllm", ["north"], {}, { retry: { ...QUICK, patienceMs: 20 } });
  await server.close();
  await expect(ask()).rejects.toThrow(/vllm\/toy: No response: .*ECONNREFUSED.*Resume when/);
});

test("makes one short line of a server's error page", async () => {
  const { ask, calls } = await setup("openai", [{ status: 502, body: "\x1b[2J<p>\n".repeat(9999) }, "north"]);
  await ask();
  expect(calls[0]?.text).toMatch(/^HTTP 502: \P{Cc}{500,600}$/u);
});
