import { describe, expect, test } from "vitest";
import { NO_USAGE, type Usage } from "../../src/core/model.js";
import { APIS, assistant, historyAt, open, setup, user } from "./setup.js";

const counting = (...counts: (number | Partial<Usage>)[]) =>
  counts.map((count) => ({
    text: "north",
    usage: typeof count === "number" ? { inputTokens: count } : count,
  }));

describe("usage", () => {
  const usage = { ...NO_USAGE, inputTokens: 1000, cachedTokens: 900, outputTokens: 50, reasoningTokens: 30 };

  test.each([
    ["openai", { prompt_tokens: 1000, prompt_tokens_details: { cached_tokens: 900 }, completion_tokens: 50 }],
    ["anthropic", { input_tokens: 100, cache_read_input_tokens: 900, output_tokens: 50 }],
    ["gemini", { promptTokenCount: 1000, cachedContentTokenCount: 900, candidatesTokenCount: 20 }],
  ])("%s's way of counting is stored in the one shape, and as it came", async (api, raw) => {
    const { ask, calls } = await setup(api, counting(usage), {
      price: { input: 10, output: 20, cacheRead: 1 },
    });
    await ask();
    expect(calls[0]).toMatchObject({ usage, costUsd: 0.0029 });
    expect(JSON.parse(calls[0].rawUsage ?? "")).toMatchObject(raw);
  });

  test.each([
    { prompt_cache_hit_tokens: 900, completion_tokens: 50 },
    { prompt_tokens_details: { cached_tokens: 900 }, completion_tokens: 20, total_tokens: 1050 },
  ])("reads a compatible server's %j", async (counts) => {
    const raw = { prompt_tokens: 1000, completion_tokens_details: { reasoning_tokens: 30 }, ...counts };
    const body = { choices: [{ message: { content: "north" }, finish_reason: "stop" }], usage: raw };
    const { ask, calls } = await setup("local", [{ status: 200, body }]);
    await ask();
    expect(calls[0]).toMatchObject({ usage, costUsd: null });
  });

  test.each(APIS)("%s: none is unknown, not zero", async (api) => {
    const { ask, calls } = await setup(api, [{ text: "north", usage: null }], {
      price: { input: 1, output: 1 },
    });
    await ask();
    expect(calls).toMatchObject([{ usage: null, rawUsage: null, costUsd: null }]);
  });
});

describe("truncation", () => {
  test.each(APIS)("%s: is flagged while the count stays below its peak, with one warning", async (api) => {
    const { ask, calls, warnings } = await setup(api, counting(3000, 4000, 2050, 2100, 4000));
    for (const step of [0, 1, 2, 3, 4]) await ask(historyAt(step));
    expect(calls.map((call) => call.truncated)).toEqual([false, false, true, true, true]);
    expect(warnings).toEqual([expect.stringContaining("dropping")]);
  });

  test("is not seen in repeats, sliding windows, branches or other purposes", async () => {
    const { ask, model, calls } = await setup("ollama", counting(900, 900, 800, 700, 600, 500));
    await ask(historyAt(2));
    await ask(historyAt(2));
    await model.ask({ purpose: "evaluate", messages: historyAt(3) });
    await ask([...historyAt(0), ...historyAt(12).slice(-4)]);
    await ask([...historyAt(2), assistant("left"), user("A wall.")]);
    await ask([...historyAt(2), assistant("right"), user("A much longer wall.")]);
    expect(calls.map((call) => call.truncated)).toEqual(Array(6).fill(false));
  });

  test("is seen across another purpose, in a list that the agent appends to", async () => {
    const { ask, model, calls } = await setup("ollama", counting(900, 50, 800));
    const history = historyAt(0);
    await ask(history);
    await model.ask({ purpose: "reflect", messages: [user("Why?")] });
    history.push(assistant("north"), user("A wall."));
    await ask(history);
    expect(calls.map((call) => call.truncated)).toEqual([false, false, true]);
  });

  test("is seen across a resume, if the prompt can extend the recorded one", async () => {
    const { ask, calls, spec } = await setup("ollama", counting(4000, 2050));
    await ask(historyAt(1));
    const truncated = async (messages) => {
      const resumed = await open(spec, { earlier: calls });
      await resumed.ask(messages);
      return resumed.calls[0].truncated;
    };
    expect(await truncated(historyAt(2))).toBe(true);
    expect(await truncated(historyAt(1))).toBe(false);
    expect(await truncated([...historyAt(0), ...historyAt(12).slice(-2)])).toBe(false);
  });
});

test.each<[string, number[], number, number]>([
  ["stops hitting", [0, 5000, 0, 0, 0, 0], 0, 1],
  ["hits only the system prompt", [0, 5000, 1024, 1024, 1024], 0, 1],
  ["is written and never read", [0, 0, 0, 0, 0], 5000, 1],
  ["misses now and then", [0, 5000, 0, 0, 5000, 0, 0], 0, 0],
  ["is never reported", [0, 0, 0, 0, 0, 0], 0, 0],
])("a cache that %s", async (_, hits, cacheWriteTokens, expected) => {
  const usages = hits.map((cachedTokens, step) => ({
    inputTokens: 5000 + step,
    cachedTokens,
    cacheWriteTokens,
  }));
  const { ask, warnings } = await setup("openai", counting(...usages));
  for (const step of hits.keys()) await ask(historyAt(step));
  expect(warnings).toEqual(Array(expected).fill(expect.stringContaining("cache has stopped hitting")));
});
