import { afterEach, describe, expect, test, vi } from "vitest";
import type { ModelSpec } from "../../src/core/model.js";
import { findKey } from "../../src/models/keys.js";
import { APIS, KEY, setup } from "./setup.js";

afterEach(() => vi.unstubAllEnvs());

const KEY_HEADERS = {
  openai: { authorization: `Bearer ${KEY}` },
  anthropic: { "x-api-key": KEY },
  gemini: { "x-goog-api-key": KEY },
};

describe.each(APIS)("%s", (api) => {
  test("sends nothing from the environment to a custom base URL", async () => {
    const elsewhere = await setup(api);
    for (const name of [
      ...["OPENAI_API_KEY", "OPENAI_ADMIN_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID"],
      ...["ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "GEMINI_API_KEY", "GOOGLE_CLOUD_PROJECT"],
    ]) {
      vi.stubEnv(name, "private-0123");
    }
    for (const sdk of ["OPENAI", "ANTHROPIC"]) vi.stubEnv(`${sdk}_CUSTOM_HEADERS`, "x-team: private-0123");
    for (const sdk of ["OPENAI", "ANTHROPIC", "GOOGLE_GEMINI"])
      vi.stubEnv(`${sdk}_BASE_URL`, elsewhere.server.url);
    vi.stubEnv("GOOGLE_GENAI_USE_VERTEXAI", "true");

    const { ask, requests } = await setup(api, ["north"], {}, { apiKey: undefined, env: process.env });
    await ask();
    expect(JSON.stringify(requests[0])).not.toMatch(/private|authorization|api-key/);
    expect(elsewhere.requests).toEqual([]);
  });

  test("sends the key that keyEnv names", async () => {
    const options = { apiKey: undefined, env: { MINE: `${KEY}\n` } };
    const { ask, requests } = await setup(api, ["north"], { keyEnv: "MINE" }, options);
    await ask();
    expect(requests[0].headers).toMatchObject(KEY_HEADERS[api]);
  });

  test("lets no echo of the key out", async () => {
    const usage = { prompt_tokens: 1, note: KEY };
    const { ask, calls, warnings } = await setup(api, [
      { status: 500, body: { error: { message: `Bad ${KEY} or ${encodeURIComponent(KEY)}` }, usage } },
      { status: 500, body: `${"x".repeat(572)} ${KEY}` },
      { status: 200, body: `${KEY} is no JSON` },
      { text: "north", finish: `aborted ${KEY}` },
      { text: `say ${KEY}`, thinking: KEY },
      { status: 401, body: { error: { message: `Wrong key ${KEY}, that is k3y****6789` } } },
    ]);
    const reply = await ask();
    const stopped = await ask().catch((error) => error);
    expect(reply.text).toBe("say [key]");
    expect(stopped.message).toContain("Wrong key [key], that is [key]");
    expect(JSON.stringify([calls, warnings, stopped.stack, stopped.cause])).not.toContain("k3y");
  });
});

test("a key that is a plain word is hidden in errors but left in the model's moves", async () => {
  const script = [{ status: 500, body: "Wrong key x for max" }, "x lamp"];
  const { ask, calls } = await setup("local", script, {}, { apiKey: "x" });
  expect((await ask()).text).toBe("x lamp");
  expect(calls[0].text).toBe("HTTP 500: Wrong key [key] for max");
});

describe("findKey", () => {
  const env = { OPENAI_API_KEY: "a", GOOGLE_API_KEY: "b", XAI_API_KEY: " ", BROKEN: "c\nd" };
  const find = (provider: string, settings = {}) =>
    findKey({ provider, name: "toy", ...settings }, undefined, env);

  test("reads a provider's variable for its own host only", () => {
    expect(find("openai")).toBe("a");
    expect(find("gemini")).toBe("b");
    expect(find("openai", { baseUrl: "https://api.openai.com/v1/" })).toBe("a");
    expect(find("openai", { baseUrl: "http://api.openai.com/v1" })).toBeNull();
    expect(find("openai", { baseUrl: "https://api.openai.com.example/v1" })).toBeNull();
    expect(find("vllm")).toBeNull();
  });

  test("names the variable to set, unless the name may be a key", () => {
    expect(() => find("xai")).toThrow("Set XAI_API_KEY");
    expect(() => find("openai", { keyEnv: "MINE" })).toThrow("Set MINE");
    expect(() => find("openai", { keyEnv: "a1b2c3" })).toThrow("Set the variable that --api-key-env names");
    expect(() => find("openai", { keyEnv: "BROKEN" })).toThrow("line break");
  });
});

test.each<Partial<ModelSpec>>([
  { baseUrl: "http://me:hunter2@127.0.0.1/v1" },
  { baseUrl: "http://127.0.0.1/v1?key=hunter2" },
  { baseUrl: `http://127.0.0.1/${encodeURIComponent(KEY)}/v1` },
  { params: { extra_headers: { Authorization: "hunter2" } } },
  { params: { extra_headers: { "Helicone-Auth": "hunter2" } } },
  { params: { extra_body: { api_key: "hunter2" } } },
  { params: { user: [`is ${KEY}`] } },
  { params: { user: "sk-hunter2hunter2hunter2hunter2" } },
  { keyEnv: "sk-hunter2" },
])("refuses to store %j, without quoting it", async (settings) => {
  const error = await setup("openai", ["north"], settings).catch((thrown) => thrown);
  expect(error).toMatchObject({
    name: "InputError",
    message: expect.stringContaining("seems to hold a key"),
  });
  expect(error.message).not.toMatch(/hunter2|k3y/);
});

test("takes settings that only sound like keys", async () => {
  const params = { prompt_cache_key: "task-1", eos_token: "</s>", max_tokens: 5 };
  const { ask, requests } = await setup("openai", ["north"], { params });
  await ask();
  expect(requests[0].body).toMatchObject(params);
});
