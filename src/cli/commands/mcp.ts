import type { Command } from "commander";
import { type McpOptions, serveMcp } from "../../serve/mcp.js";
import { familyOptions, maxStepsOption, seedOption } from "../game-options.js";
import { dbOption, given, list } from "../options.js";
import type { Definition } from "../program.js";

export const group: Definition["group"] = "Serve and extend";

export function define(command: Command): void {
  command
    .description("serve the games to an outside agent, over the Model Context Protocol on stdio")
    .option("--games <a,b>", "the games on offer (default: every installed one)", list)
    .addOption(maxStepsOption())
    .addOption(seedOption());
  familyOptions(command)
    .addOption(dbOption())
    .action(() => serveMcp(given<McpOptions>(command)));
}
