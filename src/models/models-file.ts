import { z } from "zod";
import { InputError, messageOf } from "../core/errors.js";
import { readYaml } from "../core/files.js";
import { type ModelSpec, priceSchema } from "../core/model.js";
import { parseModel } from "./providers.js";
import { checkSpec } from "./settings.js";

export interface ModelEntry {
  spec: ModelSpec;
  /** A key written in the file. It is kept apart, as the spec is stored. */
  apiKey?: string;
}

/** YAML reads a field with nothing after its colon as null. */
function optional<T>(schema: z.ZodType<T>): z.ZodType<T | undefined> {
  return schema.nullish().transform((value) => value ?? undefined);
}

const connection = {
  api_base_url: optional(z.string()),
  api_key: optional(z.union([z.string(), z.number().transform(String)])),
  api_key_env: optional(z.string()),
  price: optional(priceSchema),
  api: optional(z.enum(["responses", "chat"])),
  overflow_pattern: optional(z.string()),
};

const generationSchema = z
  .object({
    ...connection,
    temperature: optional(z.number()),
    max_tokens: optional(z.int()),
    max_completion_tokens: optional(z.int()),
    max_output_tokens: optional(z.int()),
    reasoning_effort: optional(z.string().toLowerCase()),
    reasoning_budget: optional(z.int()),
    keep_reasoning: optional(z.boolean()),
    timeout: optional(z.number()),
  })
  .catchall(z.json());

const entrySchema = z.strictObject(
  { model: z.string(), generation_config: optional(generationSchema), ...connection },
  {
    error: (issue) =>
      issue.code === "unrecognized_keys"
        ? `has no field ${issue.keys[0]}. Settings go under generation_config`
        : "expected { model: PROVIDER/NAME }",
  },
);

const fileSchema = z.record(z.string(), entrySchema, {
  error: "expected entries such as ALIAS: { model: PROVIDER/NAME }",
});

/** Reads the reference harness's models file: `ALIAS: { model: PROVIDER/NAME, generation_config: { … } }`. */
export function readModelsFile(path: string): Map<string, ModelEntry> {
  const entries = new Map<string, ModelEntry>();
  for (const [alias, entry] of Object.entries(readYaml(path, fileSchema))) {
    try {
      entries.set(alias, toEntry(entry));
    } catch (error) {
      throw new InputError(`${path}: ${alias}: ${messageOf(error)}`);
    }
  }
  return entries;
}

function toEntry(entry: z.infer<typeof entrySchema>): ModelEntry {
  const {
    api_base_url: baseUrl = entry.api_base_url,
    api_key: apiKey = entry.api_key,
    api_key_env: keyEnv = entry.api_key_env,
    price = entry.price,
    api = entry.api,
    overflow_pattern: overflowPattern = entry.overflow_pattern,
    keep_reasoning: keepReasoning,
    temperature,
    max_tokens,
    max_completion_tokens,
    max_output_tokens,
    reasoning_effort: reasoningEffort,
    reasoning_budget: reasoningBudget,
    timeout,
    ...params
  } = entry.generation_config ?? generationSchema.parse({});
  const caps = new Set(
    [max_tokens, max_completion_tokens, max_output_tokens].filter((cap) => cap !== undefined),
  );
  if (caps.size > 1) throw new InputError("There are two different output caps. Keep only max_tokens.");

  const settings: Partial<ModelSpec> = {
    baseUrl,
    keyEnv,
    temperature,
    maxOutputTokens: [...caps][0],
    reasoningEffort,
    reasoningBudget,
    params: Object.keys(params).length > 0 ? params : undefined,
    price,
    timeoutMs: timeout === undefined ? undefined : timeout * 1000,
    api,
    keepReasoning,
    overflowPattern,
  };
  const given = Object.entries(settings).filter(([, value]) => value !== undefined);
  const spec = { ...parseModel(entry.model), ...Object.fromEntries(given) };
  checkSpec(spec, [apiKey]);
  return apiKey ? { spec, apiKey } : { spec };
}
