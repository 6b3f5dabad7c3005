// Flags for how games are played. Families' flags are generated from their declarations.

import { type Command, Option } from "commander";
import { MAX_REPEATS, MAX_STEPS } from "../core/record.js";
import { spelledWith } from "../core/text.js";
import { BUILT_IN_OPTIONS, defaultOfChoice, SUITE_CHOICES } from "../environments/catalog.js";
import { DEFAULTS, MODE_CHOICES } from "../run/setup/settings.js";
import { amount, integer, pair } from "./options.js";

export const seedOption = (): Option =>
  new Option("--seed <n>", "the game's random seed; walkthroughs need 1")
    .argParser(integer(0))
    .default(DEFAULTS.seed);

const DECLARED = Object.entries(BUILT_IN_OPTIONS).map(([name, option]) => ({
  ...option,
  flag: spelledWith("-", name),
}));

/** `modes` lists the values that a mode's flag accepts. */
export function familyOptions(command: Command, modes: readonly string[] = ["no", "yes"]): Command {
  for (const { flag, description, default: fallback, mode } of DECLARED) {
    if (mode) command.addOption(new Option(`--${flag} <setting>`, description).choices(modes).default("no"));
    else if (fallback === true) command.option(`--no-${flag}`, `do not ${description}`);
    else if (fallback === false) command.option(`--${flag}`, description);
    else command.option(`--${flag} <value>`, `${description} (default: ${fallback})`);
  }
  return command.option("--option <key=value>", "an option of a custom environment (repeatable)", pair);
}

export function suiteOptions(command: Command): Command {
  for (const [name, { value, description }] of Object.entries(SUITE_CHOICES)) {
    const fallback = defaultOfChoice(name);
    command.option(
      `--${spelledWith("-", name)} <${value}>`,
      fallback ? `${description} (default: ${fallback})` : description,
    );
  }
  return command;
}

export function gameOptions(command: Command): Command {
  command
    .optionsGroup("Games:")
    .option(
      "--max-steps <n>",
      "the step limit; generated games default to their own",
      integer(1, MAX_STEPS),
      DEFAULTS.maxSteps,
    )
    .option("--repeats <n>", "episodes per game", integer(1, MAX_REPEATS), DEFAULTS.repeats)
    .addOption(seedOption())
    .option("--vary-seed", "play repeat r with seed + r");
  return familyOptions(command, MODE_CHOICES).optionsGroup("Options:");
}

/** The arguments and flags that select a stored episode. */
export function episodeOptions(command: Command): Command {
  command.argument("<run>", "a run's name or id").argument("<game>", "one of its games");
  for (const { flag } of DECLARED.filter(({ mode }) => mode))
    command.addOption(
      new Option(`--${flag} <setting>`, "which episode, if the run played both ways").choices(["no", "yes"]),
    );
  return command
    .option("--option <key=value>", "which mode of a custom environment", pair)
    .option("--repeat <n>", "which repeat, from 0", integer(0), 0);
}

export function rewardOptions(command: Command): Command {
  return command
    .option(
      "--reward <name>",
      `reward each step's gain in "score", "win" or a metric (default: solved, or else completion or the ranking metric)`,
    )
    .option("--harm-penalty <weight>", "subtract this from the reward for each point of harm", amount)
    .option(
      "--exploration-bonus <weight>",
      "add this for finding all of a generated game's rooms and clues",
      amount,
    )
    .option("--step-penalty <weight>", "subtract this for each step", amount);
}
