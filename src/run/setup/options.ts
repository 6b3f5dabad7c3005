// The options of the operations in api.ts. They match the command line's flags and defaults.
import { resolve } from "node:path";
import { z } from "zod";
import { agentSpec, functionAgentName } from "../../agents/index.js";
import { type AgentFactory, FORMATS } from "../../core/agent.js";
import { withoutUndefined } from "../../core/collections.js";
import { InputError } from "../../core/errors.js";
import { expandHome, readText, validate } from "../../core/files.js";
import { type ModelSpec, modelSpecSchema } from "../../core/model.js";
import { optionValueSchema } from "../../core/options.js";
import { labelSchema, MAX_REPEATS, MAX_STEPS, type RunSettings, tagsSchema } from "../../core/record.js";
import { BUILT_IN_OPTIONS, chooseGames, DEFAULT_SUITE, SUITE_CHOICES } from "../../environments/catalog.js";
import { checkSpec, parseModel, readModelsFile, withDefaults } from "../../models/index.js";
import { DEFAULT_DB } from "../../store/open.js";
import type { Hooks } from "../execution/play.js";
import { outsideAgent, type Request, resolveSettings } from "./settings.js";

const count = (max: number) => z.int().min(1).max(max).optional();
const callback = <F>() =>
  z.custom<F>((value) => typeof value === "function", "expected a function").optional();
const names = z.array(z.string()).readonly().optional();
const { shape: spec } = modelSpecSchema;

export const storeOptions = z.strictObject({
  db: z.string().default(DEFAULT_DB),
  onWarning: callback<(message: string) => void>(),
});

/** How a model is reached and billed. A resume may change these. */
const connection = {
  baseUrl: spec.baseUrl,
  apiKeyEnv: spec.keyEnv,
  price: spec.price,
  /** In seconds. */
  timeout: z.number().optional(),
  overflowPattern: spec.overflowPattern,
  maxOutputTokens: spec.maxOutputTokens,
};

const model = z.union([
  z.string(),
  z.custom<ModelSpec>((given) => typeof given === "object" && given !== null && !Array.isArray(given)),
]);
const agentFunction = callback<AgentFactory>();

const requestSettings = modelSpecSchema.pick({
  api: true,
  temperature: true,
  reasoningEffort: true,
  reasoningBudget: true,
  keepReasoning: true,
  thinkingSummaries: true,
  cache: true,
});

const player = z.object({
  /** "provider/name", an alias from `modelsConfig`, or a whole specification. */
  model: model.optional(),
  modelsConfig: z.string().optional(),
  ...connection,
  ...requestSettings.shape,
  params: spec.params,
  /** A built-in agent's name, a module's path, or the function that such a module exports. */
  agent: z.union([z.string(), agentFunction]).optional(),
  agentOptions: z.record(z.string(), optionValueSchema).optional(),
  format: z.enum(FORMATS).optional(),
  /** A template's path, or its text. */
  template: z.string().optional(),
  /** Where to look for API keys. `process.env` by default. */
  env: z.custom<NodeJS.ProcessEnv>().optional(),
});

const games = z.object({
  games: names,
  suite: z.union([z.string(), names]),
  maxSteps: count(MAX_STEPS),
  repeats: count(MAX_REPEATS),
  seed: z.int32().min(0).optional(),
  varySeed: z.boolean().optional(),
  /** Options of a user's own environment. Built-in games' options are top-level fields. */
  options: z.record(z.string(), optionValueSchema).optional(),
  /** Selects a suite's generated games. These may be top-level fields too. */
  choices: z.record(z.string(), z.union([z.string(), z.number()])).optional(),
});

const playing = storeOptions.extend({
  concurrency: count(10_000),
  /** Null is no limit. */
  maxCostUsd: z.number().positive().nullable().optional(),
  /** Stops the run at once. */
  signal: z.instanceof(AbortSignal).optional(),
  /** Stops the run after the calls in flight. */
  stopSignal: z.instanceof(AbortSignal).optional(),
  onStart: callback<Hooks["onStart"]>(),
  onEvent: callback<Hooks["onEvent"]>(),
  person: callback<Hooks["person"]>(),
});

const shard = z
  .union([
    z.strictObject({ index: z.int(), count: z.int() }),
    z
      .string()
      .regex(/^\d+\/\d+$/)
      .transform((text) => ({ index: Number.parseInt(text, 10), count: Number(text.split("/")[1]) })),
  ])
  .refine(({ index, count }) => index >= 1 && index <= count, "expected i/n, with i from 1 to n");

export const runOptions = playing.extend({
  ...player.shape,
  ...games.shape,
  name: z.string().optional(),
  label: labelSchema.optional(),
  tags: tagsSchema.optional(),
  /** Continues the run of this `name` if there is one, with the same settings. */
  resume: z.boolean().optional(),
  shard: shard.optional(),
  /** For a forecast: tokens of hidden reasoning in each call. */
  assumeReasoning: z.int().min(0).optional(),
});

export const recallOptions = runOptions.omit({
  agent: true,
  agentOptions: true,
  format: true,
  template: true,
  keepReasoning: true,
  maxSteps: true,
  person: true,
});
export const resumeOptions = playing.extend({
  ...connection,
  /** The games to continue, or new paths for a user's own games. */
  games: names,
  addGames: names,
  choices: games.shape.choices,
  maxSteps: games.shape.maxSteps,
  repeats: games.shape.repeats,
  agent: agentFunction.optional(),
  env: player.shape.env,
});

/** Selects among a run's episodes of one game. */
const episode = { repeat: z.int().min(0).default(0), options: games.shape.options };

export const episodeOptions = storeOptions.extend(episode);
export const redoOptions = resumeOptions
  .omit({ games: true, addGames: true, choices: true, maxSteps: true, repeats: true })
  .extend(episode);
export const forkOptions = playing.extend({
  ...player.shape,
  ...episode,
  /** The last step to keep. */
  at: z.int().min(0),
  maxSteps: games.shape.maxSteps,
  name: z.string().optional(),
});

const boardOptions = storeOptions.extend({
  atStep: count(Number.MAX_SAFE_INTEGER),
  unseal: z.boolean().optional(),
});
export const compareOptions = boardOptions.extend({
  /** A gap in the ranking metric. The result says how many repeats would detect it. */
  gap: z.number().positive("must be more than 0").optional(),
});
export const leaderboardOptions = boardOptions.extend({
  /** The path of a CSV file of published results. */
  quoted: z.string().min(1).optional(),
  /** Lists the players in the order of this tag, and not of their rank. */
  orderBy: z.string().optional(),
});
export const tagOptions = storeOptions.extend({
  /** Null removes it. */
  label: labelSchema.nullable().optional(),
  tags: tagsSchema.optional(),
  /** The keys of tags to remove. */
  remove: names,
});
export const movedOptions = storeOptions.extend({ games: names });

/** Strict, so that a misspelt limit is an error. Moves families' fields into `options` and `choices`. */
export function readOptions<T>(schema: z.ZodType<T>, given: object, operation: string): T {
  // `worlds: process.env.UNSET` must not play the public set.
  const unset = Object.entries({ ...given, ...(given as { choices?: object }).choices }).find(
    ([name, value]) => SUITE_CHOICES[name]?.secret && (value === undefined || value === null),
  );
  if (unset)
    throw new InputError(`${operation}(): ${unset[0]} has no value. Leave it out for the public set.`);
  const sorted: Record<string, unknown> = { ...withoutUndefined(given) };
  for (const [field, declared] of Object.entries({ options: BUILT_IN_OPTIONS, choices: SUITE_CHOICES })) {
    for (const name of Object.keys(declared).filter((each) => each in sorted)) {
      sorted[field] = { ...(sorted[field] as object), [name]: sorted[name] };
      delete sorted[name];
    }
  }
  return validate(schema, sorted, `${operation}()`);
}

type Player = z.output<typeof player> & Pick<z.output<typeof storeOptions>, "onWarning">;

export function connectionOf(options: Pick<Player, keyof typeof connection>): Partial<ModelSpec> {
  const { baseUrl, apiKeyEnv, price, timeout, overflowPattern, maxOutputTokens } = options;
  const timeoutMs = timeout && timeout * 1000;
  return withoutUndefined({
    baseUrl,
    keyEnv: apiKeyEnv,
    price: price && withoutUndefined(price),
    timeoutMs,
    overflowPattern,
    maxOutputTokens,
  });
}

export const overridden = (base: ModelSpec, options: Player): ModelSpec => ({
  ...base,
  ...connectionOf(options),
  ...requestSettings.strip().parse(options),
  ...(options.params && { params: { ...base.params, ...options.params } }),
});

/** Options win over the models file. */
export function modelOf(options: Player): Pick<RunSettings, "model" | "keyFile"> {
  const { model: named, modelsConfig, env = process.env } = options;
  if (named === undefined) return { model: null, keyFile: null };
  const alias = typeof named === "string" && modelsConfig ? named : undefined;
  const entry = alias && modelsConfig ? readModelsFile(modelsConfig, env).find(alias) : undefined;
  if (entry?.ignored)
    options.onWarning?.(
      `warning: ${modelsConfig}: ${alias}: ignored ${entry.ignored.join(", ")}, which textquests does not support.`,
    );
  const base = entry?.spec ?? (typeof named === "string" ? parseModel(named) : named);
  const chosen = withDefaults(overridden(base, options), env);
  checkSpec(chosen, [entry?.apiKey]);
  return {
    model: chosen,
    keyFile:
      alias && modelsConfig && entry?.apiKey ? { path: resolve(expandHome(modelsConfig)), alias } : null,
  };
}

export function playerOf(options: Player): Pick<Request, "model" | "keyFile" | "agent" | "agentCode"> {
  const { agent = "full-history", agentOptions = {}, format, template: given } = options;
  if (agent === "human") {
    if (options.model !== undefined) throw new InputError("A person needs no model. Leave out --model.");
    return { model: null, agent: outsideAgent("human") };
  }
  const template = given === undefined || /\{\{|\n/.test(given) ? given : readText(given, 1);
  const own = Object.fromEntries(Object.entries(agentOptions).map(([name, value]) => [name, String(value)]));
  const [name, agentCode] = typeof agent === "string" ? [agent] : [functionAgentName(agent), agent];
  return { ...modelOf(options), agent: agentSpec(name, { format, template, options: own }), agentCode };
}

export function requestOf(options: Player & z.output<typeof games>): Request {
  const { games: named = [], suite = options.games ? [] : DEFAULT_SUITE } = options;
  const { maxSteps, repeats, seed, varySeed } = options;
  const all = [...chooseGames([suite].flat(), options.choices, options.env), ...named];
  return { ...playerOf(options), games: all, options: options.options, maxSteps, repeats, seed, varySeed };
}

export function sweepSettings(
  options: z.output<typeof runOptions>,
  models: readonly Player["model"][],
): RunSettings[] {
  const sweep = [...new Set(models)].map((each) => resolveSettings(requestOf({ ...options, model: each })));
  if (
    options.apiKeyEnv &&
    new Set(sweep.map((settings) => settings.model?.baseUrl ?? settings.model?.provider)).size > 1
  )
    throw new InputError(
      "--api-key-env would send one key to several servers. Give each model its own in --models-config.",
    );
  return sweep;
}
