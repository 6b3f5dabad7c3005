import type { Command } from "commander";
import { MAX_REPEATS, MAX_STEPS } from "../../core/record.js";
import { resume } from "../../run/api.js";
import { concurrencyOption, drive, maxCostOption } from "../drive.js";
import { suiteOptions } from "../game-options.js";
import { dbOption, integer, jsonOption, list } from "../options.js";
import { connectionOptions } from "../player-options.js";
import type { Definition } from "../program.js";

export const group: Definition["group"] = "Evaluate";

export function define(command: Command): void {
  command
    .description("continue a stopped run, or add games, repeats or steps to one")
    .argument("<run>", "a run's name or id")
    .option("--games <a,b>", "continue only these games, or give new paths of custom games", list)
    .option("--add-games <a,b>", "add games to the run", list)
    .option("--repeats <n>", "raise the number of episodes per game", integer(1, MAX_REPEATS))
    .option("--max-steps <n>", "raise the step limit", integer(1, MAX_STEPS))
    .option("--max-output-tokens <n>", "change the output cap, if no reply has reached it", integer(1));
  connectionOptions(suiteOptions(command))
    .addOption(maxCostOption())
    .addOption(concurrencyOption())
    .addOption(dbOption())
    .addOption(jsonOption())
    .action((name: string) => drive(command, (options) => resume(name, options)));
}
