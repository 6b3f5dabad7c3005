import type { Command } from "commander";
import { SUITES } from "../../environments/catalog.js";
import { type McpOptions, serveMcp } from "../../serve/mcp.js";
import { gameOptions, suiteOptions } from "../game-options.js";
import { dbOption, given, list } from "../options.js";
import { environmentWithKeys } from "../player-options.js";
import type { Definition } from "../program.js";

export const group: Definition["group"] = "Serve and extend";

export function define(command: Command): void {
  command
    .description("serve the games to an outside agent, over the Model Context Protocol on stdio")
    .optionsGroup("Games:")
    .option("--games <a,b>", "the games to serve (default: all installed)", list)
    .option("--suite <a,b>", SUITES.join(", "), list);
  gameOptions(suiteOptions(command))
    .option("--record <run>", "record all the games as one run, or continue that run")
    .option("--player <name>", "with --record, the agent's name on the leaderboard (default: the run's name)")
    .addOption(dbOption())
    .action(() => serveMcp({ ...given<McpOptions>(command), env: environmentWithKeys() }));
}
