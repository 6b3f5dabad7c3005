// The options that say how the games are played: shared by `run`, `prompt` and `check`.
import { type Command, Option } from "commander";
import type { RunSettings } from "../core/record.js";
import { MAX_REPEATS, MAX_STEPS } from "../core/record-schema.js";
import { CLUES, type Conditions, DEFAULTS } from "../run/settings.js";
import { integer, seedOption } from "./options.js";

export interface GameOptions extends Pick<RunSettings, "maxSteps" | "repeats" | "seed" | "autosave"> {
  clues: keyof typeof CLUES;
  varySeed?: boolean;
  scans?: boolean;
}

export function gameOptions(command: Command): Command {
  return command
    .optionsGroup("Games:")
    .addOption(
      new Option("--clues <setting>", "put the clue booklet in the prompt")
        .choices(Object.keys(CLUES))
        .default("no"),
    )
    .option("--max-steps <n>", "the most steps in an episode", integer(1, MAX_STEPS), DEFAULTS.maxSteps)
    .option("--repeats <n>", "episodes of each game", integer(1, MAX_REPEATS), DEFAULTS.repeats)
    .addOption(seedOption())
    .option("--vary-seed", "play repeat r with seed + r")
    .option("--scans", "show the package pictures that five games need")
    .option("--no-autosave", "take `restore N` away")
    .optionsGroup("Options:");
}

export function chosenConditions(options: GameOptions): Partial<Conditions> {
  const { maxSteps, repeats, seed, varySeed, autosave, scans } = options;
  return { clues: CLUES[options.clues], maxSteps, repeats, seed, varySeed, autosave, scans };
}
