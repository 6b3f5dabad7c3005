// The options that say how the games are played. The families' own are made from their declarations.
import { type Command, Option } from "commander";
import { MAX_REPEATS, MAX_STEPS } from "../core/record.js";
import { spelledWith } from "../core/text.js";
import { BUILT_IN_OPTIONS, SUITE_CHOICES } from "../environments/catalog.js";
import { DEFAULTS, MODE_CHOICES } from "../run/setup/settings.js";
import { integer, pair } from "./options.js";

export const seedOption = (): Option =>
  new Option("--seed <n>", "the game's random seed; walkthroughs need 1")
    .argParser(integer(0))
    .default(DEFAULTS.seed);

export const maxStepsOption = (): Option =>
  new Option(
    "--max-steps <n>",
    "the most steps in an episode; without it, a generated game has a limit of its own",
  )
    .argParser(integer(1, MAX_STEPS))
    .default(DEFAULTS.maxSteps);

const DECLARED = Object.entries(BUILT_IN_OPTIONS).map(([name, option]) => ({
  ...option,
  flag: spelledWith("-", name),
}));

/** `modes` is what a mode may be set to. */
export function familyOptions(command: Command, modes: readonly string[] = ["no", "yes"]): Command {
  for (const { flag, description, default: fallback, mode } of DECLARED) {
    if (mode) command.addOption(new Option(`--${flag} <setting>`, description).choices(modes).default("no"));
    else if (fallback === true) command.option(`--no-${flag}`, `do not ${description}`);
    else if (fallback === false) command.option(`--${flag}`, description);
    else command.option(`--${flag} <value>`, description);
  }
  return command.option("--option <key=value>", "an option of your own environment (repeatable)", pair);
}

export function suiteOptions(command: Command): Command {
  for (const [name, { value, description }] of Object.entries(SUITE_CHOICES))
    command.option(`--${spelledWith("-", name)} <${value}>`, description);
  return command;
}

export function gameOptions(command: Command): Command {
  command
    .optionsGroup("Games:")
    .addOption(maxStepsOption())
    .option("--repeats <n>", "episodes of each game", integer(1, MAX_REPEATS), DEFAULTS.repeats)
    .addOption(seedOption())
    .option("--vary-seed", "play repeat r with seed + r");
  return familyOptions(command, MODE_CHOICES).optionsGroup("Options:");
}

/** Names a stored episode. */
export function episodeOptions(command: Command): Command {
  command.argument("<run>", "a run's name or id").argument("<game>", "one of its games");
  for (const { flag } of DECLARED.filter(({ mode }) => mode))
    command.addOption(
      new Option(`--${flag} <setting>`, "which episode, if the run has both").choices(["no", "yes"]),
    );
  return command
    .option("--option <key=value>", "the same, for a mode of your own environment", pair)
    .option("--repeat <n>", "which repeat, from 0", integer(0), 0);
}
