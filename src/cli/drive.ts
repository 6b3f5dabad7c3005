// Shared by the commands that play: signals, progress and the final table.

import { type Command, InvalidArgumentError, Option } from "commander";
import { messageOf } from "../core/errors.js";
import { plannedEpisodes } from "../core/record.js";
import { plural } from "../core/text.js";
import { resultsText } from "../report/results-text.js";
import type { ResumeOptions } from "../run/api.js";
import { DEFAULT_CONCURRENCY } from "../run/execution/execute.js";
import type { Evaluation } from "../run/execution/play.js";
import { dbFlag } from "../store/open.js";
import { fitHeapTo } from "./heap.js";
import { personAtKeyboard } from "./human.js";
import { amount, given, integer } from "./options.js";
import { outliveReader, print, printJson, tell } from "./output.js";
import { environmentWithKeys } from "./player-options.js";
import { Progress } from "./progress.js";

/** How long to wait for calls in flight after Ctrl-C. */
const GRACE_MS = 5000;
const MAX_TABLE_ROWS = 50;
const EXIT_STOPPED = 3;
const EXIT_INTERRUPTED = 130;

export const concurrencyOption = (): Option =>
  new Option("--concurrency <n>", "concurrent episodes per model")
    .argParser(integer(1, 10_000))
    .default(DEFAULT_CONCURRENCY);

export const maxCostOption = (): Option =>
  new Option(
    "--max-cost <usd>",
    'stop before the total cost exceeds this (the run can be resumed); "none" for no limit',
  ).argParser((text) => {
    if (text === "none") return Infinity;
    if (amount(text) === 0) throw new InvalidArgumentError("Expected an amount above 0.");
    return amount(text);
  });

type Controls = Pick<
  ResumeOptions,
  "env" | "signal" | "stopSignal" | "onStart" | "onEvent" | "onWarning" | "person"
>;

/** Calls an operation that plays with the command's flags, and prints its results. */
export async function drive<Flags>(
  command: Command,
  play: (options: Flags & Controls) => Promise<Evaluation | Evaluation[]>,
): Promise<void> {
  const { json, ...flags } = given<Flags>(command);
  outliveReader();
  const progress = new Progress();
  const person = personAtKeyboard();
  const stop = new AbortController();
  const abort = new AbortController();
  const interrupt = (): void => {
    // A second signal then kills the process, which loses no stored step.
    listen("off");
    progress.say(`Waiting up to ${GRACE_MS / 1000} s for calls in flight. Press Ctrl-C again to quit now.`);
    stop.abort();
    setTimeout(() => abort.abort(), GRACE_MS).unref();
  };
  const listen = (method: "on" | "off"): void => {
    for (const signal of ["SIGINT", "SIGTERM"]) process[method](signal, interrupt);
  };
  // An unhandled rejection in a user's agent must not end every episode.
  process.on("unhandledRejection", (reason) =>
    progress.say(`warning: nothing handled this error: ${messageOf(reason)}`),
  );

  let where = "";
  let episodesInAll = 0;
  const evaluations = await play({
    ...(flags as Flags),
    env: environmentWithKeys(),
    signal: abort.signal,
    stopSignal: stop.signal,
    person: person.agent,
    onWarning: (message) => progress.say(message),
    onEvent: (event) =>
      event.run.settings.agent.name === "human" ? person.onEvent(event) : progress.onEvent(event),
    onStart({ run, episodes, db }) {
      const planned = plannedEpisodes(run.settings).length;
      const shards = `. Other shards hold the rest of its ${planned}. Merge them to finish it.`;
      tell(
        `Run ${run.name}: ${plural(episodes.length, "episode")}, kept in ${db}${episodes.length < planned ? shards : ""}`,
      );
      where = dbFlag(db);
      episodesInAll += episodes.length;
      fitHeapTo(episodesInAll);
      if (run.settings.agent.name === "human") return;
      progress.track(run, episodes);
      listen("off");
      listen("on");
    },
  }).finally(() => {
    listen("off");
    progress.close();
  });
  report([evaluations].flat(), json, where);
}

function report(evaluations: readonly Evaluation[], json: boolean | undefined, db: string): void {
  evaluations.forEach((evaluation, index) => {
    if (json) printJson(evaluation);
    else print(`${index > 0 ? "\n" : ""}${resultsText(evaluation, MAX_TABLE_ROWS)}`);
  });
  for (const { run, stopped, needs } of evaluations) {
    if (!stopped) continue;
    tell(
      `\n${run.name} stopped: ${stopped.message}\nNo step is lost. Continue with: textquests resume ${run.name}${db}${needs ? ` ${needs}` : ""}`,
    );
    process.exitCode = stopped.reason === "interrupted" ? EXIT_INTERRUPTED : EXIT_STOPPED;
  }
}
