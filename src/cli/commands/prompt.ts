import type { Command } from "commander";
import { type EvaluationOptions, firstPrompts } from "../../run/api.js";
import { gameOptions } from "../game-options.js";
import { given, jsonOption } from "../options.js";
import { printAs } from "../output.js";
import { environmentWithKeys, oneModel, playerOptions, type WithModels } from "../player-options.js";
import type { Definition } from "../program.js";
import { promptText } from "../prompt-text.js";

export const group: Definition["group"] = "Evaluate";

export function define(command: Command): void {
  command
    .description("print the first prompt that `run` would send for a game, without sending it")
    .argument("<game>", "a game's name or path");
  gameOptions(playerOptions(command))
    .addOption(jsonOption())
    .action(async (game: string) => {
      const { json, model, ...flags } = given<WithModels<EvaluationOptions>>(command);
      const options = { ...flags, model: oneModel(model), env: environmentWithKeys() };
      for (const prompt of await firstPrompts(game, options)) printAs(json, prompt, promptText);
    });
}
