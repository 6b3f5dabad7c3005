// What the commands that play have in common: signals, progress and the closing table.
import { InvalidArgumentError, Option } from "commander";
import { messageOf } from "../core/errors.js";
import { plannedEpisodes } from "../core/record.js";
import { plural } from "../core/text.js";
import { resultsText } from "../report/results-text.js";
import type { ResumeOptions } from "../run/api.js";
import { DEFAULT_CONCURRENCY } from "../run/execution/execute.js";
import type { Evaluation } from "../run/execution/play.js";
import { fitHeapTo } from "./heap.js";
import { personAtKeyboard } from "./human.js";
import { amount, dbFlag, integer } from "./options.js";
import { outliveReader, print, printJson, tell } from "./output.js";
import { environmentWithKeys } from "./player-options.js";
import { Progress } from "./progress.js";

/** After Ctrl-C, replies that are on their way get this long to arrive. */
const GRACE_MS = 5000;
const MAX_TABLE_ROWS = 50;
const EXIT_STOPPED = 3;
const EXIT_INTERRUPTED = 130;

export const concurrencyOption = (): Option =>
  new Option("--concurrency <n>", "episodes in play at once, for each model")
    .argParser(integer(1, 10_000))
    .default(DEFAULT_CONCURRENCY);

export const maxCostOption = (): Option =>
  new Option(
    "--max-cost <usd>",
    'stop, resumable, before spending more than this in all; "none" for no limit',
  ).argParser((text) => {
    if (text === "none") return Infinity;
    if (amount(text) === 0) throw new InvalidArgumentError("Expected an amount above 0.");
    return amount(text);
  });

type Controls = Pick<
  ResumeOptions,
  "env" | "signal" | "stopSignal" | "onStart" | "onEvent" | "onWarning" | "person"
>;

/** Calls an operation that plays, and prints its results. */
export async function drive(
  json: boolean | undefined,
  play: (controls: Controls) => Promise<Evaluation | Evaluation[]>,
): Promise<void> {
  outliveReader();
  const [progress, person, stop, abort] = [
    new Progress(),
    personAtKeyboard(),
    new AbortController(),
    new AbortController(),
  ];
  const interrupt = (): void => {
    // A second signal ends the process, which loses nothing that is committed.
    listen("off");
    progress.say(
      `Waiting up to ${GRACE_MS / 1000} s for calls in flight. Press Ctrl-C again to leave at once.`,
    );
    stop.abort();
    setTimeout(() => abort.abort(), GRACE_MS).unref();
  };
  const listen = (method: "on" | "off"): void => {
    for (const signal of ["SIGINT", "SIGTERM"]) process[method](signal, interrupt);
  };
  // A promise that a user's agent drops must not end every episode.
  process.on("unhandledRejection", (reason) =>
    progress.say(`warning: nothing handled this error: ${messageOf(reason)}`),
  );

  let where = "";
  let episodesInAll = 0;
  const evaluations = await play({
    ...{ env: environmentWithKeys(), signal: abort.signal, stopSignal: stop.signal, person: person.agent },
    onWarning: (message) => progress.say(message),
    onEvent: (event) =>
      event.run.settings.agent.name === "human" ? person.hear(event) : progress.hear(event),
    onStart({ run, episodes, db }) {
      const planned = plannedEpisodes(run.settings).length;
      const elsewhere =
        episodes.length < planned
          ? ` Other shards hold the rest of its ${planned}. Merge them to finish it.`
          : "";
      tell(
        `Run ${run.name}: ${plural(episodes.length, "episode")}, kept in ${db}${elsewhere && `.${elsewhere}`}`,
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
      `\n${run.name} stopped: ${stopped.message}\nNo step is lost. Go on with: textquests resume ${run.name}${db}${needs ? ` ${needs}` : ""}`,
    );
    process.exitCode = stopped.reason === "interrupted" ? EXIT_INTERRUPTED : EXIT_STOPPED;
  }
}
