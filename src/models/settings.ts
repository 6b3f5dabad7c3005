import { z } from "zod";
import { InputError, messageOf } from "../core/errors.js";
import { validate } from "../core/files.js";
import { type ModelSpec, modelSpecSchema } from "../core/model.js";
import { refuseKeys } from "./keys.js";
import { apiOf, isClaude, isOwnHost, providerOf } from "./providers.js";

/** Fields of a request body. Undefined ones are not sent. */
export type Fields = Readonly<Record<string, unknown>>;

const DAY_MS = 86_400_000;

const settingsSchema = modelSpecSchema.extend({
  name: z.string().min(1),
  temperature: z.number().nonnegative().optional(),
  maxOutputTokens: z.int().positive().optional(),
  reasoningEffort: z.string().min(1).optional(),
  reasoningBudget: z.int().min(-1).optional(),
  timeoutMs: z.number().positive().max(DAY_MS, "a call may take a day at most").optional(),
  params: z
    .object({
      extra_body: z.record(z.string(), z.unknown()).optional(),
      extra_headers: z.record(z.string().regex(/^[\w-]+$/), z.string().regex(/^[ -~]*$/)).optional(),
    })
    .optional(),
});

const OWN_FIELDS = [
  "model",
  "messages",
  "input",
  "contents",
  "system",
  "systemInstruction",
  "system_instruction",
];
/** The Responses API does not support these. */
const CHAT_FIELDS = [
  "seed",
  "stop",
  "n",
  "logprobs",
  "logit_bias",
  "frequency_penalty",
  "presence_penalty",
  "verbosity",
  "response_format",
  "max_tokens",
  "max_completion_tokens",
  "reasoning_effort",
  "stream_options",
];

const REVISION = 2;
/** Anthropic advises at least this cap at its two highest efforts. */
const DEEP_THINKING_TOKENS = 64_000;

/** Fills in the defaults that another version or machine might choose differently, so that the run stores them. */
export function withDefaults(spec: ModelSpec, env: NodeJS.ProcessEnv = process.env): ModelSpec {
  const filled: ModelSpec = { revision: REVISION, ...spec };
  if (spec.provider === "azure" && env.AZURE_OPENAI_ENDPOINT) filled.baseUrl ??= env.AZURE_OPENAI_ENDPOINT;
  const hasBothApis = spec.provider === "azure" || (spec.provider === "openai" && isOwnHost(spec));
  const needsChat =
    CHAT_FIELDS.some((field) => field in bodyParams(spec)) || /\/deployments\//.test(filled.baseUrl ?? "");
  if (hasBothApis) filled.api ??= needsChat ? "chat" : "responses";
  if (isClaude(spec) && ["xhigh", "max"].includes(spec.reasoningEffort ?? ""))
    filled.maxOutputTokens ??= DEEP_THINKING_TOKENS;
  if (apiOf(filled) !== "chat") filled.thinkingSummaries ??= true;
  else if (spec.keepReasoning && hasBothApis)
    throw new InputError("The chat API does not return this model's reasoning. Add --api responses.");
  return filled;
}

/** Rejects settings that are malformed, or that contain an API key or one of `keys`. */
export function checkSpec(spec: ModelSpec, keys: readonly (string | null | undefined)[] = []): void {
  providerOf(spec);
  refuseKeys(spec, keys);
  validate(settingsSchema, spec, `${spec.provider}/${spec.name}`);
  if (
    spec.baseUrl !== undefined &&
    !(/^\s*https?:\/\/[^?#]+$/i.test(spec.baseUrl) && URL.canParse(spec.baseUrl))
  ) {
    throw new InputError(
      "Write the base URL like http://127.0.0.1:8000/v1: http or https, with no ? or # part.",
    );
  }
  if (spec.api && providerOf(spec).api !== "chat")
    throw new InputError(`--api is only for OpenAI-compatible providers, and ${spec.provider} is not one.`);
  overflowTest(spec);
  const taken = OWN_FIELDS.find((field) => field in bodyParams(spec));
  if (taken)
    throw new InputError(`The request field "${taken}" is set by textquests. Remove it from the params.`);
}

/** Matches `--overflow-pattern`, literally or as a regular expression. */
export function overflowTest({ overflowPattern: source }: ModelSpec): (text: string) => boolean {
  if (source === undefined) return () => false;
  let pattern: RegExp;
  try {
    pattern = new RegExp(source, "i");
  } catch (error) {
    throw new InputError(
      `--overflow-pattern is not a regular expression: ${messageOf(error).split(": ").at(-1)}.`,
    );
  }
  if (pattern.test("") || pattern.test("stop"))
    throw new InputError("--overflow-pattern would also match a normal reply. Make it more specific.");
  return (text) => text.includes(source) || pattern.test(text);
}

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Deep merge. `over` wins, and null removes a field. */
export function merge(base: Fields, over: Fields): Fields {
  const merged = { ...base };
  for (const [name, value] of Object.entries(over)) {
    const old = merged[name];
    merged[name] = isFields(old) && isFields(value) ? merge(old, value) : (value ?? undefined);
  }
  return merged;
}

/** `extra_body` and `extra_headers` mean what they do in the providers' Python SDKs. */
export function bodyParams({ params }: ModelSpec): Fields {
  const { extra_body, extra_headers: _, ...rest } = params ?? {};
  return { ...rest, ...(extra_body as Fields | undefined) };
}

export function headerParams({ params }: ModelSpec): Record<string, string> {
  const headers = Object.entries((params?.extra_headers ?? {}) as Record<string, string>);
  return Object.fromEntries(headers.map(([name, value]) => [name.toLowerCase(), value]));
}

export function checkEffort({ provider, reasoningEffort }: ModelSpec, levels: readonly string[]): void {
  if (reasoningEffort === undefined || levels.includes(reasoningEffort)) return;
  throw new InputError(`${provider} has no reasoning effort "${reasoningEffort}". Use ${levels.join(", ")}.`);
}
