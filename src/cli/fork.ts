import type { Command } from "commander";
import { InputError } from "../core/errors.js";
import { MAX_STEPS } from "../core/record-schema.js";
import { createFork, forkSettings } from "../run/fork.js";
import { prepare } from "../run/prepare.js";
import { outsideAgent } from "../run/settings.js";
import { lockRun } from "../store/lock.js";
import { findRun } from "../store/runs.js";
import { chooseEpisode, type EpisodeChoice, withStore } from "./database.js";
import { costLimit, drive, maxCostOption } from "./drive.js";
import { dbOption, episodeOptions, integer, jsonOption } from "./options.js";
import { tell } from "./output.js";
import {
  chosenAgent,
  chosenModels,
  environmentWithKeys,
  type PlayerOptions,
  playerOptions,
} from "./player-options.js";

interface ForkOptions extends PlayerOptions, EpisodeChoice {
  at: number;
  byHand?: boolean;
  maxSteps?: number;
  name?: string;
  maxCost?: number;
  db: string;
  json?: boolean;
}

export function addFork(program: Command): void {
  const command = program
    .command("fork")
    .description("go on from a stored step with another model or agent, or by hand")
    .argument("<run>", "a run's name or id")
    .argument("<game>", "one of its games")
    .requiredOption("--at <step>", "the last step to keep", integer(0));
  playerOptions(episodeOptions(command))
    .option("--by-hand", "type the actions yourself (the default, with no --model or --agent)")
    .option("--max-steps <n>", "the step limit (default: the run's)", integer(1, MAX_STEPS))
    .option("--name <run>", "the fork's name")
    .addOption(maxCostOption())
    .addOption(dbOption())
    .addOption(jsonOption())
    .action((name: string, game: string, options: ForkOptions) =>
      withStore(options.db, async (store) => {
        const source = findRun(store, name);
        const episode = chooseEpisode(store, source, game, options);
        const [model, ...others] = chosenModels(options);
        if (others.length > 0) throw new InputError("A fork takes one model.");
        const byHand = !options.model && command.getOptionValueSource("agent") === "default";
        if (options.byHand && !byHand) throw new InputError("--by-hand does not go with --model or --agent.");

        const agent = byHand ? outsideAgent("human") : chosenAgent(options);
        const settings = forkSettings(source, episode, { ...model, agent, maxSteps: options.maxSteps });
        const maxCostUsd = costLimit(options.maxCost);
        const connection = await prepare(settings, maxCostUsd, environmentWithKeys());
        const from = { run: source, episode, at: options.at };
        const run = createFork(store, from, settings, { name: options.name, maxCostUsd });
        const unlock = lockRun(store, run);
        tell(`Run ${run.name}, kept in ${options.db}`);
        await drive(store, [{ run, connection }], options);
        unlock();
      }),
    );
}
