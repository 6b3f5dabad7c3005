import { onTestFinished } from "vitest";
import type { Call, Message, ModelSpec } from "../../src/core/model.js";
import { type ConnectOptions, connect, type SessionOptions } from "../../src/models/index.js";
import { type FakeResponse, type Respond, startFakeProvider } from "../support/fake-provider.js";

export const APIS = ["openai", "anthropic", "gemini"] as const;
/** Each API, and each way of reading it. */
export const WAYS: [string, Partial<ModelSpec>][] = [
  ...APIS.map((api): [string, object] => [api, {}]),
  ["openai", { params: { stream: true } }],
  ["openai", { api: "responses" }],
  ["openai", { api: "responses", params: { stream: true } }],
  ["bedrock", {}],
];
/** With a key given outright, these keep the clouds' SDKs from looking for anything. */
export const CLOUD_ENV = { AWS_REGION: "us-east-1", GOOGLE_CLOUD_PROJECT: "lab" };
export const KEY = "k3y/of+the-test.0123456789";
export const QUICK = { firstDelayMs: 1, maxDelayMs: 4, patienceMs: 60_000 };

export const system = (text: string): Message => ({ role: "system", text });
export const user = (text: string): Message => ({ role: "user", text });
export const assistant = (text: string): Message => ({ role: "assistant", text });

/** The history of a game at a step. */
export const historyAt = (step: number) => [
  system("Play well."),
  user("West of a house."),
  ...Array.from({ length: step }, (_, i) => [assistant(`move ${i}`), user(`“Room” ${i}`)]).flat(),
];

/** A server that gives these responses in turn, and then the last for ever. */
export async function serve(script: FakeResponse[] | Respond) {
  let next = 0;
  const server = await startFakeProvider(
    Array.isArray(script) ? () => script[Math.min(next++, script.length - 1)] as FakeResponse : script,
  );
  onTestFinished(server.close);
  return server;
}

/** A session that records its calls and warnings. */
export async function open(spec: ModelSpec, options: ConnectOptions & Partial<SessionOptions> = {}) {
  const connection = await connect(spec, { apiKey: KEY, env: CLOUD_ENV, retry: QUICK, ...options });
  onTestFinished(connection.close);
  const calls: Call[] = [];
  const warnings: string[] = [];
  const model = connection.session({
    cacheKey: "zork1",
    signal: new AbortController().signal,
    onCall: (call) => calls.push(call),
    onWarning: (warning) => warnings.push(warning),
    ...options,
  });
  const ask = (messages = historyAt(0)) => model.ask({ messages, purpose: "act" });
  return { connection, model, ask, calls, warnings };
}

export async function setup(
  provider: string,
  script: FakeResponse[] | Respond = ["north"],
  settings: Partial<ModelSpec> = {},
  options: Parameters<typeof open>[1] = {},
) {
  const server = await serve(script);
  const spec = { provider, name: "toy", baseUrl: server.baseUrlFor(provider), ...settings };
  return { server, spec, requests: server.requests, ...(await open(spec, options)) };
}
