import { statSync } from "node:fs";
import { Command, InvalidArgumentError, Option } from "commander";
import { parse as parseEnv } from "dotenv";
import { AGENT_NAMES } from "../agents/index.js";
import { FORMATS } from "../core/agent.js";
import { InputError } from "../core/errors.js";
import { readText } from "../core/files.js";
import type { Json, Price } from "../core/model.js";
import { amount, integer, list, pair } from "./options.js";

/** `--model` takes a list, but an operation takes one model. */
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

/** These affect no request body, so a resume may change them. */
export function connectionOptions(command: Command): Command {
  return command
    .option("--base-url <url>", "the URL of the model's server")
    .option("--api-key-env <variable>", "the environment variable that holds the API key")
    .option("--price <in,out[,read[,write]]>", "US dollars per million tokens", price)
    .option("--timeout <seconds>", "the time limit for one call", amount)
    .option("--overflow-pattern <regex>", "matches the server's error for a full context window");
}

export function playerOptions(command: Command): Command {
  command
    .optionsGroup("Model:")
    .option(
      "--model <provider/name>",
      "the model, or an alias from --models-config; list several to run each",
      list,
    )
    .option("--models-config <file>", "a YAML file of model aliases");
  return connectionOptions(command)
    .addOption(
      new Option(
        "--api <api>",
        "which OpenAI API to use (default: responses at OpenAI, chat elsewhere)",
      ).choices(["responses", "chat"]),
    )
    .option("--temperature <t>", "sampling temperature", amount)
    .option("--max-output-tokens <n>", "the output cap per reply, including reasoning", integer(1))
    .option("--reasoning-effort <level>", "such as low, medium or high")
    .option("--reasoning-budget <tokens>", "the budget for hidden reasoning", integer(-1))
    .option("--keep-reasoning", "send the model's own reasoning back on later steps")
    .option("--no-thinking-summaries", "do not ask for summaries of hidden reasoning")
    .option("--param <key=json>", "an extra request field (repeatable)", param)
    .option("--no-cache", "do not ask for prompt caching")
    .optionsGroup("Agent:")
    .option("--agent <name>", `${AGENT_NAMES.join(", ")}, human, or a module's path`, "full-history")
    .option("--agent-option <key=value>", "a setting of the agent (repeatable)", pair)
    .addOption(new Option("--format <format>", "the reply format").choices(FORMATS).default("json"))
    .option("--template <file>", "a prompt template that replaces the built-in one")
    .optionsGroup("Options:");
}

const PYTHON_WORDS: Record<string, Json> = { true: true, false: false, None: null };

/** Parses JSON or a Python constant or number, or else keeps text. Other Python literals are rejected. */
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

/** The environment, with the working folder's `.env` as a fallback. */
export function environmentWithKeys(): NodeJS.ProcessEnv {
  const file = statSync(".env", { throwIfNoEntry: false })?.isFile() ? parseEnv(readText(".env")) : {};
  // The clouds' SDKs read credentials only from `process.env`.
  for (const [name, value] of Object.entries(file))
    if (/^(AWS|AZURE|GOOGLE)_/.test(name)) process.env[name] ??= value;
  return { ...file, ...process.env };
}

/** The model's flags, for a command that has an agent of its own. */
export function modelOptions(command: Command): Command {
  for (const option of playerOptions(new Command()).options) {
    if (option.helpGroupHeading === "Model:" && option.long !== "--keep-reasoning") command.addOption(option);
  }
  return command;
}
