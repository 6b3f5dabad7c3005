import { setFlagsFromString } from "node:v8";
import type { Command } from "commander";
import { SUITES } from "../../environments/catalog.js";
import { TOKEN_VARIABLE } from "../../serve/access.js";
import { SERVER_DEFAULTS as DEFAULTS, type ServeOptions, serve } from "../../serve/server.js";
import { gameOptions, suiteOptions } from "../game-options.js";
import { dbOption, given, integer, list } from "../options.js";
import { outliveReader, print } from "../output.js";
import { environmentWithKeys } from "../player-options.js";
import type { Definition } from "../program.js";
import { rewardOptions } from "../reward-options.js";

export const group: Definition["group"] = "Serve and extend";

/** About the longest that a timer can wait. */
const MAX_SECONDS = 2_000_000;

export function define(command: Command): void {
  command
    .description("serve the games for training, or for a recorded run, over OpenEnv's protocol")
    .optionsGroup("Games:")
    .option(
      "--games <a,b>",
      "the games on offer: names, paths, or a series such as uncharted-3 (default: all built in)",
      list,
    )
    .option("--suite <a,b>", SUITES.join(", "), list);
  rewardOptions(gameOptions(suiteOptions(command)).optionsGroup("Training:"))
    .option("--workers <n>", "threads that play the games", integer(1, 256), DEFAULTS.workers)
    .option(
      "--turn-timeout <seconds>",
      "stop a game that hangs",
      integer(1, MAX_SECONDS),
      DEFAULTS.turnTimeout,
    )
    .optionsGroup("Recording:")
    .option("--record <run>", "store one run over all the games, or go on with it")
    .option("--player <name>", "the agent's name on the leaderboard (default: the run's)")
    .addOption(dbOption())
    .optionsGroup("Options:")
    .option("--port <n>", "0 picks a free one", integer(0, 65_535), DEFAULTS.port)
    .option("--host <address>", `any but loopback needs a token in ${TOKEN_VARIABLE}`, DEFAULTS.host)
    .option("--allow-host <a,b>", "further names by which clients reach this server", list)
    .option("--max-episodes <n>", "the most episodes and snapshots at once", integer(1), DEFAULTS.maxEpisodes)
    .option(
      "--idle-timeout <seconds>",
      "drop a silent client; 0 never does",
      integer(0, MAX_SECONDS),
      DEFAULTS.idleTimeout,
    )
    .option("--exit-with-stdin", "stop when stdin closes, so as not to outlive a parent")
    .action(() => {
      const { exitWithStdin, ...options } = given<ServeOptions & { exitWithStdin?: boolean }>(command);
      // Looser than for a run, as training makes far more garbage, and collecting it is much of a step.
      setFlagsFromString("--heap-growing-percent=35");
      const stopping = new AbortController();
      const stop = (): void => stopping.abort();
      process.once("SIGINT", stop).once("SIGTERM", stop);
      if (exitWithStdin) process.stdin.on("end", stop).on("error", stop).resume();
      outliveReader();
      const token = process.env[TOKEN_VARIABLE]?.trim();
      return serve({
        ...options,
        token,
        env: environmentWithKeys(),
        signal: stopping.signal,
        onListening: print,
      });
    });
}
