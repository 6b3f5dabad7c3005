import {
  type Content,
  type GenerateContentResponse,
  type GenerateContentResponseUsageMetadata,
  GoogleGenAI,
} from "@google/genai";
import { InputError } from "../core/errors.js";
import type { Json, Message, ModelSpec, Reply, Usage } from "../core/model.js";
import { type Answer, type Api, finished, STAND_IN_KEY, tokens } from "./api.js";
import { listWriter, neverBlank, splitSystem } from "./history.js";
import { bodyParams, checkEffort, type Fields, merge } from "./settings.js";

const FINISHES: Record<string, Reply["kind"]> = {
  STOP: "text",
  MAX_TOKENS: "cut-off",
  CONTINUATION: "cut-off",
  SAFETY: "refusal",
  RECITATION: "refusal",
  PROHIBITED_CONTENT: "refusal",
  BLOCKLIST: "refusal",
  SPII: "refusal",
};

/** Any other param, such as `top_p`, belongs in `generationConfig`. */
const TOP_LEVEL = [
  "generationConfig",
  "safetySettings",
  "tools",
  "toolConfig",
  "cachedContent",
  "serviceTier",
];

function wireTurn({ role, text, images = [] }: Message): Content {
  const pictures = images.map(({ mediaType, base64 }) => ({
    inlineData: { mimeType: mediaType, data: base64 },
  }));
  return { role: role === "assistant" ? "model" : "user", parts: [...pictures, { text: neverBlank(text) }] };
}

export function createApi(spec: ModelSpec, baseUrl: string): Api {
  if (/\.\.|[?&#]/.test(spec.name))
    throw new InputError(`"${spec.name}" cannot be the name of a Gemini model.`);
  const extraBody = settingsOf(spec);
  const client = new GoogleGenAI({ apiKey: STAND_IN_KEY, vertexai: false, httpOptions: { baseUrl } });
  return {
    headers: (key) => ({ ...(key && { "x-goog-api-key": key }) }),
    historyWriter() {
      const writeTurns = listWriter(wireTurn);
      const writeSystem = listWriter(({ text }) => ({ text: neverBlank(text) }));
      return (messages) => {
        const [system, turns] = splitSystem(messages);
        const pieces = writeTurns('"contents":[', turns, "]");
        if (system.length === 0) return pieces;
        return writeSystem('"systemInstruction":{"parts":[', system, "]},").concat(pieces);
      };
    },
    async send(fetch) {
      // The SDK silently drops settings that it does not know, unless they come as `extraBody`.
      const config = { httpOptions: { fetch, extraBody } };
      return read(await client.models.generateContent({ model: spec.name, contents: "replaced", config }));
    },
    usage: usageOf,
  };
}

function settingsOf(spec: ModelSpec): Fields {
  const { temperature, maxOutputTokens, reasoningEffort: effort, reasoningBudget: budget } = spec;
  checkEffort(spec, ["none", "minimal", "low", "medium", "high"]);
  if (effort !== undefined && budget !== undefined) {
    throw new InputError("gemini takes a reasoning effort or a reasoning budget. Give only one.");
  }
  const thinkingBudget = effort === "none" ? 0 : budget;
  const thinkingLevel = effort?.toUpperCase();
  const thinkingConfig =
    thinkingBudget === undefined ? thinkingLevel && { thinkingLevel } : { thinkingBudget };

  let settings: Fields = { generationConfig: { temperature, maxOutputTokens, thinkingConfig } as Json };
  for (const [given, value = null] of Object.entries(bodyParams(spec))) {
    const name = given.replace(/_([a-z])/g, (_, letter: string) => letter.toUpperCase());
    const field = { [name]: value };
    settings = merge(settings, TOP_LEVEL.includes(name) ? field : { generationConfig: field });
  }
  return settings;
}

function read({ candidates, promptFeedback, usageMetadata: usage }: GenerateContentResponse): Answer {
  const blocked = promptFeedback?.blockReason;
  if (blocked) return { kind: "refusal", text: `The server blocked the prompt: ${blocked}.`, usage };
  const [candidate] = candidates ?? [];
  let [text, thinking] = ["", ""];
  for (const part of candidate?.content?.parts ?? []) {
    if (part.thought) thinking += part.text ?? "";
    else text += part.text ?? "";
  }
  return { ...finished(FINISHES, candidate?.finishReason, text), thinking, usage };
}

function usageOf(raw: GenerateContentResponseUsageMetadata): Usage | null {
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
}
