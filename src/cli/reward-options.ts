import type { Command } from "commander";
import { DEFAULT_REWARD } from "../run/execution/reward.js";
import { amount } from "./options.js";

export function rewardOptions(command: Command): Command {
  return command
    .option(
      "--reward <name>",
      `reward the rise in score, win or any metric (default: ${DEFAULT_REWARD}, or else the metric that ranks)`,
    )
    .option("--harm-penalty <weight>", "take this from the reward for each point of harm", amount);
}
