import type { Command } from "commander";
import { redo } from "../../run/api.js";
import { drive, maxCostOption } from "../drive.js";
import { episodeOptions } from "../game-options.js";
import { dbOption, jsonOption } from "../options.js";
import { connectionOptions } from "../player-options.js";
import type { Definition } from "../program.js";

export const group: Definition["group"] = "Evaluate";

export function define(command: Command): void {
  connectionOptions(episodeOptions(command))
    .description("play an episode again; the old attempt is kept, and the leaderboard flags the redo")
    .addOption(maxCostOption())
    .addOption(dbOption())
    .addOption(jsonOption())
    .action((name: string, game: string) => drive(command, (options) => redo(name, game, options)));
}
