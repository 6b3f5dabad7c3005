import type { Command } from "commander";
import { InputError } from "../../core/errors.js";
import { MAX_STEPS } from "../../core/record.js";
import { type ForkOptions, fork } from "../../run/api.js";
import { drive, maxCostOption } from "../drive.js";
import { episodeOptions } from "../game-options.js";
import { dbOption, integer, jsonOption } from "../options.js";
import { oneModel, playerOptions, type WithModels } from "../player-options.js";
import type { Definition } from "../program.js";

export const group: Definition["group"] = "Evaluate";

export function define(command: Command): void {
  command
    .description("continue an episode from any step with another model or agent, or by hand")
    .requiredOption("--at <step>", "the last step to keep", integer(0));
  playerOptions(episodeOptions(command))
    .option("--by-hand", "type the actions yourself (the default, with no --model or --agent)")
    .option("--max-steps <n>", "the step limit (default: the run's)", integer(1, MAX_STEPS))
    .option("--name <run>", "the fork's name")
    .addOption(maxCostOption())
    .addOption(dbOption())
    .addOption(jsonOption())
    .action((name: string, game: string) =>
      drive<WithModels<ForkOptions> & { byHand?: boolean }>(command, ({ byHand, model, ...options }) => {
        if (byHand && (model || options.agent))
          throw new InputError("--by-hand cannot be used with --model or --agent.");
        return fork(name, game, { ...options, model: oneModel(model) });
      }),
    );
}
