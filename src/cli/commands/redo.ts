import type { Command } from "commander";
import { type RedoOptions, redo } from "../../run/api.js";
import { drive, maxCostOption } from "../drive.js";
import { episodeOptions } from "../game-options.js";
import { dbOption, given, jsonOption } from "../options.js";
import { connectionOptions } from "../player-options.js";
import type { Definition } from "../program.js";

export const group: Definition["group"] = "Evaluate";

export function define(command: Command): void {
  connectionOptions(episodeOptions(command))
    .description("play an episode afresh; the old one is kept, and the leaderboard says so")
    .addOption(maxCostOption())
    .addOption(dbOption())
    .addOption(jsonOption())
    .action((name: string, game: string) => {
      const { json, ...options } = given<RedoOptions>(command);
      return drive(json, (controls) => redo(name, game, { ...options, ...controls }));
    });
}
