import { Command } from "commander";
import { RECALL } from "../../agents/strategies/recall.js";
import { MAX_REPEATS } from "../../core/record.js";
import { DEFAULT_SUITE } from "../../environments/catalog.js";
import { forecastSweep, type RecallOptions, sweep } from "../../run/api.js";
import { concurrencyOption, drive, maxCostOption } from "../drive.js";
import { forecastText } from "../forecast-text.js";
import { seedOption } from "../game-options.js";
import { dbOption, given, integer, jsonOption, list } from "../options.js";
import { printAs } from "../output.js";
import { environmentWithKeys, playerOptions, type WithModels } from "../player-options.js";
import type { Definition } from "../program.js";

export const group: Definition["group"] = "Evaluate";

export function define(command: Command): void {
  command.description("measure how far a model gets from memory, with no sight of the games");
  for (const option of playerOptions(new Command()).options) {
    if (option.helpGroupHeading === "Model:" && option.long !== "--keep-reasoning")
      command.addOption(option.makeOptionMandatory(option.long === "--model"));
  }
  command
    .option("--games <a,b>", "games by name, or your own by path", list)
    .option("--suite <a,b>", `suites by name (default: ${DEFAULT_SUITE})`, list)
    .option("--repeats <n>", "lists for each game", integer(1, MAX_REPEATS), 1)
    .addOption(seedOption())
    .option("--name <run>", "the run's name (default: the model's, then recall)")
    .addOption(concurrencyOption())
    .addOption(maxCostOption())
    .option("--dry-run", "forecast tokens and cost, and call nothing")
    .option("--assume-reasoning <tokens>", "hidden reasoning in each call, for --dry-run", integer(0))
    .addOption(dbOption())
    .addOption(jsonOption())
    .action(async () => {
      const {
        json,
        dryRun,
        model: models = [],
        ...rest
      } = given<WithModels<RecallOptions> & { dryRun?: boolean }>(command);
      const options = { ...rest, agent: RECALL };
      if (!dryRun) return drive(json, (controls) => sweep(models, { ...options, ...controls }));
      for (const each of await forecastSweep(models, { ...options, env: environmentWithKeys() }))
        printAs(json, each, forecastText);
    });
}
