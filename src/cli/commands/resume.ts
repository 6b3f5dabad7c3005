import type { Command } from "commander";
import { MAX_REPEATS, MAX_STEPS } from "../../core/record.js";
import { type ResumeOptions, resume } from "../../run/api.js";
import { concurrencyOption, drive, maxCostOption } from "../drive.js";
import { suiteOptions } from "../game-options.js";
import { dbOption, given, integer, jsonOption, list } from "../options.js";
import { connectionOptions } from "../player-options.js";
import type { Definition } from "../program.js";

export const group: Definition["group"] = "Evaluate";

export function define(command: Command): void {
  command
    .description("go on with a run from its last committed steps, or grow it")
    .argument("<run>", "a run's name or id")
    .option("--games <a,b>", "go on with these alone, or say where your own games are now", list)
    .option("--add-games <a,b>", "add games to the run", list)
    .option("--repeats <n>", "raise the number of episodes of each game", integer(1, MAX_REPEATS))
    .option("--max-steps <n>", "raise the step limit", integer(1, MAX_STEPS))
    .option(
      "--max-output-tokens <n>",
      "change the cap on a reply, if no reply so far has reached it",
      integer(1),
    );
  connectionOptions(suiteOptions(command))
    .addOption(maxCostOption())
    .addOption(concurrencyOption())
    .addOption(dbOption())
    .addOption(jsonOption())
    .action((name: string) => {
      const { json, ...options } = given<ResumeOptions>(command);
      return drive(json, (controls) => resume(name, { ...options, ...controls }));
    });
}
