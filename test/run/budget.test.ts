import { join } from "node:path";
import Database from "better-sqlite3";
import fc from "fast-check";
import { expect, it } from "vitest";
import { evaluate, merge, resume, show, sweep } from "../../src/index.js";
import { serve } from "../models/setup.js";
import { startFakeProvider } from "../support/fake-provider.js";
import { scratchFolder } from "../support/material.js";
import { reply } from "../support/players.js";

const PRICE = { input: 2, output: 10, cacheRead: 2, cacheWrite: 2 };
const env = { TEXTQUESTS_RETRY_DELAY_MS: "1" };
const costOf = ({ inputTokens, outputTokens }) =>
  (inputTokens * PRICE.input + outputTokens * PRICE.output) / 1e6;
const newDb = () => join(scratchFolder(), "results.db");
const optionsFor = (server, more = {}) => ({
  ...{ db: newDb(), env, name: "r", games: ["sync-01-0"], maxSteps: 30, price: PRICE },
  ...{ model: "openai/toy", baseUrl: server.baseUrlFor("openai") },
  ...more,
});

/** A server that bills each request as `plan` says, and keeps the total. */
async function biller(plan) {
  const bill = { usd: 0, requests: 0, mostAtOnce: 0, atOnce: 0 };
  const server = await serve(async (request) => {
    const { outputTokens, text = reply("Wait") } = plan(bill.requests++, request);
    const usage = { inputTokens: Math.ceil(request.raw.length / 4), outputTokens };
    bill.usd += costOf(usage);
    bill.mostAtOnce = Math.max(bill.mostAtOnce, ++bill.atOnce);
    await new Promise((resolve) => setTimeout(resolve, 20));
    bill.atOnce--;
    return { text, usage };
  });
  return { server, bill };
}

const behaviour = fc.record({
  kind: fc.constantFrom("reply", "reply", "reply", "reply", "empty", "reset", "stream-stops", "overloaded"),
  share: fc.constantFrom(0.01, 0.3, 0.99),
  bytesPerToken: fc.constantFrom(1.2, 4),
});

it("never bills more than the limit, whatever the replies, retries, concurrency and kills", async () => {
  const scenario = fc.record({
    behaviours: fc.array(behaviour, { minLength: 5, maxLength: 30 }),
    kills: fc.array(fc.integer({ min: 1, max: 25 }), { maxLength: 3 }),
    concurrency: fc.integer({ min: 1, max: 12 }),
    cap: fc.constantFrom(300, 2001, 8000),
    maxCostUsd: fc.constantFrom(0.15, 0.3, 0.6),
    provider: fc.constantFrom("openai", "anthropic", "gemini"),
  });
  let killed = 0;
  const property = fc.asyncProperty(scenario, async ({ behaviours, kills, cap, provider, ...limits }) => {
    let [db, billed, requests, life] = [newDb(), 0, 0, new AbortController()];
    const server = await startFakeProvider(async ({ messages }) => {
      if (life.signal.aborted) return { fault: "hang" };
      const { kind, share } = behaviours[requests++ % behaviours.length];
      if (kind === "overloaded") return { fault: kind };
      const bytes = Buffer.byteLength(messages.map(({ text }) => text).join(""));
      const usage = {
        inputTokens: Math.ceil(bytes / behaviours[0].bytesPerToken),
        outputTokens: Math.floor(share * cap),
      };
      billed += costOf(usage);
      if (kills.includes(requests)) {
        // The next process finds the database as it is at this moment, as it would after kill -9.
        const [left, copy] = [new Database(db), newDb()];
        left.prepare("VACUUM INTO ?").run(copy);
        left.close();
        db = copy;
        killed++;
        life.abort();
        return { fault: "hang" };
      }
      if (kind === "reset" || kind === "stream-stops") return { fault: kind };
      return { text: kind === "empty" ? "" : reply("Wait"), usage };
    });
    const model = { model: `${provider}/toy`, baseUrl: server.baseUrlFor(provider), maxOutputTokens: cap };
    await evaluate(optionsFor(server, { ...model, ...limits, db, repeats: 12, signal: life.signal }));
    for (let resumes = 0; resumes <= kills.length; resumes++) {
      life = new AbortController();
      await resume("r", { db, env, concurrency: limits.concurrency, signal: life.signal });
    }
    await server.close();
    expect(billed).toBeLessThanOrEqual(limits.maxCostUsd);
  });
  await fc.assert(property, { seed: 19, numRuns: 25 });
  expect(killed).toBeGreaterThan(5);
});

it("a short first reply does not let 25 long ones through, and most of the limit is used", async () => {
  const { server, bill } = await biller((request) => ({ outputTokens: request === 0 ? 200 : 7999 }));
  const { stopped } = await evaluate(
    optionsFor(server, { repeats: 25, maxCostUsd: 0.6, maxOutputTokens: 8000 }),
  );
  expect([stopped.reason, bill.usd > 0.5 && bill.usd <= 0.6]).toEqual(["budget", true]);
});

it("a limit too small for one uncapped call sends nothing, names the cap, and goes on with one", async () => {
  const { server, bill } = await biller(() => ({ outputTokens: 50 }));
  const options = optionsFor(server, { maxCostUsd: 0.6, maxSteps: 2 });
  expect((await evaluate(options)).stopped.message).toMatch(/too small for one call.*--max-output-tokens/);
  expect(bill.requests).toBe(0);
  expect((await resume("r", { db: options.db, maxOutputTokens: 500 })).stopped).toBeNull();
});

it("a large budget plays at full concurrency from the first call", async () => {
  const waiting = [];
  const server = await serve(
    () =>
      new Promise((answer) => {
        if (waiting.push(answer) === 25) for (const each of waiting) each(reply("Wait"));
      }),
  );
  expect(
    (await evaluate(optionsFor(server, { repeats: 25, maxSteps: 1, maxCostUsd: 300 }))).stopped,
  ).toBeNull();
});

const SMALL = { maxCostUsd: 0.2, maxOutputTokens: 1001, repeats: 4 };

it("the runs of a sweep keep to one limit, though they are resumed one by one", async () => {
  const { server, bill } = await biller(() => ({ outputTokens: 1000 }));
  const options = optionsFor(server, SMALL);
  await sweep(["openai/a", "openai/b"], options);
  await Promise.all(["r-a", "r-b"].map((name) => resume(name, { db: options.db })));
  expect(bill.usd).toSatisfy((usd) => usd > 0.15 && usd <= 0.2);
});

it("shards divide the limit, and the merged run has all of it", async () => {
  const { server, bill } = await biller(() => ({ outputTokens: 1000 }));
  const shards = ["1/2", "2/2"].map((shard) => optionsFor(server, { ...SMALL, shard }));
  await Promise.all(shards.map(evaluate));
  const [{ db }, other] = shards;
  await merge([other.db], { db });
  await resume("r", { db });
  expect(bill.usd).toSatisfy((usd) => usd > 0.15 && usd <= 0.2);
});

it("takes Claude's usual cache rates for a price that has none, and says so", async () => {
  const usage = { inputTokens: 1000, cachedTokens: 900, cacheWriteTokens: 100, outputTokens: 10 };
  const server = await serve([{ text: reply("Wait"), usage }]);
  const said = [];
  const options = optionsFor(server, {
    ...{ model: "anthropic/claude-new", baseUrl: server.url, price: { input: 4, output: 20 }, maxSteps: 1 },
    onWarning: (message) => said.push(message),
  });
  await evaluate(options);
  expect((await show("r", { db: options.db })).episodes[0].costUsd).toBeCloseTo((360 + 500 + 200) / 1e6, 12);
  expect(said).toEqual([expect.stringContaining("$0.4 for cache reads and $5 for cache writes")]);
});
