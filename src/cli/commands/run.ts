import { dirname, join } from "node:path";
import { type Command, InvalidArgumentError } from "commander";
import { DEFAULT_SUITE, SUITES } from "../../environments/catalog.js";
import type { Shard } from "../../run/setup/create.js";
import { databasePath } from "../../store/open.js";
import { gameOptions, suiteOptions } from "../game-options.js";
import { list } from "../options.js";
import { playerOptions } from "../player-options.js";
import type { Definition } from "../program.js";
import { sweepOptions, sweepOrForecast } from "../sweep.js";

export const group: Definition["group"] = "Evaluate";

export function define(command: Command): void {
  playerOptions(command.description("evaluate a model or a baseline"))
    .optionsGroup("Games:")
    .option("--games <a,b>", "game names, or paths of custom games (a folder, a story or a module)", list)
    .option("--suite <a,b>", `${SUITES.join(", ")} (default: ${DEFAULT_SUITE})`, list);
  gameOptions(suiteOptions(command)).option("--shard <i/n>", "play only part i of n, to merge later", shard);
  sweepOptions(command).action(({ db, shard: part }: { db: string; shard?: Shard }) => {
    if (!part || command.getOptionValueSource("db") === "cli") return sweepOrForecast(command, {});
    // The tasks of a job array share a folder, and each needs a database of its own.
    const own = join(dirname(databasePath(db)), `shard-${part.index}-of-${part.count}.db`);
    return sweepOrForecast(command, { db: own });
  });
}

function shard(text: string): Shard {
  const [index = 0, count = 0] = /^\d+\/\d+$/.test(text) ? text.split("/").map(Number) : [];
  if (index < 1 || index > count) throw new InvalidArgumentError("Expected i/n, with i from 1 to n.");
  return { index, count };
}
