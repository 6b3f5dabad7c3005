import type { Command } from "commander";
import { InputError } from "../../core/errors.js";
import { MAX_STEPS } from "../../core/record.js";
import { type ForkOptions, fork } from "../../run/api.js";
import { drive, maxCostOption } from "../drive.js";
import { episodeOptions } from "../game-options.js";
import { dbOption, given, integer, jsonOption } from "../options.js";
import { oneModel, playerOptions, type WithModels } from "../player-options.js";
import type { Definition } from "../program.js";

export const group: Definition["group"] = "Evaluate";

export function define(command: Command): void {
  command
    .description("go on from a stored step with another model or agent, or by hand")
    .requiredOption("--at <step>", "the last step to keep", integer(0));
  playerOptions(episodeOptions(command))
    .option("--by-hand", "type the actions yourself (the default, with no --model or --agent)")
    .option("--max-steps <n>", "the step limit (default: the run's)", integer(1, MAX_STEPS))
    .option("--name <run>", "the fork's name")
    .addOption(maxCostOption())
    .addOption(dbOption())
    .addOption(jsonOption())
    .action((name: string, game: string) => {
      const { json, byHand, model, ...options } = given<WithModels<ForkOptions> & { byHand?: boolean }>(
        command,
      );
      if (byHand && (model || options.agent))
        throw new InputError("--by-hand does not go with --model or --agent.");
      return drive(json, (controls) => fork(name, game, { ...options, ...controls, model: oneModel(model) }));
    });
}
