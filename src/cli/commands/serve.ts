import { setFlagsFromString } from "node:v8";
import type { Command } from "commander";
import { SUITES } from "../../environments/catalog.js";
import { TOKEN_VARIABLE } from "../../serve/access.js";
import { SERVER_DEFAULTS as DEFAULTS, type ServeOptions, serve } from "../../serve/server.js";
import { gameOptions, rewardOptions, suiteOptions } from "../game-options.js";
import { dbOption, given, integer, list } from "../options.js";
import { outliveReader, print } from "../output.js";
import { environmentWithKeys } from "../player-options.js";
import type { Definition } from "../program.js";

export const group: Definition["group"] = "Serve and extend";

/** About the longest that a timer can wait. */
const MAX_SECONDS = 2_000_000;

export function define(command: Command): void {
  command
    .description("serve the games for training, or for a recorded run, over OpenEnv's protocol")
    .optionsGroup("Games:")
    .option(
      "--games <a,b>",
      "game names, paths, or a series such as uncharted-3 (default: all built in)",
      list,
    )
    .option("--suite <a,b>", SUITES.join(", "), list);
  rewardOptions(gameOptions(suiteOptions(command)).optionsGroup("Training:"))
    .option("--workers <n>", "threads that play the games", integer(1, 256), DEFAULTS.workers)
    .option(
      "--turn-timeout <seconds>",
      "fail a turn after this long",
      integer(1, MAX_SECONDS),
      DEFAULTS.turnTimeout,
    )
    .optionsGroup("Recording:")
    .option("--record <run>", "record all the games as one run, or continue that run")
    .option("--player <name>", "the agent's name on the leaderboard (default: the run's name)")
    .addOption(dbOption())
    .optionsGroup("Options:")
    .option("--port <n>", "the port; 0 picks a free one", integer(0, 65_535), DEFAULTS.port)
    .option(
      "--host <address>",
      `the address; all but loopback need a token in ${TOKEN_VARIABLE}`,
      DEFAULTS.host,
    )
    .option("--allow-host <a,b>", "extra names to accept in the Host header", list)
    .option("--max-episodes <n>", "limit on open episodes and snapshots", integer(1), DEFAULTS.maxEpisodes)
    .option(
      "--idle-timeout <seconds>",
      "disconnect idle clients; 0 disables",
      integer(0, MAX_SECONDS),
      DEFAULTS.idleTimeout,
    )
    .option("--exit-with-stdin", "stop when stdin closes, as when a parent process exits")
    .action(() => {
      const { exitWithStdin, ...options } = given<ServeOptions & { exitWithStdin?: boolean }>(command);
      // Let the heap grow more than in a run: training makes far more garbage, and collection is much of a step.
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
