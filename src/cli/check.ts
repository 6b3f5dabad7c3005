import type { Command } from "commander";
import { InputError } from "../core/errors.js";
import { playerLabel, type RunSettings } from "../core/record.js";
import { textTable } from "../core/text.js";
import { keyVariables } from "../models/index.js";
import { CHECK_STEPS, checkModel } from "../run/check.js";
import { prepare } from "../run/prepare.js";
import { resolveSettings } from "../run/settings.js";
import { jsonOption } from "./options.js";
import { print, printJson } from "./output.js";
import {
  chosenAgent,
  chosenModels,
  environmentWithKeys,
  type PlayerOptions,
  playerOptions,
} from "./player-options.js";

/** Someone is waiting for the answer. */
const PATIENCE_MS = "5000";

export function addCheck(program: Command): void {
  playerOptions(program.command("check"))
    .description(`play ${CHECK_STEPS} steps with a model, and say whether it is ready for a long run`)
    .option("--game <game>", "the game to play", "saltmarsh")
    .addOption(jsonOption())
    .action(async (options: PlayerOptions & { game: string; json?: boolean }) => {
      if (!options.model) throw new InputError("Name a model with --model PROVIDER/NAME.");
      const env = { TEXTQUESTS_RETRY_PATIENCE_MS: PATIENCE_MS, ...environmentWithKeys() };
      for (const chosen of chosenModels(options)) {
        const request = {
          ...chosen,
          agent: chosenAgent(options),
          games: [options.game],
          maxSteps: CHECK_STEPS,
        };
        const settings = resolveSettings(request);
        const connection = await prepare(settings, null, env);
        if (!connection) continue;
        const check = await checkModel(settings, connection, keySource(settings, env)).finally(
          connection.close,
        );
        const model = playerLabel({ settings, origin: { kind: "played" } });
        const rows = check.findings.map(({ topic, level, text }) => [topic, level, text]);
        if (options.json) printJson({ model, ...check });
        else print(`${model}\n\n${textTable(rows, Infinity)}\n\n${check.verdict}`);
        if (!check.ready) process.exitCode = 1;
      }
    });
}

function keySource({ model, keyFile }: RunSettings, env: NodeJS.ProcessEnv): string {
  if (keyFile && !model?.keyEnv) return "sent from the models file";
  const variable = model && keyVariables(model).find((name) => env[name]?.trim());
  if (variable) return `sent from ${variable}`;
  return ["azure", "bedrock", "vertex"].includes(model?.provider ?? "")
    ? "the cloud's own credentials were sent"
    : "none was sent";
}
