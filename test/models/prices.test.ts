import { calcPrice, findProvider } from "@pydantic/genai-prices";
import { expect, test } from "vitest";
import { type ModelSpec, NO_USAGE } from "../../src/core/model.js";
import { cacheWrites, costOf, parseModel } from "../../src/models/index.js";

const AT = new Date("2026-12-01T12:00:00Z");
const USAGE = {
  ...NO_USAGE,
  inputTokens: 10_000,
  cachedTokens: 9000,
  cacheWriteTokens: 500,
  outputTokens: 100,
};
const spec = (model: string, settings: Partial<ModelSpec> = {}) => ({ ...parseModel(model), ...settings });
const microdollars = (model: string, settings = {}, usage = USAGE, at = AT) => {
  const cost = costOf(spec(model, settings), usage, at);
  return cost === null ? null : Math.round(cost * 1e6);
};

test.each<[string, Partial<ModelSpec>, number | null]>([
  ["openai/gpt-5", {}, 1000 * 1.25 + 9000 * 0.125 + 100 * 10],
  ["anthropic/claude-sonnet-4-5", {}, 500 * 3 + 9000 * 0.3 + 500 * 3.75 + 100 * 15],
  ["anthropic/claude-sonnet-4-5", { params: { cache_control: { ttl: "1h" } } }, 1500 + 2700 + 500 * 6 + 1500],
  ["openai/gpt-5", { baseUrl: "https://api.openai.com/v1/" }, 3375],
  ["local/grok-4", { baseUrl: "https://api.x.ai/v1" }, 11_250],
  ["openai/no-such-model", {}, null],
  ["openai/gpt-5", { baseUrl: "http://127.0.0.1:4000/v1" }, null],
  ["openai/gpt-5", { baseUrl: "https://api.openai.com.example/v1" }, null],
  ["vllm/gpt-5", {}, null],
  ["local/gpt-5", {}, null],
  ["openai/gpt-5", { price: { input: 0, output: 0 } }, 0],
  ["vllm/toy", { price: { input: 2, output: 8 } }, 20_800],
  ["vllm/toy", { price: { input: 2, output: 8, cacheRead: 1, cacheWrite: 4 } }, 1000 + 9000 + 2000 + 800],
])("%s with %j costs %s millionths", (model, settings, expected) => {
  expect(microdollars(model, settings)).toBe(expected);
});

test("rates follow the prompt's size, the time of day and the service tier", () => {
  expect(microdollars("gemini/gemini-2.5-pro", {}, { ...NO_USAGE, inputTokens: 100_000 })).toBe(125_000);
  expect(microdollars("gemini/gemini-2.5-pro", {}, { ...NO_USAGE, inputTokens: 300_000 })).toBe(750_000);
  expect(microdollars("deepseek/deepseek-chat")).toBe(1010);
  expect(microdollars("deepseek/deepseek-chat", {}, USAGE, new Date("2026-12-01T20:00:00Z"))).toBe(505);
  const flex = microdollars("openai/gpt-5.6", { params: { service_tier: "flex" } });
  expect(flex).toBe(Number(microdollars("openai/gpt-5.6")) / 2);
});

test("counts that contradict each other still get a price", () => {
  expect(microdollars("openai/gpt-5", {}, { ...USAGE, inputTokens: 1000 })).toBe(1125);
});

test.each([
  ["openai", "openai"],
  ["anthropic", "anthropic"],
  ["gemini", "google"],
  ["xai", "x-ai"],
  ["together", "together"],
  ["deepseek", "deepseek"],
  ["openrouter", "openrouter"],
])("every model that %s lists costs what the price table says", (provider, providerId) => {
  const counts = {
    input_tokens: 10_000,
    cache_read_tokens: 9000,
    cache_write_tokens: 500,
    output_tokens: 100,
  };
  const names = findProvider({ providerId })?.models.map(({ id }) => id) ?? [];
  expect(names.length).toBeGreaterThan(0);
  expect(names.map((name) => costOf({ provider, name }, USAGE, AT))).toEqual(
    names.map((name) => calcPrice(counts, name, { providerId, timestamp: AT })?.total_price ?? null),
  );
});

test.each<[string, Partial<ModelSpec>, boolean]>([
  ["anthropic/any", {}, true],
  ["anthropic/any", { cache: false }, false],
  ["openrouter/anthropic/any", {}, true],
  ["openai/gpt-5", {}, false],
  ["openai/gpt-5.6", {}, true],
  ["gemini/gemini-2.5-pro", {}, false],
  ["vllm/toy", { price: { input: 1, output: 1, cacheWrite: 2 } }, true],
])("%s with %j bills new input as a cache write: %s", (model, settings, expected) => {
  expect(cacheWrites(spec(model, settings))).toBe(expected);
});
