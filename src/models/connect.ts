import { InputError } from "../core/errors.js";
import type { Model, ModelSpec } from "../core/model.js";
import { Endpoint, type RetryPolicy, retryPolicy } from "./backoff.js";
import { findKey, refuseKeys, scrubber } from "./keys.js";
import { baseUrlOf, providerOf } from "./providers.js";
import { type Link, Session, type SessionOptions } from "./session.js";
import { checkSpec, headerParams } from "./settings.js";

export interface ConnectOptions {
  /** Used in place of any key in the environment. */
  apiKey?: string;
  /** Defaults to `process.env`. */
  env?: NodeJS.ProcessEnv;
  retry?: Partial<RetryPolicy>;
}

export interface Connection {
  /** One for each episode. */
  session(options: SessionOptions): Model;
  /** Frees the sockets. */
  close(): Promise<void>;
}

/** An SDK is slow to load, and most commands need none. */
const APIS = {
  openai: () => import("./openai.js"),
  anthropic: () => import("./anthropic.js"),
  gemini: () => import("./gemini.js"),
};

/** Refuses settings that the provider's protocol has no place for. It needs neither a key nor an address. */
export async function checkRequest(spec: ModelSpec): Promise<void> {
  const { createApi } = await APIS[providerOf(spec).api]();
  createApi(spec, baseUrlOf(spec) ?? "");
}

/** Checks the settings and finds the key. It sends nothing. */
export async function connect(spec: ModelSpec, options: ConnectOptions = {}): Promise<Connection> {
  const { env = process.env } = options;
  const provider = providerOf(spec);
  checkSpec(spec);
  const baseUrl = baseUrlOf(spec);
  if (!baseUrl)
    throw new InputError(`${spec.provider}/${spec.name} needs --base-url, the address of its server.`);
  const key = findKey(spec, options.apiKey, env);
  refuseKeys(spec, [key, ...provider.keyEnvs.map((name) => env[name])]);
  const policy = retryPolicy(env, options.retry);

  const [{ createApi }, { Transport }] = await Promise.all([APIS[provider.api](), import("./transport.js")]);
  const api = createApi(spec, baseUrl);
  const link: Link = {
    spec,
    api,
    transport: new Transport(baseUrl),
    endpoint: Endpoint.join(`${spec.provider} ${baseUrl}`),
    policy,
    scrub: scrubber(key),
    headers: (cacheKey) => ({ ...headerParams(spec), ...api.headers(key, cacheKey) }),
  };
  let closing: Promise<void> | undefined;
  return {
    session: (sessionOptions) => new Session(link, sessionOptions),
    close() {
      closing ??= link.transport.close().finally(() => link.endpoint.leave());
      return closing;
    },
  };
}
