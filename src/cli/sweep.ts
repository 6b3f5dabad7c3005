// What `run` and `recall` share: one run for each model, or a forecast of its cost.
import type { Command } from "commander";
import { compact, dollars, plural } from "../core/text.js";
import { type EvaluationOptions, forecastSweep, sweep } from "../run/api.js";
import type { Forecast } from "../run/setup/forecast.js";
import { concurrencyOption, drive, maxCostOption } from "./drive.js";
import { dbOption, given, integer, jsonOption, pair } from "./options.js";
import { printAs } from "./output.js";
import { environmentWithKeys, type WithModels } from "./player-options.js";

export function sweepOptions(command: Command, defaultName = "made from the model and the agent"): Command {
  return command
    .option("--name <run>", `the run's name (default: ${defaultName})`)
    .option("--resume", "continue the run of that name if there is one, and otherwise begin it")
    .option("--label <text>", "the player's name in reports (default: the model's)")
    .option("--tag <key=value>", "a fact about the run, such as step=2000 (repeatable)", pair)
    .addOption(concurrencyOption())
    .addOption(maxCostOption())
    .option("--dry-run", "estimate tokens and cost without calling the model")
    .option("--assume-reasoning <tokens>", "hidden reasoning per call, for --dry-run", integer(0))
    .addOption(dbOption())
    .addOption(jsonOption());
}

type Flags = WithModels<EvaluationOptions> & { dryRun?: boolean; tag?: Record<string, string> };

export async function sweepOrForecast(command: Command, overrides: EvaluationOptions): Promise<void> {
  const { json, dryRun, model: models = [undefined], tag: tags, ...flags } = given<Flags>(command);
  if (!dryRun)
    return drive<Flags>(command, ({ model: _, tag: __, ...options }) =>
      sweep(models, { ...options, tags, ...overrides }),
    );
  for (const each of await forecastSweep(models, { ...flags, ...overrides, env: environmentWithKeys() }))
    printAs(json, each, forecastText);
}

function windowText({ largestPrompt, contextWindow }: Forecast): string {
  const largest = `Largest prompt: ${compact(largestPrompt)} tokens`;
  if (contextWindow === null)
    return `${largest}. The model's context window is not known, so check that this fits.`;
  const window = `the model's context window of ${compact(contextWindow)}`;
  return largestPrompt <= contextWindow
    ? `${largest}, within ${window}`
    : `${largest}, which exceeds ${window}. Episodes that fill it end as context-limit. To play on, use --agent compact or journal with a budget that fits.`;
}

export function forecastText(forecast: Forecast): string {
  const { player, episodes, calls, usage, costUsd, uncachedCostUsd, assumptions } = forecast;
  return [
    `${player}: ${plural(episodes, "episode")}, up to ${plural(calls, "call")}`,
    `Tokens: ${compact(usage.inputTokens)} in (${compact(usage.cachedTokens)} cached), ${compact(usage.outputTokens)} out`,
    `Cost with caching: ${dollars(costUsd)}`,
    `Cost without caching: ${dollars(uncachedCostUsd)}${costUsd === null ? " (give the price with --price)" : ""}`,
    ...(calls > 0 ? [windowText(forecast)] : []),
    "Assumptions:",
    ...assumptions.map((assumption) => `- ${assumption}`),
  ].join("\n");
}
