// The options that say who plays: shared by `run` and `fork`.
import { statSync } from "node:fs";
import { resolve } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import { parse as parseEnv } from "dotenv";
import { AGENT_NAMES, agentSpec } from "../agents/index.js";
import { type AgentSpec, FORMATS } from "../core/agent.js";
import { InputError } from "../core/errors.js";
import { readText } from "../core/files.js";
import type { Json, ModelSpec, Price } from "../core/model.js";
import type { RunSettings } from "../core/record.js";
import { checkSpec, parseModel, readModelsFile, withDefaults } from "../models/index.js";
import type { ConnectionSettings } from "../run/resume.js";
import { amount, integer, list, pair } from "./options.js";

export interface PlayerOptions
  extends Pick<
    ModelSpec,
    | "baseUrl"
    | "temperature"
    | "maxOutputTokens"
    | "reasoningEffort"
    | "reasoningBudget"
    | "price"
    | "api"
    | "keepReasoning"
    | "overflowPattern"
  > {
  model?: string[];
  modelsConfig?: string;
  apiKeyEnv?: string;
  cache: boolean;
  thinkingSummaries: boolean;
  param?: Record<string, string>;
  timeout?: number;
  agent: string;
  agentOption?: Record<string, string>;
  format: AgentSpec["format"];
  template?: string;
}

function price(text: string): Price {
  const [input, output, cacheRead, cacheWrite, ...extra] = text.split(",").map((part) => amount(part.trim()));
  if (input === undefined || output === undefined || extra.length > 0) {
    throw new InvalidArgumentError("Expected two to four prices, as in 1.25,10,0.125.");
  }
  return { input, output, cacheRead, cacheWrite };
}

export type ConnectionOptions = Pick<
  PlayerOptions,
  "baseUrl" | "apiKeyEnv" | "price" | "timeout" | "overflowPattern"
>;

/** How a model is reached and billed. They change no request's body, so a resume may change them. */
export function connectionOptions(command: Command): Command {
  return command
    .option("--base-url <url>", "the server's address")
    .option("--api-key-env <variable>", "the environment variable that holds the key")
    .option("--price <in,out[,read[,write]]>", "US dollars per million tokens", price)
    .option("--timeout <seconds>", "the limit on one call", amount)
    .option("--overflow-pattern <regex>", "a server's own words for a full context");
}

const withoutUndefined = <T extends object>(fields: T): T => JSON.parse(JSON.stringify(fields));

export function chosenConnection(options: ConnectionOptions): ConnectionSettings {
  const { baseUrl, apiKeyEnv, price, timeout, overflowPattern } = options;
  return withoutUndefined({
    baseUrl,
    keyEnv: apiKeyEnv,
    price,
    timeoutMs: timeout && timeout * 1000,
    overflowPattern,
  });
}

export function playerOptions(command: Command): Command {
  command
    .optionsGroup("Model:")
    .option(
      "--model <provider/name>",
      "the model, or an alias from --models-config; several make a sweep",
      list,
    )
    .option("--models-config <file>", "a YAML file of model aliases");
  return connectionOptions(command)
    .addOption(
      new Option(
        "--api <api>",
        "which of OpenAI's APIs (default: responses at OpenAI, chat elsewhere)",
      ).choices(["responses", "chat"]),
    )
    .option("--temperature <t>", "sampling temperature", amount)
    .option("--max-output-tokens <n>", "the cap on a reply, reasoning included", integer(1))
    .option("--reasoning-effort <level>", "such as low, medium or high")
    .option("--reasoning-budget <tokens>", "tokens of hidden reasoning", integer(-1))
    .option("--keep-reasoning", "send the model's own reasoning back on later steps")
    .option("--no-thinking-summaries", "do not ask for summaries of hidden reasoning")
    .option("--param <key=json>", "a further request field (repeatable)", pair)
    .option("--no-cache", "do not ask for prompt caching")
    .optionsGroup("Agent:")
    .option("--agent <name>", `${AGENT_NAMES.join(", ")}, or your own module`, "full-history")
    .option("--agent-option <key=value>", "a setting of the agent (repeatable)", pair)
    .addOption(new Option("--format <format>", "the reply format").choices(FORMATS).default("json"))
    .option("--template <file>", "prompts to use in place of ours")
    .optionsGroup("Options:");
}

export function chosenAgent({ agent, format, template, agentOption }: PlayerOptions): AgentSpec {
  return agentSpec(agent, { format, template: template && readText(template, 1), options: agentOption });
}

export type ChosenModel = Pick<RunSettings, "model" | "keyFile">;

/** One entry for each model named, or a single empty one. Flags win over the models file. */
export function chosenModels(options: PlayerOptions): ChosenModel[] {
  const { temperature, maxOutputTokens, reasoningEffort, reasoningBudget, modelsConfig } = options;
  const cache = options.cache ? undefined : false;
  const flags: Partial<ModelSpec> = withoutUndefined({
    ...chosenConnection(options),
    temperature,
    maxOutputTokens,
    reasoningEffort,
    reasoningBudget,
    cache,
    api: options.api,
    thinkingSummaries: options.thinkingSummaries ? undefined : false,
    keepReasoning: options.keepReasoning,
    overflowPattern: options.overflowPattern,
  });
  const params = Object.entries(options.param ?? {}).map(([key, value]) => [key, jsonOrText(value)]);
  const aliases = modelsConfig ? readModelsFile(modelsConfig) : undefined;
  if (!options.model) return [{ model: null, keyFile: null }];

  const chosen = [...new Set(options.model)].map((name) => {
    const entry = aliases?.get(name);
    if (aliases && !entry && !name.includes("/")) {
      throw new InputError(
        `${modelsConfig} has no model "${name}". It has ${[...aliases.keys()].join(", ")}.`,
      );
    }
    const base = entry?.spec ?? parseModel(name);
    let model = { ...base, ...flags };
    if (params.length > 0) model.params = { ...base.params, ...Object.fromEntries(params) };
    model = withDefaults(model, environmentWithKeys());
    checkSpec(model, [entry?.apiKey]);
    return {
      model,
      keyFile: modelsConfig && entry?.apiKey ? { path: resolve(modelsConfig), alias: name } : null,
    };
  });
  if (options.apiKeyEnv && new Set(chosen.map(({ model }) => model.baseUrl ?? model.provider)).size > 1) {
    throw new InputError(
      "--api-key-env would send one key to several servers. Give each model its own in --models-config.",
    );
  }
  return chosen;
}

function jsonOrText(text: string): Json {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** The environment, and under it the working folder's `.env`. */
export function environmentWithKeys(): NodeJS.ProcessEnv {
  const file = statSync(".env", { throwIfNoEntry: false })?.isFile() ? parseEnv(readText(".env")) : {};
  // The clouds' SDKs find their own credentials, and look only in the process's environment.
  for (const [name, value] of Object.entries(file))
    if (/^(AWS|AZURE|GOOGLE)_/.test(name)) process.env[name] ??= value;
  return { ...file, ...process.env };
}
