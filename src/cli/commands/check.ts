import type { Command } from "commander";
import { InputError } from "../../core/errors.js";
import { playerLabel, type RunSettings } from "../../core/record.js";
import { textTable } from "../../core/text.js";
import { keyVariables } from "../../models/index.js";
import type { EvaluationOptions } from "../../run/api.js";
import { CHECK_STEPS, type Check, checkModel } from "../../run/check.js";
import { readOptions, runOptions, sweepSettings } from "../../run/options.js";
import { prepare } from "../../run/play.js";
import { given, jsonOption } from "../options.js";
import { printAs } from "../output.js";
import { environmentWithKeys, playerOptions, type WithModels } from "../player-options.js";
import type { Definition } from "../program.js";

export const group: Definition["group"] = "Evaluate";

/** Someone is waiting for the answer. */
const PATIENCE_MS = "5000";
const GAME = "saltmarsh";

export function define(command: Command): void {
  playerOptions(command)
    .description(`play ${CHECK_STEPS} steps with a model, and say whether it is ready for a long run`)
    .option("--game <game>", "the game to play", GAME)
    .addOption(jsonOption())
    .action(async () => {
      const {
        json,
        model: models,
        game = GAME,
        ...flags
      } = given<WithModels<EvaluationOptions> & { game?: string }>(command);
      if (!models) throw new InputError("Name a model with --model PROVIDER/NAME.");
      const env = { TEXTQUESTS_RETRY_PATIENCE_MS: PATIENCE_MS, ...environmentWithKeys() };
      const options = readOptions(
        runOptions,
        { ...flags, env, games: [game], maxSteps: CHECK_STEPS },
        "check",
      );
      for (const settings of sweepSettings(options, models)) {
        const { connection } = await prepare(settings, { env });
        if (!connection) continue;
        const check = await checkModel(settings, connection, keySource(settings, env)).finally(
          connection.close,
        );
        printAs(json, { model: playerLabel({ settings }), ...check }, checkText);
        if (!check.ready) process.exitCode = 1;
      }
    });
}

function checkText({ model, findings, verdict }: Check & { model: string }): string {
  const rows = findings.map(({ topic, level, text }) => [topic, level, text]);
  return `${model}\n\n${textTable(rows, Infinity)}\n\n${verdict}`;
}

function keySource({ model, keyFile }: RunSettings, env: NodeJS.ProcessEnv): string {
  if (keyFile && !model?.keyEnv) return "sent from the models file";
  const variable = model && keyVariables(model).find((name) => env[name]?.trim());
  if (variable) return `sent from ${variable}`;
  return ["azure", "bedrock", "vertex"].includes(model?.provider ?? "")
    ? "the cloud's own credentials were sent"
    : "none was sent";
}
