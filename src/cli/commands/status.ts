import type { Command } from "commander";
import { figureWords } from "../../core/metrics.js";
import { episodeLabel } from "../../core/record.js";
import { clip, dollars, duration, plural, textTable } from "../../core/text.js";
import { status } from "../../run/api.js";
import { type Status, stateWords } from "../../run/execution/status.js";
import { printsResult } from "../options.js";
import type { Definition } from "../program.js";

export const group: Definition["group"] = "Evaluate";

const SHOWN_METRICS = 3;
/** Above this, only unfinished episodes are listed. */
const MAX_ROWS = 50;

export function define(command: Command): void {
  command
    .description("show the progress of runs, including those playing in another terminal")
    .argument("[run]", "a run's name or id (default: every unfinished run, or else the latest)");
  printsResult(
    command,
    async (options, name?: string) => ({ runs: await status(name, options) }),
    ({ runs }) => runs.map(statusText).join("\n\n") || "No runs yet.",
  );
}

function statusText({
  run,
  running,
  stopped,
  planned,
  finished,
  costUsd,
  toGo,
  metrics,
  episodes,
}: Status): string {
  const shown = Object.entries(metrics).slice(0, SHOWN_METRICS);
  const listed = episodes.filter(({ ending }) => episodes.length <= MAX_ROWS || ending === null);
  const rows = listed.map((episode) => [
    episodeLabel(episode),
    stateWords(episode),
    String(episode.steps),
    String(episode.score),
    ...shown.map(([name, metric]) => figureWords(metric, episode.figures[name])),
    dollars(episode.costUsd),
  ]);
  const time = toGo.seconds === null ? "unknown" : `about ${duration(1000 * toGo.seconds)}`;
  return [
    `Run ${run}: ${finished} of ${planned} finished, cost ${dollars(costUsd)}. ${running ? "It is running." : "It is not running."}`,
    stopped && `It stopped: ${stopped.message}`,
    rows.length > 0 &&
      textTable(
        [["Episode", "State", "Step", "Score", ...shown.map(([, { label }]) => label), "Cost"], ...rows],
        2,
      ),
    episodes.some(({ redos }) => redos > 0) && "The total cost includes the attempts that redo discarded.",
    episodes.length < planned &&
      `Other shards hold ${plural(planned - episodes.length, "episode")}. Merge them to finish the run.`,
    toGo.steps > 0 &&
      `Remaining, at most: ${plural(toGo.steps, "step")}, time ${time}, cost ${dollars(toGo.costUsd)}.`,
    ...episodes.map(
      (episode) =>
        episode.lastError &&
        `${episodeLabel(episode)}: last error: ${clip(episode.lastError.replace(/\s+/g, " "), 300)}`,
    ),
  ]
    .filter(Boolean)
    .join("\n");
}
