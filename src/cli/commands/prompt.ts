import type { Command } from "commander";
import { plannedEpisodes } from "../../core/record.js";
import type { EvaluationOptions } from "../../run/api.js";
import { readOptions, requestOf, runOptions } from "../../run/options.js";
import { firstPrompt } from "../../run/sent-prompts.js";
import { resolveSettings } from "../../run/settings.js";
import { gameOptions } from "../game-options.js";
import { given, jsonOption } from "../options.js";
import { print, printJson } from "../output.js";
import { environmentWithKeys, oneModel, playerOptions, type WithModels } from "../player-options.js";
import type { Definition } from "../program.js";
import { promptJson, promptText } from "../prompt-text.js";

export const group: Definition["group"] = "Evaluate";

export function define(command: Command): void {
  command
    .description("print the first prompt that `run` would send for a game, and call nothing")
    .argument("<game>", "a game's name or path");
  gameOptions(playerOptions(command))
    .addOption(jsonOption())
    .action(async (game: string) => {
      const { json, model, ...flags } = given<WithModels<EvaluationOptions>>(command);
      const options = { ...flags, model: oneModel(model), games: [game], env: environmentWithKeys() };
      const settings = resolveSettings(requestOf(readOptions(runOptions, options, "prompt")), {
        modelOptional: true,
      });
      for (const episode of plannedEpisodes({ ...settings, repeats: 1 })) {
        const prompt = await firstPrompt(settings, episode);
        if (json) printJson(await promptJson(prompt, settings.model));
        else print(await promptText(prompt, settings.model));
      }
    });
}
