import { z } from "zod";
import { InputError } from "../core/errors.js";
import { validate } from "../core/files.js";
import type { Json, ModelSpec } from "../core/model.js";
import { refuseKeys } from "./keys.js";
import { providerOf } from "./providers.js";

export type Fields = Readonly<Record<string, Json | undefined>>;

const DAY_MS = 86_400_000;
const dollars = z.number().nonnegative();

export const priceSchema = z.strictObject({
  input: dollars,
  output: dollars,
  cacheRead: dollars.optional(),
  cacheWrite: dollars.optional(),
});

/** Strict, because a spec is stored and exported: a stray field could be a key. */
const settingsSchema = z.strictObject({
  provider: z.string(),
  name: z.string().min(1),
  baseUrl: z.string().optional(),
  keyEnv: z.string().optional(),
  cache: z.boolean().optional(),
  temperature: z.number().nonnegative().optional(),
  maxOutputTokens: z.int().positive().optional(),
  reasoningEffort: z.string().min(1).optional(),
  reasoningBudget: z.int().min(-1).optional(),
  timeoutMs: z.number().positive().max(DAY_MS, "a call may take a day at most").optional(),
  price: priceSchema.optional(),
  params: z
    .object({
      extra_body: z.record(z.string(), z.unknown()).optional(),
      extra_headers: z.record(z.string().regex(/^[\w-]+$/), z.string().regex(/^[ -~]*$/)).optional(),
    })
    .optional(),
});

const OWN_FIELDS = ["model", "messages", "contents", "system", "systemInstruction", "system_instruction"];

/** Refuses settings that are malformed or unsafe to store. `keys` are further values that must not appear. */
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
  const taken = OWN_FIELDS.find((field) => field in bodyParams(spec));
  if (taken)
    throw new InputError(`The request field "${taken}" is set by textquests. Remove it from the params.`);
}

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** `over` wins. Objects are merged at every depth, and null removes a field. */
export function merge(base: Fields, over: Fields): Fields {
  const merged = { ...base };
  for (const [name, value] of Object.entries(over)) {
    const old = merged[name];
    merged[name] = isFields(old) && isFields(value) ? (merge(old, value) as Json) : (value ?? undefined);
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
