import { expect, it } from "vitest";
import { sha256 } from "../../src/core/files.js";
import { loadGame } from "../../src/environments/catalog.js";
import { forecastRun } from "../../src/run/setup/forecast.js";
import { runAgainst } from "./support.js";

const LOOK_BACK = 20;

/**
 * Bills as Anthropic describes: a prefix is stored only at a mark, found only from a mark at most 20 blocks on,
 * and not before the request that wrote it has been answered.
 */
function claude(answer) {
  const stored = new Set();
  return async (request) => {
    const { body } = request;
    const blocks = [...body.system, ...body.messages.flatMap(({ content }) => content)];
    const prefixes = [];
    for (const { text } of blocks) {
      const { hash = "", tokens = 0 } = prefixes.at(-1) ?? {};
      prefixes.push({ hash: sha256(hash + text), tokens: tokens + Math.ceil(text.length / 4) });
    }
    const marks = blocks.flatMap((block, at) =>
      block.cache_control || (body.cache_control && at === blocks.length - 1) ? at : [],
    );
    const found = prefixes.findLast(
      ({ hash }, at) => stored.has(hash) && marks.some((mark) => at <= mark && mark - at < LOOK_BACK),
    );
    const cachedTokens = found?.tokens ?? 0;
    await new Promise((resolve) => setTimeout(resolve, 1));
    for (const mark of marks) stored.add(prefixes[mark].hash);
    const cacheWriteTokens = prefixes[marks.at(-1)].tokens - cachedTokens;
    return {
      text: answer(request),
      usage: { inputTokens: prefixes.at(-1).tokens, cachedTokens, cacheWriteTokens, outputTokens: 100 },
    };
  };
}

const solution = loadGame("saltmarsh").solution();

function answer({ messages }) {
  const step = Number([...messages.at(-1).text.matchAll(/^Step (\d+)\./gm)].at(-1)[1]);
  const notes = "The marsh is wide. ".repeat(60);
  return JSON.stringify({
    explanation: "It is next. ".repeat(29),
    action: solution[step],
    rating: 4,
    lesson: "Go on.",
    summary: notes,
    places: notes,
  });
}

it.each([
  ["full-history", {}, 0.9],
  ["react", { window: "5" }, 0.45],
  ["react", { window: "all", keep: "reasoning", reminder: "true" }, 0.85],
  ["react", { window: "3000tokens" }, 0.8],
  ["reflexion", { window: "all" }, 0.9],
  ["compact", { budget: "5000" }, 0.8],
  ["journal", {}, 0.8],
  ["lats", { window: "10", iterations: "1" }, 0.7],
])(
  "Claude's cache hits for %s with %j, and the forecastRun covers the bill",
  async (agent, options, share) => {
    const price = { input: 3, output: 15, cacheRead: 0.3, cacheWrite: 3.75 };
    const { play, episodes, run } = await runAgainst(claude(answer), {
      provider: "anthropic",
      model: { price },
      agent,
      options,
      maxSteps: agent === "lats" ? 20 : 50,
    });
    expect(await play()).toBeNull();
    const [{ usage, costUsd, calls }] = episodes();
    const expected = forecastRun(run.settings, 0);
    expect(usage.cachedTokens / usage.inputTokens).toBeGreaterThan(share);
    // Whatever is written is read again, about once at the least.
    expect(usage.cacheWriteTokens).toBeLessThan(usage.cachedTokens / 4);
    expect(calls).toBeLessThanOrEqual(expected.calls + 1);
    expect(costUsd / calls / (expected.costUsd / expected.calls)).toBeCloseTo(1, 0.3);
  },
);
