import { InputError } from "../core/errors.js";
import type { Call, ModelSpec, Prompt } from "../core/model.js";
import type { Api } from "./api.js";
import { findKey, refuseKeys, scrubber } from "./keys.js";
import { type ApiName, apiOf, baseUrlOf, providerOf } from "./providers.js";
import type { Link } from "./session/attempt.js";
import { type RetryPolicy, retryPolicy } from "./session/backoff.js";
import { Endpoint } from "./session/endpoint.js";
import { Session, type SessionOptions } from "./session/session.js";
import { checkSpec } from "./settings.js";

export interface ConnectOptions {
  /** Overrides any key in the environment. */
  apiKey?: string;
  env?: NodeJS.ProcessEnv;
  retry?: Partial<RetryPolicy>;
}

export interface Connection {
  /** One for each episode. */
  session(options: SessionOptions): Session;
  /** How many concurrent requests the server can hold. Infinite until it has overflowed. */
  capacity(): number;
  close(): Promise<void>;
}

/** Loaded on demand, because SDKs are slow to load. */
const APIS: Record<ApiName, () => Promise<{ api: unknown }>> = {
  chat: () => import("./apis/chat.js"),
  responses: () => import("./apis/responses.js"),
  anthropic: () => import("./apis/anthropic.js"),
  gemini: () => import("./apis/gemini.js"),
  bedrock: () => import("./apis/bedrock.js"),
};

const loadApi = async (spec: ModelSpec): Promise<Api> => (await APIS[apiOf(spec)]()).api as Api;

const ANY_PROMPT: Prompt = { messages: [{ role: "user", text: "" }], purpose: "act" };

/** Throws for settings that the API does not support. Needs no key. */
export async function requestBody(spec: ModelSpec, prompt = ANY_PROMPT, latest?: Call): Promise<object> {
  const context = {
    cacheKey: "(one for each episode)",
    servedModel: latest?.servedModel,
    phase: latest?.phase,
  };
  return (await loadApi(spec)).requestBody(spec, prompt, context);
}

/** Checks the settings and finds the credentials, without calling the model. */
export async function connect(spec: ModelSpec, options: ConnectOptions = {}): Promise<Connection> {
  const { env = process.env } = options;
  const { keyEnvs, cloud } = providerOf(spec);
  checkSpec(spec);
  const baseUrl = baseUrlOf(spec);
  if (!baseUrl && (!cloud || cloud === "azure")) {
    const variable = cloud ? " or AZURE_OPENAI_ENDPOINT" : "";
    throw new InputError(
      `${spec.provider}/${spec.name} needs --base-url${variable}, the address of its server.`,
    );
  }
  const key = findKey(spec, options.apiKey, env);
  refuseKeys(spec, [key, ...keyEnvs.map((name) => env[name])]);
  const policy = retryPolicy(env, options.retry);
  await requestBody(spec);

  const [api, { createTransport }] = await Promise.all([loadApi(spec), import("./session/transport.js")]);
  const { fetch, close } = createTransport(baseUrl);
  const send = await api.connect(spec, { baseUrl, key, env, fetch });
  const endpoint = Endpoint.join(`${spec.provider} ${baseUrl}`);
  const seen = { longestPrompt: 0, longestReply: 0, onlyOffersTools: false };
  const link: Link = { spec, api, send, endpoint, policy, seen, scrub: scrubber(key) };
  let closing: Promise<void> | undefined;
  return {
    session: (sessionOptions) => new Session(link, sessionOptions),
    capacity: () => endpoint.capacity,
    close() {
      closing ??= close().finally(() => endpoint.leave());
      return closing;
    },
  };
}
