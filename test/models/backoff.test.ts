import { getEventListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test, vi } from "vitest";
import { RunStopped } from "../../src/core/errors.js";
import { Backoff } from "../../src/models/session/backoff.js";
import { Endpoint } from "../../src/models/session/endpoint.js";
import type { FakeResponse } from "../support/fake-provider.js";
import { APIS, open, QUICK, setup, user } from "./setup.js";

const fail = (error: Error) => () => {
  throw error;
};

describe("waiting", () => {
  const retryInfo = { error: { code: 429, details: [{ retryDelay: "0.12s" }] } };
  test.each<[string, FakeResponse]>([
    ["openai", { fault: "rate-limit", headers: { "retry-after-ms": "120", "retry-after": "999" } }],
    ["anthropic", { fault: "rate-limit", headers: { "retry-after": "0.12" } }],
    ["gemini", { status: 429, body: retryInfo }],
  ])("obeys %s's hint, even past the longest delay", async (api, response) => {
    const { ask, calls } = await setup(api, [response, "north"]);
    await ask();
    expect(calls[1].startedAt - calls[0].startedAt).toBeGreaterThanOrEqual(119);
  });

  test("stops at once when the hint is longer than its patience", async () => {
    const headers = { "retry-after": new Date(Date.now() + 3_600_000).toUTCString() };
    const { ask, calls } = await setup("openai", [{ fault: "rate-limit", headers }]);
    await expect(ask()).rejects.toThrow(/asks for a wait of 3[56]\d\d s/);
    expect(calls).toHaveLength(1);
  });

  test("holds back other models on the endpoint, and no other endpoint", async () => {
    const stop = new AbortController();
    const limit: FakeResponse = { fault: "rate-limit", headers: { "retry-after": "30" } };
    const first = await setup("openai", [limit, "north"], {}, { signal: stop.signal });
    const second = await open({ ...first.spec, name: "other" }, { signal: stop.signal });
    const waiting = [first.ask()];
    await vi.waitFor(() => expect(first.calls).toHaveLength(1), 20_000);
    waiting.push(second.ask());
    expect((await (await setup("openai")).ask()).text).toBe("north");
    await sleep(30);

    stop.abort("enough");
    expect(await Promise.allSettled(waiting)).toMatchObject([{ reason: "enough" }, { reason: "enough" }]);
    expect(first.requests).toHaveLength(1);
    expect(getEventListeners(stop.signal, "abort")).toEqual([]);
  });

  test("doubles the pause once a round, however many requests fail in it", async () => {
    const endpoint = Endpoint.join("rounds");
    const fault = { kind: "retry", text: "", cause: "error", hintMs: 0 } as const;
    const requests = Array.from({ length: 25 }, () => new Backoff(endpoint, QUICK));
    const { signal } = new AbortController();
    for (const round of [1, 2]) {
      for (const request of requests) await request.wait(signal);
      for (const request of requests) request.failed(fault);
      expect(endpoint.rounds).toBe(round);
    }
    requests[0].answered();
    expect(endpoint.rounds).toBe(0);
    endpoint.leave();
  });
});

describe("patience", () => {
  const brief = { retry: { ...QUICK, patienceMs: 100 } };

  test.each<FakeResponse>([{ status: 500 }, { fault: "no-choices" }, { fault: "rate-limit" }])(
    "runs out for %j",
    async (fault) => {
      const { ask, calls } = await setup("openai", [fault], {}, brief);
      await expect(ask()).rejects.toMatchObject({ name: "RunStopped", reason: "provider" });
      expect(calls.length).toBeGreaterThan(1);
    },
  );

  test("counts an outage from the first failure of any game", async () => {
    const { ask, spec } = await setup("openai", [{ status: 500 }], {}, brief);
    await expect(ask()).rejects.toThrow("failing for 0.1 s");
    const late = await open(spec, brief);
    await expect(late.ask()).rejects.toThrow("failing for 0.1 s");
    expect(late.calls).toHaveLength(1);
  });

  test("is not needed to give up on one request that always fails while others succeed", async () => {
    const respond = ({ messages }) => (messages[0].text === "poison" ? { status: 500 } : "north");
    const { ask } = await setup("openai", respond);
    let stopped: unknown;
    ask([user("poison")]).catch((error) => {
      stopped = error;
    });
    while (!stopped) await ask();
    expect(stopped).toMatchObject({
      name: "EpisodeStopped",
      message: expect.stringContaining("others were answered"),
    });
  });

  test("outlasts a run of bad luck, where other requests fail and recover too", async () => {
    let [unlucky, other] = [20, 0];
    const respond = ({ messages }) => {
      const fails = messages[0].text === "unlucky" ? unlucky-- > 0 : other++ % 2 === 0;
      return fails ? { status: 500 } : "north";
    };
    const { ask } = await setup(
      "openai",
      respond,
      {},
      { retry: { ...QUICK, maxDelayMs: 30, firstDelayMs: 2 } },
    );
    let result: unknown;
    ask([user("unlucky")])
      .then(({ text }) => text, String)
      .then((outcome) => {
        result = outcome;
      });
    while (!result) await ask();
    expect(result).toBe("north");
  });

  test("is set by the environment", async () => {
    const env = { TEXTQUESTS_RETRY_DELAY_MS: "1", TEXTQUESTS_RETRY_PATIENCE_MS: "30" };
    const { ask, spec } = await setup("openai", [{ status: 500 }], {}, { env, retry: undefined });
    await expect(ask()).rejects.toThrow("failing for 0.03 s");
    const bad = { env: { TEXTQUESTS_RETRY_DELAY_MS: "1s" }, retry: undefined };
    await expect(open(spec, bad)).rejects.toThrow("TEXTQUESTS_RETRY_DELAY_MS must be");
  });
});

describe("hooks", () => {
  test("beforeCall runs before every attempt and can stop the next", async () => {
    const spent = new RunStopped("budget", "spent");
    const beforeCall = vi.fn(fail(spent)).mockImplementationOnce(() => undefined as never);
    const { ask, requests } = await setup("openai", [{ status: 500 }, "north"], {}, { beforeCall });
    await expect(ask()).rejects.toBe(spent);
    expect(requests).toHaveLength(1);
  });

  test.each<FakeResponse>(["north", { status: 500 }])(
    "what onCall throws after %j is not retried",
    async (first) => {
      const full = new Error("disk full");
      const { ask, requests } = await setup("openai", [first, "north"], {}, { onCall: fail(full) });
      await expect(ask()).rejects.toBe(full);
      expect(requests).toHaveLength(1);
    },
  );
});

test.each(APIS)("%s: an abort ends the call in flight, records it and leaves no listener", async (api) => {
  const stop = new AbortController();
  const { ask, calls, requests } = await setup(
    api,
    ["north", { fault: "hang" }],
    {},
    { signal: stop.signal },
  );
  await ask();
  expect(getEventListeners(stop.signal, "abort")).toEqual([]);
  const asking = ask();
  await vi.waitFor(() => expect(requests).toHaveLength(2), 20_000);
  const reason = new RunStopped("interrupted", "Ctrl-C");
  stop.abort(reason);
  await expect(asking).rejects.toBe(reason);
  await expect(ask()).rejects.toBe(reason);
  expect(calls.map((call) => call.outcome)).toEqual(["text", "fault"]);
  expect(getEventListeners(stop.signal, "abort")).toEqual([]);
});

test("a closed connection is not retried", async () => {
  const { ask, connection, calls } = await setup("openai");
  await connection.close();
  await expect(ask()).rejects.toBeInstanceOf(RunStopped);
  expect(calls).toHaveLength(1);
});
