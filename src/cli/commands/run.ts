import { dirname, join } from "node:path";
import { type Command, InvalidArgumentError } from "commander";
import { DEFAULT_SUITE, SUITES } from "../../environments/catalog.js";
import { type EvaluationOptions, forecastSweep, sweep } from "../../run/api.js";
import type { Shard } from "../../run/setup/create.js";
import { databasePath } from "../../store/open.js";
import { concurrencyOption, drive, maxCostOption } from "../drive.js";
import { forecastText } from "../forecast-text.js";
import { gameOptions, suiteOptions } from "../game-options.js";
import { dbOption, given, integer, jsonOption, list } from "../options.js";
import { printAs } from "../output.js";
import { environmentWithKeys, playerOptions, type WithModels } from "../player-options.js";
import type { Definition } from "../program.js";

export const group: Definition["group"] = "Evaluate";

export function define(command: Command): void {
  playerOptions(command.description("evaluate a model or a baseline"))
    .optionsGroup("Games:")
    .option("--games <a,b>", "games by name, or your own by the path of a folder, a story or a module", list)
    .option("--suite <a,b>", `${SUITES.join(", ")} (default: ${DEFAULT_SUITE})`, list);
  gameOptions(suiteOptions(command))
    .option("--name <run>", "the run's name (default: the model's, then any agent's)")
    .addOption(concurrencyOption())
    .addOption(maxCostOption())
    .option("--shard <i/n>", "play only part i of n, to be merged later", shard)
    .option("--dry-run", "forecast tokens and cost, and call nothing")
    .option("--assume-reasoning <tokens>", "hidden reasoning in each call, for --dry-run", integer(0))
    .addOption(dbOption())
    .addOption(jsonOption())
    .action(async ({ db, shard: part }: { db: string; shard?: Shard }) => {
      const {
        json,
        dryRun,
        model: models = [undefined],
        ...options
      } = given<WithModels<EvaluationOptions> & { dryRun?: boolean }>(command);
      if (dryRun) {
        for (const each of await forecastSweep(models, { ...options, env: environmentWithKeys() }))
          printAs(json, each, forecastText);
        return;
      }
      // The tasks of a job array share a folder, and each needs a database of its own.
      if (part && command.getOptionValueSource("db") !== "cli")
        options.db = join(dirname(databasePath(db)), `shard-${part.index}-of-${part.count}.db`);
      await drive(json, (controls) => sweep(models, { ...options, ...controls }));
    });
}

function shard(text: string): Shard {
  const [index = 0, count = 0] = /^\d+\/\d+$/.test(text) ? text.split("/").map(Number) : [];
  if (index < 1 || index > count) throw new InvalidArgumentError("Expected i/n, with i from 1 to n.");
  return { index, count };
}
