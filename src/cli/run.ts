import { dirname, join } from "node:path";
import { type Command, InvalidArgumentError } from "commander";
import { playerLabel, type RunSettings } from "../core/record.js";
import { compact, dollars, plural } from "../core/text.js";
import { DEFAULT_SUITE, SUITES, suiteGames } from "../environments/catalog.js";
import { checkRunName, createRun, playerSlug, type Shard } from "../run/create.js";
import { forecast } from "../run/forecast.js";
import { checkRequest, prepare } from "../run/prepare.js";
import { resolveSettings } from "../run/settings.js";
import { episodesOf } from "../store/episodes.js";
import { lockRun } from "../store/lock.js";
import { withStore } from "./database.js";
import { concurrencyOption, costLimit, drive, maxCostOption } from "./drive.js";
import { chosenConditions, type GameOptions, gameOptions } from "./game-options.js";
import { dbOption, integer, jsonOption, list } from "./options.js";
import { print, printJson, tell } from "./output.js";
import {
  chosenAgent,
  chosenModels,
  environmentWithKeys,
  type PlayerOptions,
  playerOptions,
} from "./player-options.js";

interface RunOptions extends PlayerOptions, GameOptions {
  games?: string[];
  suite?: string[];
  name?: string;
  concurrency: number;
  maxCost?: number;
  shard?: Shard;
  dryRun?: boolean;
  assumeReasoning?: number;
  db: string;
  json?: boolean;
}

function shard(text: string): Shard {
  const [index = 0, count = 0] =
    text
      .match(/^(\d+)\/(\d+)$/)
      ?.slice(1)
      .map(Number) ?? [];
  if (index < 1 || index > count) throw new InvalidArgumentError("Expected i/n, with i from 1 to n.");
  return { index, count };
}

export function addRun(program: Command): void {
  const command = program.command("run").description("evaluate a model or a baseline");
  playerOptions(command)
    .optionsGroup("Games:")
    .option("--games <a,b>", "games by name, or your own by folder", list)
    .option("--suite <a,b>", `${SUITES.join(", ")} (default: ${DEFAULT_SUITE})`, list);
  gameOptions(command)
    .option("--name <run>", "the run's name (default: the model's, then any agent's)")
    .addOption(concurrencyOption())
    .addOption(maxCostOption())
    .option("--shard <i/n>", "play only part i of n, to be merged later", shard)
    .option("--dry-run", "forecast tokens and cost, and call nothing")
    .option("--assume-reasoning <tokens>", "hidden reasoning in each call, for --dry-run", integer(0))
    .addOption(dbOption())
    .addOption(jsonOption())
    .action(run);
}

async function run(options: RunOptions, command: Command): Promise<void> {
  const { games = [], suite = games.length > 0 ? [] : [DEFAULT_SUITE], shard } = options;
  const request = {
    ...chosenConditions(options),
    agent: chosenAgent(options),
    games: [...suite.flatMap(suiteGames), ...games],
  };
  const sweep = chosenModels(options).map((model) => resolveSettings({ ...request, ...model }));
  if (options.dryRun) return dryRun(sweep, options);

  const names = runNames(sweep, options.name);
  const maxCostUsd = costLimit(options.maxCost);
  const connections = await Promise.all(
    sweep.map((settings) => prepare(settings, maxCostUsd, environmentWithKeys())),
  );
  // The tasks of a job array share a folder, and each needs a database of its own.
  const ownFile = shard && command.getOptionValueSource("db") !== "cli";
  const db = ownFile ? join(dirname(options.db), `shard-${shard.index}-of-${shard.count}.db`) : options.db;
  await withStore(
    db,
    async (store) => {
      const runs = store.write(() =>
        sweep.map((settings, at) => createRun(store, settings, { name: names[at], maxCostUsd, shard })),
      );
      const unlocks = runs.map((created) => lockRun(store, created));
      for (const { name, id } of runs) {
        const part = shard ? `, shard ${shard.index}/${shard.count}` : "";
        tell(`Run ${name}: ${plural(episodesOf(store, id).length, "episode")}${part}, kept in ${db}`);
      }
      await drive(
        store,
        runs.map((created, at) => ({ run: created, connection: connections[at] })),
        options,
      );
      for (const unlock of unlocks) unlock();
    },
    { create: true },
  );
}

/** In a sweep, the given name is the start of each run's. */
function runNames(sweep: readonly RunSettings[], name: string | undefined): (string | undefined)[] {
  if (name === undefined) return [];
  if (sweep.length === 1) return [checkRunName(name)];
  const slugs = sweep.map(playerSlug);
  return slugs.map((slug, at) =>
    checkRunName(`${name}-${slug}${slugs.indexOf(slug) < at ? `-${at + 1}` : ""}`),
  );
}

async function dryRun(sweep: readonly RunSettings[], options: RunOptions): Promise<void> {
  await Promise.all(sweep.map(checkRequest));
  for (const settings of sweep) {
    const player = playerLabel({ settings, origin: { kind: "played" } });
    const reasoning = options.assumeReasoning ?? Math.max(0, settings.model?.reasoningBudget ?? 0);
    const result = forecast(settings, reasoning, options.shard);
    const { episodes, calls, usage, costUsd, uncachedCostUsd, assumptions } = result;
    if (options.json) {
      printJson({ player, ...result });
      continue;
    }
    print(
      [
        `${player}: ${plural(episodes, "episode")}, up to ${plural(calls, "call")}`,
        `Tokens: ${compact(usage.inputTokens)} in (${compact(usage.cachedTokens)} cached), ${compact(usage.outputTokens)} out`,
        `Cost with caching: ${dollars(costUsd)}`,
        `Cost without caching: ${dollars(uncachedCostUsd)}${costUsd === null ? " (give the price with --price)" : ""}`,
        "Assumptions:",
        ...assumptions.map((assumption) => `- ${assumption}`),
      ].join("\n"),
    );
  }
}
