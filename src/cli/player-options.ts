// The options that say who plays.
import { statSync } from "node:fs";
import { type Command, InvalidArgumentError, Option } from "commander";
import { parse as parseEnv } from "dotenv";
import { AGENT_NAMES } from "../agents/index.js";
import { FORMATS } from "../core/agent.js";
import { InputError } from "../core/errors.js";
import { readText } from "../core/files.js";
import type { Json, Price } from "../core/model.js";
import { amount, integer, list, pair } from "./options.js";

/** `--model` takes a list, where an operation takes one model. */
export type WithModels<Options> = Omit<Options, "model"> & { model?: string[] };

export function oneModel([model, ...others]: readonly string[] = []): string | undefined {
  if (others.length > 0) throw new InputError("This command takes one model.");
  return model;
}

function price(text: string): Price {
  const [input, output, cacheRead, cacheWrite, ...extra] = text.split(",").map((part) => amount(part.trim()));
  if (input === undefined || output === undefined || extra.length > 0) {
    throw new InvalidArgumentError("Expected two to four prices, as in 1.25,10,0.125.");
  }
  return { input, output, cacheRead, cacheWrite };
}

/** How a model is reached and billed. They change no request's body, so a resume may change them. */
export function connectionOptions(command: Command): Command {
  return command
    .option("--base-url <url>", "the server's address")
    .option("--api-key-env <variable>", "the environment variable that holds the key")
    .option("--price <in,out[,read[,write]]>", "US dollars per million tokens", price)
    .option("--timeout <seconds>", "the limit on one call", amount)
    .option("--overflow-pattern <regex>", "a server's own words for a full context");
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
    .option("--param <key=json>", "a further request field (repeatable)", param)
    .option("--no-cache", "do not ask for prompt caching")
    .optionsGroup("Agent:")
    .option("--agent <name>", `${AGENT_NAMES.join(", ")}, or your own module`, "full-history")
    .option("--agent-option <key=value>", "a setting of the agent (repeatable)", pair)
    .addOption(new Option("--format <format>", "the reply format").choices(FORMATS).default("json"))
    .option("--template <file>", "prompts to use in place of ours")
    .optionsGroup("Options:");
}

const PYTHON_WORDS: Record<string, Json> = { true: true, false: false, None: null };

/** JSON, a Python word or number, or else text. Python's other literals must not pass for text. */
function readValue(text: string): Json {
  const value = text.trim();
  try {
    return JSON.parse(value);
  } catch {
    const word = value === "None" ? value : value.toLowerCase();
    if (Object.hasOwn(PYTHON_WORDS, word)) return PYTHON_WORDS[word] as Json;
    if (/^[+-]?(([1-9][\d_]*|0)\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(value))
      return Number(value.replaceAll("_", ""));
    if (!/^(['"]|[{[(].*(['":,]|True|False|None))/s.test(value)) return text;
    throw new InvalidArgumentError(
      'The value is not JSON. Use double quotes, true, false and null, as in x={"a": false}.',
    );
  }
}

function param(text: string, earlier: Record<string, Json> = {}): Record<string, Json> {
  const [[key, value]] = Object.entries(pair(text)) as [[string, string]];
  return { ...earlier, [key]: readValue(value) };
}

/** The environment, and under it the working folder's `.env`. */
export function environmentWithKeys(): NodeJS.ProcessEnv {
  const file = statSync(".env", { throwIfNoEntry: false })?.isFile() ? parseEnv(readText(".env")) : {};
  // The clouds' SDKs find their own credentials, and look only in the process's environment.
  for (const [name, value] of Object.entries(file))
    if (/^(AWS|AZURE|GOOGLE)_/.test(name)) process.env[name] ??= value;
  return { ...file, ...process.env };
}
