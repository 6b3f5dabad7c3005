import { InputError } from "../core/errors.js";
import type { ModelSpec } from "../core/model.js";

export type ApiName = "chat" | "responses" | "anthropic" | "gemini" | "bedrock";

interface Provider {
  api: ApiName;
  baseUrl?: string;
  /** Environment variables for the key, in order. Empty if no key is needed. */
  keyEnvs: readonly string[];
  /** A cloud's id in the price table. Its address depends on the account, so credentials go to any base URL given. */
  cloud?: string;
}

const PROVIDERS: Readonly<Record<string, Provider>> = {
  openai: { api: "chat", baseUrl: "https://api.openai.com/v1", keyEnvs: ["OPENAI_API_KEY"] },
  anthropic: { api: "anthropic", baseUrl: "https://api.anthropic.com", keyEnvs: ["ANTHROPIC_API_KEY"] },
  gemini: {
    api: "gemini",
    baseUrl: "https://generativelanguage.googleapis.com",
    keyEnvs: ["GEMINI_API_KEY", "GOOGLE_API_KEY"],
  },
  azure: { api: "chat", keyEnvs: ["AZURE_OPENAI_API_KEY"], cloud: "azure" },
  bedrock: { api: "bedrock", keyEnvs: ["AWS_BEARER_TOKEN_BEDROCK"], cloud: "aws" },
  vertex: { api: "gemini", keyEnvs: [], cloud: "google" },
  openrouter: { api: "chat", baseUrl: "https://openrouter.ai/api/v1", keyEnvs: ["OPENROUTER_API_KEY"] },
  xai: { api: "chat", baseUrl: "https://api.x.ai/v1", keyEnvs: ["XAI_API_KEY"] },
  together: { api: "chat", baseUrl: "https://api.together.xyz/v1", keyEnvs: ["TOGETHER_API_KEY"] },
  deepseek: { api: "chat", baseUrl: "https://api.deepseek.com/v1", keyEnvs: ["DEEPSEEK_API_KEY"] },
  vllm: { api: "chat", baseUrl: "http://127.0.0.1:8000/v1", keyEnvs: [] },
  ollama: { api: "chat", baseUrl: "http://127.0.0.1:11434/v1", keyEnvs: [] },
  llamacpp: { api: "chat", baseUrl: "http://127.0.0.1:8080/v1", keyEnvs: [] },
  local: { api: "chat", keyEnvs: [] },
};

export const PROVIDER_NAMES: readonly string[] = Object.keys(PROVIDERS);

export function providerOf({ provider }: ModelSpec): Provider {
  if (PROVIDER_NAMES.includes(provider)) return PROVIDERS[provider] as Provider;
  throw new InputError(
    `There is no provider "${provider}". Use one of ${PROVIDER_NAMES.join(", ")}. ` +
      "For any other server with an OpenAI-compatible API, use local/NAME with --base-url.",
  );
}

/** The name may contain slashes. */
export function parseModel(text: string): ModelSpec {
  const [, provider, name] = /^([^/]+)\/(.+)$/.exec(text.trim()) ?? [];
  if (!provider || !name) {
    throw new InputError(
      `Write the model "${text}" as PROVIDER/NAME, such as openai/gpt-5. ` +
        `The providers are ${PROVIDER_NAMES.join(", ")}.`,
    );
  }
  const spec = { provider: provider.trim().toLowerCase(), name: name.trim() };
  providerOf(spec);
  return spec;
}

export const isClaude = ({ provider, name }: ModelSpec): boolean =>
  provider === "anthropic" || /claude|^anthropic\//i.test(name);

export const isOpenAis = ({ provider }: ModelSpec): boolean => provider === "openai" || provider === "azure";

export function apiOf(spec: ModelSpec): ApiName {
  return spec.api ?? (spec.provider === "vertex" && isClaude(spec) ? "anthropic" : providerOf(spec).api);
}

/** The SDKs append these paths, but users often paste URLs that include them. */
const ADDED_BY_SDK: Partial<Record<ApiName, RegExp>> = {
  chat: /\/(chat\/completions|responses)$/,
  anthropic: /\/v1$/,
  gemini: /\/v1(beta1?(\/openai)?)?$/,
};

export function baseUrlOf(spec: ModelSpec): string | undefined {
  const { api, baseUrl } = providerOf(spec);
  const given = spec.baseUrl?.trim().replace(/\/+$/, "");
  return given?.replace(ADDED_BY_SDK[api] ?? "", "") ?? baseUrl;
}

export function isOwnHost(spec: ModelSpec): boolean {
  const usual = providerOf(spec).baseUrl;
  return !spec.baseUrl || (!!usual && URL.parse(spec.baseUrl)?.origin === new URL(usual).origin);
}

/** These models cache nothing unless the request asks. */
export function cachesOnRequest(spec: ModelSpec): boolean {
  if (spec.provider === "bedrock" && /amazon\.nova/.test(spec.name)) return true;
  return ["anthropic", "openrouter", "vertex", "bedrock"].includes(spec.provider) && isClaude(spec);
}

/** GPT-5.6 and later cache only up to a breakpoint, and charge for writes. `served` is the name in a response. */
export function cachesAtBreakpoints(spec: ModelSpec, served?: string | null): boolean {
  const [, major, minor = 0] = /\bgpt-?(\d)(?:[.-](\d)(?!\d))?(?!\d)/i.exec(`${served} ${spec.name}`) ?? [];
  return (isOpenAis(spec) || spec.provider === "openrouter") && Number(`${major}.${minor}`) >= 5.6;
}

export const takesCacheKey = ({ provider, cache, revision }: ModelSpec): boolean =>
  cache !== false && (provider === "openai" || (provider === "azure" && revision !== undefined));

export const isDeepSeek = ({ provider, name }: ModelSpec): boolean => /deepseek/i.test(`${provider} ${name}`);
