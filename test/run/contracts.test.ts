// What the providers' SDKs declare.
import { describe, expect, it } from "vitest";
import { NO_USAGE } from "../../src/core/model.js";
import { costOf } from "../../src/models/index.js";
import { highestCostOf } from "../../src/models/prices.js";
import { forecastRun } from "../../src/run/setup/forecast.js";
import { reply } from "../support/players.js";
import { runAgainst } from "./support.js";

const error = (status, message, more = {}) => ({ status, body: { error: { message, ...more } } });
const PRICE = { input: 4, output: 20 };
const actions = (records) => records()[0].steps.flatMap(({ move }) => move?.action ?? []);

/** It caches at the end of a request and at its breakpoints, and nowhere else. */
function cachingAtBreakpoints() {
  const written = new Set();
  return ({ body, messages }) => {
    const items = body.input ?? body.messages;
    const prefixes = messages.map((_, at) => JSON.stringify(messages.slice(0, at + 1)));
    const tokens = (prefix = "") => Math.ceil(prefix.length / 4);
    const [inputTokens, cachedTokens] = [prefixes.at(-1), prefixes.findLast((each) => written.has(each))].map(
      tokens,
    );
    prefixes.forEach((prefix, at) => {
      const marked = JSON.stringify(items[at]).includes("prompt_cache_breakpoint");
      expect(marked && messages[at].role === "assistant").toBe(false);
      if (marked || at === prefixes.length - 1) written.add(prefix);
    });
    const usage = {
      inputTokens,
      cachedTokens,
      cacheWriteTokens: inputTokens - cachedTokens,
      outputTokens: 100,
    };
    return { text: reply("wait"), usage, model: "gpt-5.6-sol" };
  };
}

it.each([
  ["openai", { name: "gpt-5.6", api: "responses" }],
  ["openai", { name: "gpt-6-sol", api: "chat" }],
  ["azure", { name: "prod" }],
])("%s %j gets breakpoints, and caches as forecast", async (provider, model) => {
  const { play, episodes, run, requests } = await runAgainst(cachingAtBreakpoints(), {
    ...{ provider, model: { ...model, price: PRICE }, maxSteps: 40 },
    ...{ agent: "react", options: { keep: "action", window: "all" } },
  });
  await play();
  const share = ({ usage }) => usage.cachedTokens / usage.inputTokens;
  expect(share(episodes()[0])).toBeGreaterThan(share(forecastRun(run.settings, 0)) - 0.06);
  expect(requests[0].body.prompt_cache_key).toMatch(/^\w{32}$/);
});

it("earlier models get no breakpoint", async () => {
  const { play, requests } = await runAgainst([reply("wait")], {
    model: { name: "gpt-5.5" },
    agent: "react",
  });
  await play();
  expect(requests.map(({ raw }) => raw).join()).not.toContain("breakpoint");
});

it("sends OpenAI's phase back, across a resume too", async () => {
  const content = [{ type: "output_text", text: reply("wait") }];
  const phased = {
    status: 200,
    body: { status: "completed", output: [{ type: "message", phase: "final_answer", content }] },
  };
  const { play, requests } = await runAgainst([phased, { fault: "quota" }, phased], {
    model: { api: "responses" },
  });
  await play();
  await play();
  expect(requests[2].raw).toBe(requests[1].raw);
  const replies = requests.at(-1).body.input.filter(({ role }) => role === "assistant");
  expect(replies.map(({ phase }) => phase)).toEqual(["final_answer", "final_answer"]);
});

it("records and prices each request of a continued Gemini reply, and plays the whole", async () => {
  const part = (text, finishReason, promptTokenCount) => ({
    status: 200,
    body: {
      candidates: [{ content: { parts: [{ text }] }, finishReason, continuationToken: "bW9yZQ==" }],
      usageMetadata: { promptTokenCount, candidatesTokenCount: 10 },
    },
  });
  const whole = reply("north");
  const price = { input: 1, output: 0, longContext: { above: 200_000, input: 2, output: 0 } };
  const { play, records, requests } = await runAgainst(
    [
      part(whole.slice(0, 9), "CONTINUATION", 120_000),
      { status: 500 },
      part(whole.slice(9), "STOP", 130_000),
      part(whole, "STOP", 120_100),
    ],
    { provider: "gemini", model: { price }, maxSteps: 2 },
  );
  await play();
  expect(records()[0].calls.map(({ outcome, costUsd, truncated }) => [outcome, costUsd, truncated])).toEqual([
    ["partial", 0.12, false],
    ["fault", null, false],
    ["text", 0.13, false],
    ["text", 0.1201, false],
  ]);
  expect(requests.map(({ body }) => body.continuationToken)).toEqual([
    undefined,
    "bW9yZQ==",
    "bW9yZQ==",
    undefined,
  ]);
  expect(actions(records)).toEqual(["north", "north"]);
});

it.each([
  ["high", 32_000],
  ["xhigh", 64_000],
  ["max", 64_000],
])("Claude at effort %s gets a cap of %i", async (reasoningEffort, cap) => {
  const { play, requests } = await runAgainst([reply("wait")], {
    provider: "anthropic",
    model: { reasoningEffort },
  });
  await play();
  expect(requests[0].body.max_tokens).toBe(cap);
});

it.each([
  ["anthropic", {}, "schema_enforcement_failed", "malformed"],
  ["bedrock", {}, "malformed_tool_use", "malformed"],
  ["gemini", {}, "MALFORMED_RESPONSE", "malformed"],
  ["openai", { api: "responses" }, "reasoning_deadline_exceeded", "cut-off"],
])("%s %j never plays a reply that ends in %s", async (provider, model, finish, outcome) => {
  const { play, records } = await runAgainst([{ text: reply("south"), finish }, reply("north")], {
    provider,
    model,
    maxSteps: 1,
  });
  await play();
  expect([records()[0].calls[0].outcome, actions(records)]).toEqual([outcome, ["north"]]);
});

it.each([200, 403])("a misalignment_policy_violation with status %i is a refusal", async (status) => {
  const violation = error(status, "Stopped.", { code: "misalignment_policy_violation" });
  const { play, episodes } = await runAgainst([reply("wait"), violation], { model: { api: "responses" } });
  await play();
  expect(episodes()[0].ending).toBe("refusal");
});

it.each([
  [
    "deepseek",
    ({ body }) =>
      body.tool_choice !== "auto" ||
      body.messages.some((each) => each.tool_calls && each.reasoning_content === undefined),
  ],
  ["local", ({ body }) => body.tool_choice !== "auto"],
  ["azure", ({ api }) => api !== "responses"],
])("--format tool plays on %s", async (provider, rejects) => {
  const respond = (request) =>
    rejects(request)
      ? error(400, "Thinking mode does not support this tool_choice")
      : { text: "", call: { action: "wait" } };
  const { play, records } = await runAgainst(respond, { provider, format: "tool" });
  expect([await play(), actions(records)]).toEqual([null, ["wait", "wait", "wait"]]);
});

it.each([
  [
    "anthropic",
    { reasoningBudget: 2000 },
    '"thinking.type.enabled" is not supported for this model.',
    "--reasoning-budget",
  ],
  ["anthropic", { temperature: 0.5 }, "`temperature` is deprecated for this model.", "--temperature"],
  ["gemini", { params: { top_k: 900 } }, "The topK value is out of range.", "--param top_k"],
  [
    "local",
    { reasoningEffort: "hihg" },
    "reasoning_effort: Input should be low or high",
    "--reasoning-effort",
  ],
])(
  "%s's rejection of %j stops the run at once, and names the flag",
  async (provider, model, message, flag) => {
    const { play, requests } = await runAgainst([error(400, message)], { provider, model, repeats: 5 });
    expect((await play(1)).message).toContain(`Check ${flag}, and`);
    expect(requests).toHaveLength(1);
  },
);

describe("service tiers", () => {
  const usage = { ...NO_USAGE, inputTokens: 100_000 };
  const gpt = { provider: "openai", name: "gpt-5" };

  it("the table's price is that of the tier in the reply, or is unknown", () => {
    const at = new Date("2026-12-01");
    expect([null, "flex", "priority", "scale"].map((tier) => costOf(gpt, usage, at, tier))).toEqual([
      0.125,
      0.0625,
      0.25,
      null,
    ]);
    expect(
      costOf({ provider: "anthropic", name: "claude-opus-5", params: { speed: "fast" } }, usage),
    ).toBeNull();
    expect(
      costOf({ provider: "gemini", name: "gemini-2.5-pro", params: { service_tier: "flex" } }, usage),
    ).toBeNull();
    expect(highestCostOf(gpt, 100_000, 0)).toBe(0.25);
  });

  it.each([
    [{}, "default", 0.4],
    [{}, "priority", null],
    [{ service_tier: "fast" }, "priority", 0.4],
    [{ service_tier: "flex" }, "default", null],
  ])("a user's price for %j, answered at %s, gives %s", async (params, service_tier, costUsd) => {
    const choices = [{ message: { content: reply("wait") }, finish_reason: "stop" }];
    const body = { choices, service_tier, usage: { prompt_tokens: 100_000 } };
    const { play, episodes } = await runAgainst([{ status: 200, body }], {
      model: { params, price: PRICE },
      maxSteps: 1,
    });
    await play();
    expect(episodes()[0].costUsd).toBe(costUsd);
  });
});
