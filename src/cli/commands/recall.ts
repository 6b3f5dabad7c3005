import type { Command } from "commander";
import { RECALL } from "../../agents/strategies/recall.js";
import { MAX_REPEATS } from "../../core/record.js";
import { DEFAULT_SUITE } from "../../environments/catalog.js";
import { seedOption } from "../game-options.js";
import { integer, list } from "../options.js";
import { modelOptions } from "../player-options.js";
import type { Definition } from "../program.js";
import { sweepOptions, sweepOrForecast } from "../sweep.js";

export const group: Definition["group"] = "Evaluate";

export function define(command: Command): void {
  command.description("measure how far a model gets from memory alone, without seeing the games");
  modelOptions(command)
    .options.find(({ long }) => long === "--model")
    ?.makeOptionMandatory();
  command
    .option("--games <a,b>", "game names, or paths of custom games", list)
    .option("--suite <a,b>", `suite names (default: ${DEFAULT_SUITE})`, list)
    .option("--repeats <n>", "command lists per game", integer(1, MAX_REPEATS), 1)
    .addOption(seedOption());
  sweepOptions(command).action(() => sweepOrForecast(command, { agent: RECALL }));
}
