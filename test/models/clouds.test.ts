// The makers' SDKs against loopback servers, with made-up credentials. vitest.config.ts switches off their
// search for a metadata server.
import { createHash } from "node:crypto";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { NO_USAGE } from "../../src/core/model.js";
import { costOf, withDefaults } from "../../src/models/index.js";
import { optional } from "../../src/models/optional.js";
import { scratchFolder } from "../support/material.js";
import { historyAt, KEY, open, serve, setup } from "./setup.js";

beforeEach(() => {
  for (const name of Object.keys(process.env))
    if (/^(AWS|AZURE|GOOGLE|CLOUD_ML)_/.test(name) && !/METADATA_DISABLED|TOKEN_CREDENTIALS/.test(name))
      vi.stubEnv(name, undefined);
  vi.stubEnv("HOME", scratchFolder());
});
afterEach(() => vi.unstubAllEnvs());

/** Connects with what is in the environment, as the command line does. */
function withEnv(env: Record<string, string>) {
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  return { apiKey: undefined, env: process.env };
}

describe("Azure OpenAI", () => {
  test.each([
    [
      "",
      { api: "chat" },
      "/openai/deployments/mine/chat/completions?api-version=2031-01-01",
      { "api-key": KEY },
    ],
    ["/", {}, "/openai/responses?api-version=2031-01-01", { "api-key": KEY }],
    ["/openai/v1/", {}, "/openai/v1/responses", { authorization: `Bearer ${KEY}` }],
  ])("at the endpoint %j with %j", async (path, settings, url, headers) => {
    const server = await serve(["north"]);
    const options = withEnv({
      AZURE_OPENAI_ENDPOINT: server.url + path,
      AZURE_OPENAI_API_KEY: KEY,
      OPENAI_API_VERSION: "2031-01-01",
    });
    const { ask } = await open(withDefaults({ provider: "azure", name: "mine", ...settings }), options);
    expect((await ask(historyAt(1))).text).toBe("north");
    expect(server.requests).toMatchObject([{ url, headers, messages: historyAt(1) }]);
  });

  test("says what is missing", async () => {
    await expect(open({ provider: "azure", name: "mine" })).rejects.toThrow("AZURE_OPENAI_ENDPOINT");
    await expect(setup("azure", [], {}, withEnv({}))).rejects.toThrow(
      /AZURE_OPENAI_API_KEY, or sign in with Entra ID/,
    );
  });

  test("with no key, signs in with Entra ID", async () => {
    const identity = await tokenServer({
      access_token: "entra-token",
      expires_on: `${2 ** 31}`,
      resource: "https://cognitiveservices.azure.com",
    });
    const options = withEnv({
      AZURE_TOKEN_CREDENTIALS: "ManagedIdentityCredential",
      IDENTITY_ENDPOINT: identity,
      IDENTITY_HEADER: "x",
    });
    const { ask, requests } = await setup("azure", ["north"], {}, options);
    await ask();
    expect(requests[0].headers.authorization).toBe("Bearer entra-token");
    expect(requests[0].headers["api-key"]).toBeUndefined();
  });
});

describe("Bedrock", () => {
  const AWS = {
    AWS_REGION: "eu-west-1",
    AWS_ACCESS_KEY_ID: "AKIDEXAMPLE",
    AWS_SECRET_ACCESS_KEY: "secret-0123",
    AWS_SESSION_TOKEN: "session-0123",
  };
  const name = "eu.anthropic.claude-sonnet-4-6-v1:0";

  test("signs the very bytes that it sends", async () => {
    const settings = { name, reasoningBudget: 2000, params: { top_k: 3, extra_headers: { "x-team": "a" } } };
    const { ask, requests } = await setup("bedrock", ["north"], settings, withEnv(AWS));
    await ask(historyAt(1));
    const [{ headers, raw, body, model, messages }] = requests;
    expect([model, messages]).toEqual([name, historyAt(1)]);
    expect(headers.authorization).toMatch(
      /^AWS4-HMAC-SHA256 Credential=AKIDEXAMPLE\/\d{8}\/eu-west-1\/bedrock\/.*x-team/,
    );
    expect(headers["x-amz-content-sha256"]).toBe(createHash("sha256").update(raw).digest("hex"));
    expect(body).toMatchObject({
      inferenceConfig: { maxTokens: 32_000 },
      additionalModelRequestFields: { thinking: { type: "enabled", budget_tokens: 2000 }, top_k: 3 },
    });
    for (const blocks of [body.system, body.messages.at(-1).content])
      expect(blocks.at(-1)).toEqual({ cachePoint: { type: "default" } });
  });

  test("takes a profile, or an API key", async () => {
    const file = join(scratchFolder(), "credentials");
    writeFileSync(file, "[lab]\naws_access_key_id = AKIDPROFILE\naws_secret_access_key = secret\n");
    const profile = await setup(
      "bedrock",
      ["north"],
      {},
      withEnv({ AWS_REGION: "us-east-1", AWS_PROFILE: "lab", AWS_SHARED_CREDENTIALS_FILE: file }),
    );
    await profile.ask();
    expect(profile.requests[0].headers.authorization).toContain("AKIDPROFILE");
    expect(profile.requests[0].raw).not.toContain("cachePoint");
    const key = await setup("bedrock", ["north"], {}, withEnv({ AWS_BEARER_TOKEN_BEDROCK: KEY }));
    await key.ask();
    expect(key.requests[0].headers.authorization).toBe(`Bearer ${KEY}`);
  });

  test("hides a session token that the server echoes", async () => {
    const headers = { "x-amzn-errortype": "InvalidSignatureException" };
    const { ask, calls } = await setup(
      "bedrock",
      [{ status: 403, headers, body: { message: "It had session-0123" } }],
      {},
      withEnv(AWS),
    );
    await expect(ask()).rejects.toMatchObject({
      name: "RunStopped",
      message: expect.stringContaining("It had [key]"),
    });
    expect(JSON.stringify(calls)).not.toContain("0123");
  });

  test("says what is missing", async () => {
    await expect(setup("bedrock", [], {}, withEnv({}))).rejects.toThrow("Set AWS_REGION");
    await expect(setup("bedrock", [], {}, withEnv({ AWS_REGION: "us-east-1" }))).rejects.toThrow(
      "Cannot sign in to AWS",
    );
  });
});

describe.each([
  [
    "gemini-3-pro",
    "/v1beta1/projects/lab/locations/europe-west4/publishers/google/models/gemini-3-pro:generateContent",
  ],
  [
    "claude-opus-5",
    "/v1/projects/lab/locations/europe-west4/publishers/anthropic/models/claude-opus-5:streamRawPredict",
  ],
])("%s on Vertex AI", (name, url) => {
  const PROJECT = {
    GOOGLE_CLOUD_PROJECT: "lab",
    GOOGLE_CLOUD_LOCATION: "europe-west4",
    GEMINI_API_KEY: "private",
  };

  test("signs in with Application Default Credentials, and prints nothing", async () => {
    const [file, subject] = ["credentials.json", "subject"].map((each) => join(scratchFolder(), each));
    const token_url = await tokenServer({
      access_token: "google-token",
      expires_in: 3600,
      token_type: "Bearer",
    });
    writeFileSync(subject, "me");
    writeFileSync(
      file,
      JSON.stringify({
        type: "external_account",
        audience: "lab",
        subject_token_type: "jwt",
        token_url,
        credential_source: { file: subject },
      }),
    );
    const debug = vi.spyOn(console, "debug");
    const { ask, requests } = await setup(
      "vertex",
      ["north"],
      { name },
      withEnv({ ...PROJECT, GOOGLE_APPLICATION_CREDENTIALS: file }),
    );
    expect((await ask(historyAt(1))).text).toBe("north");
    expect(requests).toMatchObject([
      { url, headers: { authorization: "Bearer google-token" }, messages: historyAt(1) },
    ]);
    expect(JSON.stringify(requests)).not.toContain("private");
    expect(debug).not.toHaveBeenCalled();
  });

  test("takes an access token, and says what is missing", async () => {
    const settings = { name, keyEnv: "TOKEN" };
    await expect(setup("vertex", [], settings, withEnv({ TOKEN: KEY }))).rejects.toThrow(
      "Set GOOGLE_CLOUD_PROJECT",
    );
    const { ask, requests } = await setup("vertex", ["north"], settings, withEnv(PROJECT));
    await ask();
    expect(requests[0].headers.authorization).toBe(`Bearer ${KEY}`);
    await expect(setup("vertex", [], { name }, withEnv({}))).rejects.toThrow(
      "gcloud auth application-default login",
    );
  });
});

test.each([
  [{ provider: "bedrock", name: "amazon.nova-pro-v1:0" }, 0.08],
  [{ provider: "vertex", name: "gemini-2.5-pro" }, 0.125],
  [{ provider: "azure", name: "gpt-5", baseUrl: "https://lab.openai.azure.com" }, 0.125],
])("%j has its cloud's price", (spec, usd) => {
  expect(costOf(spec, { ...NO_USAGE, inputTokens: 100_000 })).toBeCloseTo(usd);
});

test("an SDK that is not installed is named, with the command that installs it", async () => {
  const missing = Object.assign(new Error(), { code: "ERR_MODULE_NOT_FOUND" });
  await expect(optional("@a/b", Promise.reject(missing))).rejects.toThrow("npm install @a/b");
});

async function tokenServer(token: object) {
  const server = createServer((_, response) =>
    response.setHeader("content-type", "application/json").end(JSON.stringify(token)),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${server.address().port}/token`;
}
