import OpenAI, { AzureOpenAI } from "openai";
import { InputError, messageOf } from "../../core/errors.js";
import type { ModelSpec } from "../../core/model.js";
import { type Access, NO_KEY, SDK_OPTIONS, withoutHeadersIn } from "../api.js";
import { optional } from "../optional.js";

/** The newest dated version, which has both APIs. An address that ends in /openai/v1 needs none. */
const AZURE_API_VERSION = "2025-04-01-preview";
const AZURE_SCOPE = "https://cognitiveservices.azure.com/.default";

export async function openAiClient({ provider }: ModelSpec, access: Access): Promise<OpenAI> {
  const { baseUrl: baseURL = "", key, env, fetch } = access;
  const defaultHeaders = withoutHeadersIn("OPENAI_CUSTOM_HEADERS");
  const options = { ...SDK_OPTIONS, baseURL, fetch, defaultHeaders, organization: null, project: null };
  if (provider !== "azure") {
    if (!key) defaultHeaders.authorization = null;
    return new OpenAI({ ...options, apiKey: key ?? NO_KEY, adminAPIKey: null });
  }

  const token = key ? undefined : await entraToken();
  if (baseURL.endsWith("/v1")) return new OpenAI({ ...options, apiKey: key ?? token });
  return new AzureOpenAI({
    ...options,
    baseURL: /\/openai(\/|$)/.test(baseURL) ? baseURL : `${baseURL}/openai`,
    apiVersion: env.OPENAI_API_VERSION || AZURE_API_VERSION,
    apiKey: key ?? "",
    azureADTokenProvider: token,
  });
}

async function entraToken(): Promise<() => Promise<string>> {
  try {
    const azure = await optional("@azure/identity", import("@azure/identity"));
    const token = azure.getBearerTokenProvider(new azure.DefaultAzureCredential(), AZURE_SCOPE);
    await token();
    return token;
  } catch (error) {
    throw new InputError(
      `There is no key for azure. Set AZURE_OPENAI_API_KEY, or sign in with Entra ID. ${messageOf(error).split("\n")[0]}`,
    );
  }
}
