// Gemini's generateContent, at Google AI or on Vertex AI.
import {
  type Content,
  type GenerateContentResponse,
  type GenerateContentResponseUsageMetadata,
  GoogleGenAI,
} from "@google/genai";
import { InputError } from "../../core/errors.js";
import type { ModelSpec, Output } from "../../core/model.js";
import { type Access, type Answer, type Api, NO_KEY, tokens } from "../api.js";
import { neverBlank, splitSystem, type Turn, turnsOf } from "../messages.js";
import { bodyParams, checkEffort, type Fields, merge } from "../settings.js";
import { signIn } from "./google-cloud.js";

/** Any other param, such as `top_p`, belongs in `generationConfig`. */
const TOP_LEVEL = [
  "generationConfig",
  "safetySettings",
  "tools",
  "toolConfig",
  "cachedContent",
  "serviceTier",
  "labels",
];
/** Other models reject a `thinkingConfig`. */
const THINKS_BY_DEFAULT = /^gemini-(2\.5|[3-9]|.*latest)/;
/** Gemini 3 rejects an unsigned function call in the history. This is Google's placeholder signature. */
const UNSIGNED = "skip_thought_signature_validator";

export const api: Api<{ contents: Content[] }> = {
  requestBody(spec, prompt) {
    if (/\.\.|[?&#]/.test(spec.name))
      throw new InputError(`"${spec.name}" cannot be the name of a Gemini model.`);
    const { temperature, maxOutputTokens } = spec;
    const generationConfig = { temperature, maxOutputTokens, thinkingConfig: thinkingSettings(spec) };
    let settings = merge({ generationConfig }, outputSettings(prompt.output));
    for (const [given, value = null] of Object.entries(bodyParams(spec))) {
      const name = given.replace(/_([a-z])/g, (_, letter: string) => letter.toUpperCase());
      const field = { [name]: value };
      settings = merge(settings, TOP_LEVEL.includes(name) ? field : { generationConfig: field });
    }
    const [system, turns] = splitSystem(turnsOf(prompt));
    const parts = system.map(({ text }) => ({ text: neverBlank(text) }));
    return {
      ...settings,
      systemInstruction: parts.length > 0 ? { parts } : undefined,
      contents: turns.map(wireTurn),
    };
  },

  async connect(spec, access) {
    const client = await clientOf(spec, access);
    // The SDK silently drops settings that it does not know, unless they come as `extraBody`.
    return async ({ contents, ...extraBody }, { headers, signal }) => {
      // With automatic continuation, the SDK would report several requests as one.
      const config = {
        httpOptions: { extraBody, headers },
        abortSignal: signal,
        automaticContinuation: false,
      };
      return read(await client.models.generateContent({ model: spec.name, contents, config }));
    };
  },

  usage(raw: GenerateContentResponseUsageMetadata) {
    const inputTokens = tokens(raw.promptTokenCount);
    if (!inputTokens) return null;
    const reasoningTokens = tokens(raw.thoughtsTokenCount);
    return {
      inputTokens,
      cachedTokens: tokens(raw.cachedContentTokenCount),
      cacheWriteTokens: 0,
      outputTokens: tokens(raw.candidatesTokenCount) + reasoningTokens,
      reasoningTokens,
    };
  },
};

async function clientOf({ provider }: ModelSpec, access: Access): Promise<GoogleGenAI> {
  const { baseUrl, key, fetch } = access;
  // The SDK would choose v1, which lacks the preview models.
  const apiVersion = provider === "vertex" ? "v1beta1" : "v1beta";
  const httpOptions = { baseUrl, apiVersion, fetch, headers: key ? undefined : { "x-goog-api-key": "" } };
  if (provider !== "vertex") return quietClient({ vertexai: false, apiKey: key ?? NO_KEY, httpOptions });
  const { authClient, project, location } = await signIn(access);
  return quietClient({ vertexai: true, project, location, googleAuthOptions: { authClient }, httpOptions });
}

/** The constructor logs to stdout about keys in the environment, which would corrupt `--json`. */
function quietClient(options: ConstructorParameters<typeof GoogleGenAI>[0]): GoogleGenAI {
  const { debug, warn } = console;
  Object.assign(console, { debug() {}, warn() {} });
  try {
    return new GoogleGenAI(options);
  } finally {
    Object.assign(console, { debug, warn });
  }
}

function wireTurn({ role, text, images = [], call, reasoning }: Turn): Content {
  if (role === "assistant") {
    const thoughtSignature = reasoning as string | undefined;
    const part = call
      ? {
          functionCall: { name: call.name, args: JSON.parse(text) },
          thoughtSignature: thoughtSignature ?? UNSIGNED,
        }
      : { text: neverBlank(text), thoughtSignature };
    return { role: "model", parts: [part] };
  }
  if (call)
    return { role: "user", parts: [{ functionResponse: { name: call.name, response: { output: text } } }] };
  const pictures = images.map(({ mediaType, base64 }) => ({
    inlineData: { mimeType: mediaType, data: base64 },
  }));
  return { role: "user", parts: [...pictures, { text: neverBlank(text) }] };
}

function thinkingSettings(spec: ModelSpec): Fields | undefined {
  const { name, reasoningEffort: effort, reasoningBudget: budget } = spec;
  checkEffort(spec, ["none", "minimal", "low", "medium", "high"]);
  if (effort !== undefined && budget !== undefined) {
    throw new InputError("gemini takes a reasoning effort or a reasoning budget. Give only one.");
  }
  if (effort === "none" || budget === 0) return { thinkingBudget: 0 };
  const includeThoughts = spec.thinkingSummaries || undefined;
  if (!effort && !budget && !(includeThoughts && THINKS_BY_DEFAULT.test(name))) return undefined;
  return { thinkingLevel: effort?.toUpperCase(), thinkingBudget: budget, includeThoughts };
}

function outputSettings(output: Output | undefined): Fields {
  if (!output) return {};
  const { name, parameters } = output.answer;
  if (output.format === "schema")
    return { generationConfig: { responseMimeType: "application/json", responseJsonSchema: parameters } };
  const functionDeclarations = output.tools.map(({ parameters, ...tool }) => ({
    ...tool,
    parametersJsonSchema: parameters,
  }));
  return {
    tools: [{ functionDeclarations }],
    toolConfig: { functionCallingConfig: { mode: "ANY", allowedFunctionNames: [name] } },
  };
}

function read({ candidates, promptFeedback, usageMetadata, modelVersion }: GenerateContentResponse): Answer {
  const [candidate] = candidates ?? [];
  const parts = candidate?.content?.parts ?? [];
  const textOf = (thought: boolean): string =>
    parts.map((part) => (!!part.thought === thought && part.text) || "").join("");
  const { blockReason, safetyRatings = candidate?.safetyRatings } = promptFeedback ?? {};
  return {
    finish: candidate?.finishReason ?? null,
    text: textOf(false),
    toolCall: JSON.stringify(parts.find((part) => part.functionCall)?.functionCall?.args),
    thinking: textOf(true),
    reasoning: parts.find((part) => part.thoughtSignature)?.thoughtSignature,
    refusal: blockReason && `The server blocked the prompt: ${blockReason}.`,
    categories: safetyRatings?.flatMap(({ blocked, probability, category }) =>
      category && (blocked || probability === "HIGH") ? category : [],
    ),
    model: modelVersion,
    tier: usageMetadata?.serviceTier ?? usageMetadata?.trafficType,
    continuation: candidate?.finishReason === "CONTINUATION" ? candidate.continuationToken : undefined,
    usage: usageMetadata,
  };
}
