import type { Command } from "commander";
import { InputError } from "../../core/errors.js";
import { textTable } from "../../core/text.js";
import { check, type EvaluationOptions } from "../../run/api.js";
import { CHECK_STEPS, type Check } from "../../run/execution/check.js";
import { given, jsonOption } from "../options.js";
import { printAs } from "../output.js";
import { environmentWithKeys, playerOptions, type WithModels } from "../player-options.js";
import type { Definition } from "../program.js";

export const group: Definition["group"] = "Evaluate";

export function define(command: Command): void {
  playerOptions(command)
    .description(`play ${CHECK_STEPS} steps to check a model's key, replies, price and caching`)
    .option("--game <game>", "the game to play", "saltmarsh")
    .addOption(jsonOption())
    .action(async () => {
      const { json, model: models, ...flags } = given<WithModels<EvaluationOptions>>(command);
      if (!models) throw new InputError("Name a model with --model PROVIDER/NAME.");
      const env = environmentWithKeys();
      if (flags.apiKeyEnv && models.length > 1 && !flags.baseUrl)
        throw new InputError(
          "--api-key-env would send one key to several servers. Check one model at a time.",
        );
      for (const model of models) {
        const found = await check({ ...flags, model, env });
        printAs(json, found, checkText);
        if (!found.ready) process.exitCode = 1;
      }
    });
}

function checkText({ model, findings, verdict }: Check & { model: string }): string {
  const rows = findings.map(({ topic, level, text }) => [topic, level, text]);
  return `${model}\n\n${textTable(rows, Infinity)}\n\n${verdict}`;
}
