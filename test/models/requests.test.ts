import fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { ModelSpec } from "../../src/core/model.js";
import { PROVIDER_NAMES, parseModel } from "../../src/models/index.js";
import { APIS, assistant, historyAt, open, setup, system, user } from "./setup.js";

const EPHEMERAL = { type: "ephemeral" };

test.each(PROVIDER_NAMES)("%s sends the history and reads the reply", async (provider) => {
  const { ask, requests, calls } = await setup(provider, [{ text: "go “north”", thinking: "Hmm." }]);
  expect(await ask(historyAt(2))).toMatchObject({ kind: "text", text: "go “north”" });
  expect(requests).toMatchObject([{ model: "toy", messages: historyAt(2) }]);
  expect(calls).toMatchObject([{ purpose: "act", thinking: "Hmm.", promptChars: 54, truncated: false }]);
});

describe.each(APIS)("%s", (api) => {
  test("keeps the prefix byte for byte across steps and a resume", async () => {
    const { ask, requests, spec } = await setup(api);
    const history = historyAt(1);
    await ask(history);
    await ask([...history, ...historyAt(2).slice(-2)]);
    await (await open(spec)).ask(historyAt(2));
    const [first, second, resumed] = requests.map(({ raw }) => raw);
    expect(second).toContain(/"(messages|contents)":\[.*?"“Room” 0"/.exec(first)?.[0]);
    expect(resumed).toBe(second);
  });

  test("carries any text, and mends lone surrogates both ways", async () => {
    const { ask, requests } = await setup(api, ["a\ud83d"]);
    expect((await ask([user("\udc00 😀 \ud83d")])).text).toBe("a\uFFFD");
    expect(requests[0].messages).toEqual([user("\uFFFD 😀 \uFFFD")]);

    const texts = fc.array(
      fc.string({ unit: "binary" }).map((text) => `"],${text}\\`),
      { minLength: 3 },
    );
    const property = fc.asyncProperty(texts, async ([a, b, ...turns]) => {
      const messages = [system(a), system(b), ...turns.map((text, i) => (i % 2 ? assistant : user)(text))];
      await ask(messages);
      expect(requests.at(-1)?.messages).toEqual(messages);
    });
    await fc.assert(property, { seed: 1, numRuns: 20 });
  });

  test("carries a history of many chunks", async () => {
    const { ask, requests } = await setup(api);
    const messages = [...historyAt(3000), assistant("“".repeat(100_000)), user("Well?")];
    await ask(messages);
    expect(requests[0].messages).toEqual(messages);
  });

  test("sends images and extra headers", async () => {
    const { ask, requests } = await setup(api, ["north"], {
      params: { extra_headers: { "X-Title": "quest" } },
    });
    await ask([{ ...user("A map."), images: [{ mediaType: "image/png", base64: "AAAA" }] }]);
    const { body, headers, raw } = requests[0];
    expect((body.messages?.[0].content ?? body.contents[0].parts)[0]).toEqual(
      {
        openai: { type: "image_url", image_url: { url: "data:image/png;base64,AAAA" } },
        anthropic: { type: "image", source: { type: "base64", media_type: "image/png", data: "AAAA" } },
        gemini: { inlineData: { mimeType: "image/png", data: "AAAA" } },
      }[api],
    );
    expect(headers["x-title"]).toBe("quest");
    expect(raw).not.toContain("quest");
  });
});

const ALL = { temperature: 0, maxOutputTokens: 5000, reasoningEffort: "low" };
const CLAUDE = { max_tokens: 32_000, stream: true, cache_control: EPHEMERAL };
const ROUTER = { plugins: [{ id: "context-compression", enabled: false }] };

test.each<[string, Partial<ModelSpec>, object]>([
  ["openai", {}, { prompt_cache_key: expect.stringMatching(/^\w{32}$/) }],
  [
    "openai",
    { ...ALL, cache: false },
    { temperature: 0, max_completion_tokens: 5000, reasoning_effort: "low" },
  ],
  [
    "openai",
    { params: { prompt_cache_key: null, seed: 1, extra_body: { top_k: 2 } } },
    { seed: 1, top_k: 2 },
  ],
  ["local", ALL, { temperature: 0, max_tokens: 5000, reasoning_effort: "low" }],
  ["local", { params: { stream: true } }, { stream: true, stream_options: { include_usage: true } }],
  ["llamacpp", { reasoningBudget: 64 }, { thinking_budget_tokens: 64 }],
  ["openrouter", { reasoningEffort: "low" }, { ...ROUTER, reasoning: { effort: "low" } }],
  [
    "openrouter",
    { name: "anthropic/claude", reasoningBudget: 2000 },
    { ...ROUTER, reasoning: { max_tokens: 2000 }, cache_control: EPHEMERAL },
  ],
  ["anthropic", {}, CLAUDE],
  ["anthropic", { cache: false, params: { top_k: 2 } }, { max_tokens: 32_000, stream: true, top_k: 2 }],
  [
    "anthropic",
    ALL,
    {
      ...CLAUDE,
      max_tokens: 5000,
      temperature: 0,
      thinking: { type: "adaptive" },
      output_config: { effort: "low" },
    },
  ],
  [
    "anthropic",
    { reasoningBudget: 40_000 },
    { ...CLAUDE, max_tokens: 48_000, thinking: { type: "enabled", budget_tokens: 40_000 } },
  ],
  ["anthropic", { reasoningEffort: "none" }, { ...CLAUDE, thinking: { type: "disabled" } }],
  [
    "gemini",
    ALL,
    { generationConfig: { temperature: 0, maxOutputTokens: 5000, thinkingConfig: { thinkingLevel: "LOW" } } },
  ],
  [
    "gemini",
    {
      reasoningBudget: 0,
      params: { top_p: 0.5, thinkingConfig: { includeThoughts: true }, safety_settings: [] },
    },
    {
      generationConfig: { topP: 0.5, thinkingConfig: { thinkingBudget: 0, includeThoughts: true } },
      safetySettings: [],
    },
  ],
])("%s with %j", async (provider, settings, expected) => {
  const { ask, requests } = await setup(provider, ["north"], settings);
  await ask([user("Hello.")]);
  const { model: _, messages: __, contents: ___, ...fields } = requests[0].body;
  expect(fields).toEqual(expected);
});

test("marks Claude's system prompt with the same lifetime as the history", async () => {
  const { ask, requests } = await setup("anthropic", ["north"], { params: { cache_control: { ttl: "1h" } } });
  await ask([system("a"), system("b"), user("")]);
  const cache_control = { ...EPHEMERAL, ttl: "1h" };
  expect(requests[0].body.system).toEqual([
    { type: "text", text: "a" },
    { type: "text", text: "b", cache_control },
  ]);
  expect(requests[0].body).toMatchObject({ cache_control, messages: [{ content: [{ text: "(blank)" }] }] });
  expect(requests[0].headers["anthropic-version"]).toMatch(/^\d{4}-\d\d-\d\d$/);
});

test("gives each episode a cache key of its own", async () => {
  const { ask, requests, spec } = await setup("xai");
  await ask();
  await (await open(spec, { cacheKey: "zork2" })).ask();
  expect(new Set(requests.map(({ headers }) => headers["x-grok-conv-id"])).size).toBe(2);
});

test.each([
  ["openai", "/v1/chat/completions"],
  ["anthropic", "/v1/"],
  ["gemini", "/v1beta/openai/"],
])("%s takes a base URL that ends in %s", async (provider, path) => {
  const { server, spec } = await setup(provider);
  expect((await (await open({ ...spec, baseUrl: server.url + path })).ask()).text).toBe("north");
});

test.each<[string, Partial<ModelSpec>, string]>([
  ["local", { baseUrl: undefined }, "needs --base-url"],
  ["local", { baseUrl: "localhost:8000" }, "Write the base URL like"],
  ["local", { params: { messages: [] } }, '"messages" is set by textquests'],
  ["local", { params: { extra_headers: { a: "b\nc" } } }, "params.extra_headers.a"],
  ["local", { temperature: Number.NaN }, "temperature"],
  ["local", { timeoutMs: 2 ** 40 }, "a day at most"],
  ["openai", { reasoningBudget: 2000 }, "takes no reasoning budget"],
  ["openrouter", { reasoningBudget: 2000, reasoningEffort: "low" }, "only one"],
  ["gemini", { reasoningBudget: 2000, reasoningEffort: "low" }, "only one"],
  ["gemini", { reasoningEffort: "max" }, 'no reasoning effort "max"'],
  ["anthropic", { reasoningBudget: 100 }, "from 1024"],
  ["anthropic", { reasoningBudget: 2000, maxOutputTokens: 2000 }, "below the output cap"],
])("%s refuses %j", async (provider, settings, message) => {
  const refusal = { name: "InputError", message: expect.stringContaining(message) };
  await expect(setup(provider, ["north"], settings)).rejects.toMatchObject(refusal);
});

test("parseModel splits at the first slash, and lists the providers when it cannot", () => {
  expect(parseModel(" Together/Qwen/Qwen3 ")).toEqual({ provider: "together", name: "Qwen/Qwen3" });
  for (const text of ["gpt-5", "openai/", "", "google/gemini", "constructor/x"]) {
    expect(() => parseModel(text)).toThrow("openai, anthropic, gemini");
  }
});
