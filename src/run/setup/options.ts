// The options of the operations in api.ts. They mean what the command line's flags mean, and have the same defaults.
import { resolve } from "node:path";
import { z } from "zod";
import { agentSpec, functionAgentName } from "../../agents/index.js";
import { type AgentFactory, FORMATS } from "../../core/agent.js";
import { withoutUndefined } from "../../core/collections.js";
import { InputError } from "../../core/errors.js";
import { expandHome, readText, validate } from "../../core/files.js";
import { type ModelSpec, modelSpecSchema } from "../../core/model.js";
import { optionValueSchema } from "../../core/options.js";
import { MAX_REPEATS, MAX_STEPS, type RunSettings } from "../../core/record.js";
import { BUILT_IN_OPTIONS, chooseGames, DEFAULT_SUITE, SUITE_CHOICES } from "../../environments/catalog.js";
import { checkSpec, parseModel, readModelsFile, withDefaults } from "../../models/index.js";
import { DEFAULT_DB } from "../../store/open.js";
import type { Hooks } from "../execution/play.js";
import { type Request, resolveSettings } from "./settings.js";

const count = (max: number) => z.int().min(1).max(max).optional();
const callback = <F>() =>
  z.custom<F>((value) => typeof value === "function", "expected a function").optional();
const names = z.array(z.string()).readonly().optional();
const { shape: spec } = modelSpecSchema;

export const storeOptions = z.strictObject({
  db: z.string().default(DEFAULT_DB),
  /** Hears of whatever the user should know meanwhile, such as a wait for another process. */
  onWarning: callback<(message: string) => void>(),
});

/** How a model is reached and billed. None of it changes a reply, so a resume may change it. */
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

const player = z.object({
  /** "provider/name", an alias from `modelsConfig`, or a whole specification. */
  model: model.optional(),
  modelsConfig: z.string().optional(),
  ...connection,
  ...modelSpecSchema.pick({
    api: true,
    temperature: true,
    reasoningEffort: true,
    reasoningBudget: true,
    keepReasoning: true,
    thinkingSummaries: true,
    params: true,
    cache: true,
  }).shape,
  /** A built-in agent's name, the path of a module, or what such a module exports. */
  agent: z.union([z.string(), agentFunction]).optional(),
  agentOptions: z.record(z.string(), optionValueSchema).optional(),
  format: z.enum(FORMATS).optional(),
  /** A template's path, or its text. */
  template: z.string().optional(),
  /** Where keys are looked for: `process.env` by default. */
  env: z.custom<NodeJS.ProcessEnv>().optional(),
});

const games = z.object({
  games: names,
  suite: z.union([z.string(), names]),
  maxSteps: count(MAX_STEPS),
  repeats: count(MAX_REPEATS),
  seed: z.int32().min(0).optional(),
  varySeed: z.boolean().optional(),
  /** The options of a user's own environment. Those of the built-in games go beside this one. */
  options: z.record(z.string(), optionValueSchema).optional(),
  /** Which of a suite's games to draw. These too may go beside this one. */
  choices: z.record(z.string(), z.union([z.string(), z.number()])).optional(),
});

const playing = storeOptions.extend({
  concurrency: count(10_000),
  /** Null is no limit. */
  maxCostUsd: z.number().positive().nullable().optional(),
  /** Stops the run at once, resumable. */
  signal: z.instanceof(AbortSignal).optional(),
  /** The same, but replies that are on their way are waited for. */
  stopSignal: z.instanceof(AbortSignal).optional(),
  onStart: callback<Hooks["onStart"]>(),
  onEvent: callback<Hooks["onEvent"]>(),
  /** Plays an episode that is played by hand. */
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
  shard: shard.optional(),
  /** For a forecast: tokens of hidden reasoning in each call. */
  assumeReasoning: z.int().min(0).optional(),
});

export const resumeOptions = playing.extend({
  ...connection,
  /** The games to go on with, or where those of a user's own are now. */
  games: names,
  addGames: names,
  choices: games.shape.choices,
  maxSteps: games.shape.maxSteps,
  repeats: games.shape.repeats,
  agent: agentFunction.optional(),
  env: player.shape.env,
});

/** Chooses among a run's episodes of one game, together with a mode's own option. */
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

export const boardOptions = storeOptions.extend({
  atStep: count(Number.MAX_SAFE_INTEGER),
  unseal: z.boolean().optional(),
});
export const movedOptions = storeOptions.extend({ games: names });

/** Strict, because a misspelt limit would be no limit. What the families declare is moved into `options` and `choices`. */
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

export function connectionOf({
  baseUrl,
  apiKeyEnv,
  price,
  timeout,
  overflowPattern,
  maxOutputTokens,
}: Pick<Player, keyof typeof connection>): Partial<ModelSpec> {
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

/** Options win over the models file. */
function modelOf(options: Player): Pick<RunSettings, "model" | "keyFile"> {
  const { model: named, modelsConfig, env = process.env, params } = options;
  if (named === undefined) return { model: null, keyFile: null };
  const alias = typeof named === "string" && modelsConfig ? named : undefined;
  const entry = alias && modelsConfig ? readModelsFile(modelsConfig, env).find(alias) : undefined;
  if (entry?.ignored)
    options.onWarning?.(
      `warning: ${modelsConfig}: ${alias}: ignored ${entry.ignored.join(", ")}, which only another client can obey.`,
    );
  const base = entry?.spec ?? (typeof named === "string" ? parseModel(named) : named);
  const { api, temperature, reasoningEffort, reasoningBudget, keepReasoning, thinkingSummaries, cache } =
    options;
  const settings = {
    api,
    temperature,
    reasoningEffort,
    reasoningBudget,
    keepReasoning,
    thinkingSummaries,
    cache,
  };
  const given = {
    ...connectionOf(options),
    ...withoutUndefined(settings),
    ...(params && { params: { ...base.params, ...params } }),
  };
  const chosen = withDefaults({ ...base, ...given }, env);
  checkSpec(chosen, [entry?.apiKey]);
  return {
    model: chosen,
    keyFile:
      alias && modelsConfig && entry?.apiKey ? { path: resolve(expandHome(modelsConfig)), alias } : null,
  };
}

export function playerOf(options: Player): Pick<Request, "model" | "keyFile" | "agent" | "agentCode"> {
  const { agent = "full-history", agentOptions = {}, format, template: given } = options;
  const template = given === undefined || /\{\{|\n/.test(given) ? given : readText(given, 1);
  const own = Object.fromEntries(Object.entries(agentOptions).map(([name, value]) => [name, String(value)]));
  const [name, agentCode] = typeof agent === "string" ? [agent] : [functionAgentName(agent), agent];
  return { ...modelOf(options), agent: agentSpec(name, { format, template, options: own }), agentCode };
}

export function requestOf(options: Player & z.output<typeof games>): Request {
  const {
    games: named = [],
    suite = options.games ? [] : DEFAULT_SUITE,
    maxSteps,
    repeats,
    seed,
    varySeed,
  } = options;
  const all = [...chooseGames([suite].flat(), options.choices, options.env), ...named];
  return { ...playerOf(options), games: all, options: options.options, maxSteps, repeats, seed, varySeed };
}

/** The settings of a run for each model, or of one with no model. */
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
