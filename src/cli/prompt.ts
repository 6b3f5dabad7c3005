import type { Command } from "commander";
import { InputError } from "../core/errors.js";
import { plannedEpisodes } from "../core/record.js";
import { firstPrompt } from "../run/sent-prompts.js";
import { resolveSettings } from "../run/settings.js";
import { chosenConditions, type GameOptions, gameOptions } from "./game-options.js";
import { jsonOption } from "./options.js";
import { print, printJson } from "./output.js";
import { chosenAgent, chosenModels, type PlayerOptions, playerOptions } from "./player-options.js";
import { promptJson, promptText } from "./prompt-text.js";

export function addPrompt(program: Command): void {
  const command = program
    .command("prompt")
    .description("print the first prompt that `run` would send for a game, and call nothing")
    .argument("<game>", "a game's name or folder");
  gameOptions(playerOptions(command))
    .addOption(jsonOption())
    .action(async (game: string, options: PlayerOptions & GameOptions & { json?: boolean }) => {
      const [chosen, ...others] = chosenModels(options);
      if (others.length > 0) throw new InputError("Name one model.");
      const request = { ...chosenConditions(options), ...chosen, agent: chosenAgent(options), games: [game] };
      const settings = resolveSettings(request, { modelOptional: true });
      for (const episode of plannedEpisodes({ ...settings, repeats: 1 })) {
        const prompt = await firstPrompt(settings, episode);
        if (options.json) printJson(await promptJson(prompt, settings.model));
        else print(await promptText(prompt, settings.model));
      }
    });
}
