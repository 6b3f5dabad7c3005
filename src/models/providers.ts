import { InputError } from "../core/errors.js";
import type { ModelSpec } from "../core/model.js";

export interface Provider {
  api: "openai" | "anthropic" | "gemini";
  /** Absent where there is no usual address. */
  baseUrl?: string;
  /** The variables that usually hold the key, in order. None for a server that needs no key. */
  keyEnvs: readonly string[];
}

const PROVIDERS: Readonly<Record<string, Provider>> = {
  openai: { api: "openai", baseUrl: "https://api.openai.com/v1", keyEnvs: ["OPENAI_API_KEY"] },
  anthropic: { api: "anthropic", baseUrl: "https://api.anthropic.com", keyEnvs: ["ANTHROPIC_API_KEY"] },
  gemini: {
    api: "gemini",
    baseUrl: "https://generativelanguage.googleapis.com",
    keyEnvs: ["GEMINI_API_KEY", "GOOGLE_API_KEY"],
  },
  openrouter: { api: "openai", baseUrl: "https://openrouter.ai/api/v1", keyEnvs: ["OPENROUTER_API_KEY"] },
  xai: { api: "openai", baseUrl: "https://api.x.ai/v1", keyEnvs: ["XAI_API_KEY"] },
  together: { api: "openai", baseUrl: "https://api.together.xyz/v1", keyEnvs: ["TOGETHER_API_KEY"] },
  deepseek: { api: "openai", baseUrl: "https://api.deepseek.com/v1", keyEnvs: ["DEEPSEEK_API_KEY"] },
  vllm: { api: "openai", baseUrl: "http://127.0.0.1:8000/v1", keyEnvs: [] },
  ollama: { api: "openai", baseUrl: "http://127.0.0.1:11434/v1", keyEnvs: [] },
  llamacpp: { api: "openai", baseUrl: "http://127.0.0.1:8080/v1", keyEnvs: [] },
  local: { api: "openai", keyEnvs: [] },
};

export const PROVIDER_NAMES: readonly string[] = Object.keys(PROVIDERS);

export function providerOf({ provider }: ModelSpec): Provider {
  if (PROVIDER_NAMES.includes(provider)) return PROVIDERS[provider] as Provider;
  throw new InputError(
    `There is no provider "${provider}". Use one of ${PROVIDER_NAMES.join(", ")}. ` +
      "For any other server that speaks OpenAI's protocol, use local/NAME with --base-url.",
  );
}

/** Reads "provider/name". The name may hold slashes. */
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

/** These SDKs add the version themselves, but people copy addresses that have it. */
const ADDED_BY_SDK = { openai: /\/chat\/completions$/, anthropic: /\/v1$/, gemini: /\/v1beta(\/openai)?$/ };

export function baseUrlOf(spec: ModelSpec): string | undefined {
  const { api, baseUrl } = providerOf(spec);
  return spec.baseUrl?.trim().replace(/\/+$/, "").replace(ADDED_BY_SDK[api], "") ?? baseUrl;
}

/** Claude caches nothing unless the request asks, whoever serves it. */
export function cachesOnRequest({ provider, name }: ModelSpec): boolean {
  return provider === "anthropic" || (provider === "openrouter" && name.startsWith("anthropic/"));
}
