import type { Tags } from "yaml";
import { z } from "zod";
import { withoutUndefined } from "../core/collections.js";
import { InputError, messageOf } from "../core/errors.js";
import { readYaml, validate } from "../core/files.js";
import { type ModelSpec, priceSchema } from "../core/model.js";
import { parseModel } from "./providers.js";
import { checkSpec, isFields } from "./settings.js";

interface ModelEntry {
  spec: ModelSpec;
  /** Kept out of the spec, which is stored. */
  apiKey?: string;
  /** Options that only other clients understand. */
  ignored?: string[];
}

/** YAML reads a field with nothing after its colon as null. */
function optional<T>(schema: z.ZodType<T>): z.ZodType<T | undefined> {
  return schema.nullish().transform((value) => value ?? undefined);
}

/** A number from a `${VARIABLE}` arrives as text. */
const numeric = <T>(schema: z.ZodType<T>): z.ZodType<T | undefined> =>
  optional(
    z.preprocess(
      (value) => (typeof value === "string" && /^-?[\d.]+$/.test(value) ? Number(value) : value),
      schema,
    ),
  );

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
    temperature: numeric(z.number()),
    max_tokens: numeric(z.int()),
    max_completion_tokens: numeric(z.int()),
    max_output_tokens: numeric(z.int()),
    reasoning_effort: optional(z.string().toLowerCase()),
    reasoning_budget: numeric(z.int()),
    keep_reasoning: optional(z.boolean()),
    timeout: numeric(z.number()),
  })
  .catchall(z.json());

function withOurNames(config: unknown): unknown {
  if (!isFields(config)) return config;
  return Object.fromEntries(
    Object.entries(config).map(([name, value]) => [
      Object.hasOwn(SYNONYMS, name) ? SYNONYMS[name] : name,
      value,
    ]),
  );
}

const entrySchema = z.strictObject(
  {
    model: z.string(),
    generation_config: optional(z.preprocess(withOurNames, generationSchema)),
    ...connection,
  },
  {
    error: (issue) =>
      issue.code === "unrecognized_keys"
        ? `has no field ${issue.keys[0]}. Settings go under generation_config`
        : "expected { model: PROVIDER/NAME }",
  },
);

const fileSchema = z.record(z.string(), z.unknown(), {
  error: "expected entries such as ALIAS: { model: PROVIDER/NAME }",
});

/** The TextQuests harness reads this file with PyYAML: YAML 1.1, except that y and n are not booleans. */
const PYYAML = {
  version: "1.1",
  uniqueKeys: false,
  customTags: (tags: Tags): Tags =>
    tags.map((tag) => {
      if (typeof tag === "string" || tag.tag !== "tag:yaml.org,2002:bool" || !tag.test) return tag;
      return { ...tag, test: new RegExp(`(?=..)${tag.test.source}`) };
    }),
} as const;

/** Options of the providers' Python clients, which are not request fields. */
const CLIENT_OPTIONS = [
  "max_retries",
  "num_retries",
  "retries",
  "retry_delay",
  "max_attempts",
  "default_query",
  "extra_query",
  "http_client",
  "http_options",
  "organization",
  "project",
  "proxy",
  "proxies",
  "verify",
  "verify_ssl",
  "ssl_verify",
  "max_concurrent",
  "concurrency",
  "api_version",
  "api_type",
  "azure_deployment",
  "region",
  "aws_region",
  "location",
  "vertexai",
  "connect_timeout",
  "rpm",
  "tpm",
];
/** Those clients' names for our settings. */
const SYNONYMS: Readonly<Record<string, string>> = {
  base_url: "api_base_url",
  api_base: "api_base_url",
  azure_endpoint: "api_base_url",
  request_timeout: "timeout",
  read_timeout: "timeout",
  default_headers: "extra_headers",
  headers: "extra_headers",
};

interface ModelsFile {
  /** Undefined for a PROVIDER/NAME that is not an alias. Only the requested entry is validated. */
  find(alias: string): ModelEntry | undefined;
}

/** Reads the TextQuests harness's models file: `ALIAS: { model: PROVIDER/NAME, generation_config: { … } }`. */
export function readModelsFile(path: string, env: NodeJS.ProcessEnv = process.env): ModelsFile {
  const entries = readYaml(path, fileSchema, PYYAML);
  return {
    find(alias) {
      if (!Object.hasOwn(entries, alias)) {
        if (alias.includes("/")) return undefined;
        throw new InputError(`${path} has no model "${alias}". It has ${Object.keys(entries).join(", ")}.`);
      }
      const secrets: string[] = [];
      const given = withVariables(entries[alias], env, `${path}: ${alias}`, secrets);
      const entry = validate(z.record(z.string(), entrySchema), { [alias]: given }, path)[alias] as Entry;
      try {
        return toEntry(entry, secrets);
      } catch (error) {
        throw new InputError(`${path}: ${alias}: ${messageOf(error)}`);
      }
    },
  };
}

/** Expands `${NAME}`, and collects in `secrets` the values of variables named like keys. */
function withVariables(value: unknown, env: NodeJS.ProcessEnv, where: string, secrets: string[]): unknown {
  const inner = (each: unknown): unknown => withVariables(each, env, where, secrets);
  if (Array.isArray(value)) return value.map(inner);
  if (value instanceof Date) return value.toISOString().replace("T00:00:00.000Z", "");
  if (isFields(value))
    return Object.fromEntries(Object.entries(value).map(([name, each]) => [name, inner(each)]));
  if (typeof value !== "string") return value;
  return value.replace(/\$\{(\w+)(?::-([^}]*))?\}/g, (_, name: string, fallback?: string) => {
    const found = env[name]?.trim() || fallback;
    if (found === undefined)
      throw new InputError(`${where}: the variable ${name} is not set, in the environment or in .env.`);
    if (/key|token|secret|password/i.test(name)) secrets.push(found);
    return found;
  });
}

type Entry = z.infer<typeof entrySchema>;

function toEntry(entry: Entry, secrets: readonly string[]): ModelEntry {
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
    ...rest
  } = entry.generation_config ?? generationSchema.parse({});
  const ignored = Object.keys(rest).filter((name) => CLIENT_OPTIONS.includes(name));
  const params = Object.fromEntries(Object.entries(rest).filter(([name]) => !ignored.includes(name)));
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
  const spec = { ...parseModel(entry.model), ...withoutUndefined(settings) };
  checkSpec(spec, [apiKey, ...secrets]);
  return { spec, ...(apiKey && { apiKey }), ...(ignored.length > 0 && { ignored }) };
}
