// What `run`, `resume` and `fork` have in common: the budget, signals, progress and the closing table.
import { InvalidArgumentError, Option } from "commander";
import { messageOf, RunStopped } from "../core/errors.js";
import type { Run } from "../core/record.js";
import type { Connection } from "../models/index.js";
import { resultsJson, resultsText } from "../report/results.js";
import { Budget, Unmetered } from "../run/budget.js";
import { DEFAULT_CONCURRENCY, executeRun } from "../run/execute.js";
import { Stopper } from "../run/stopper.js";
import { ledgerOf, servedModels } from "../store/calls.js";
import { episodesOf } from "../store/episodes.js";
import type { Store } from "../store/store.js";
import { playByHand } from "./human.js";
import { amount, dbFlag, integer } from "./options.js";
import { print, printJson, tell } from "./output.js";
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

/** The option's value as a run stores it. */
export const costLimit = (maxCost: number | undefined): number | null | undefined =>
  maxCost === Infinity ? null : maxCost;

export interface Job {
  run: Run;
  connection: Connection | undefined;
}

/** Plays the runs side by side, within one budget, and prints their results. The caller holds their locks. */
export async function drive(
  store: Store,
  jobs: readonly Job[],
  options: { concurrency?: number; json?: boolean },
): Promise<void> {
  const [first] = jobs;
  const stops =
    first?.run.settings.agent.name === "human"
      ? [await playByHand(store, first.run)]
      : await playAll(store, jobs, options.concurrency);

  jobs.forEach(({ run }, index) => {
    const episodes = episodesOf(store, run.id);
    if (options.json) printJson(resultsJson(run, episodes, servedModels(store, run.id)));
    else
      print(
        `${index > 0 ? "\n" : ""}${resultsText(run, episodes, servedModels(store, run.id), MAX_TABLE_ROWS)}`,
      );
  });
  jobs.forEach(({ run }, index) => {
    const stop = stops[index];
    if (!stop) return;
    const more = stop.reason === "budget" ? ` --max-cost ${stop instanceof Unmetered ? "none" : "USD"}` : "";
    tell(
      `\n${run.name} stopped: ${stop.message}\nNo step is lost. Go on with: textquests resume ${run.name}${dbFlag(store.path)}${more}`,
    );
    process.exitCode = stop.reason === "interrupted" ? EXIT_INTERRUPTED : EXIT_STOPPED;
  });
}

async function playAll(
  store: Store,
  jobs: readonly Job[],
  concurrency: number | undefined,
): Promise<(RunStopped | null)[]> {
  const progress = new Progress();
  const running = jobs.map((job) => ({
    ...job,
    stopper: new Stopper(),
    episodes: episodesOf(store, job.run.id),
  }));
  for (const { run, episodes } of running) progress.track(run, episodes);
  const limitUsd = jobs[0]?.run.maxCostUsd;
  const runIds = jobs.map(({ run }) => run.id);
  const budget = limitUsd ? new Budget(limitUsd, ledgerOf(store, runIds)) : undefined;

  const interruption = new RunStopped("interrupted", "It was interrupted.");
  const abort = (): void => {
    for (const { stopper } of running) stopper.abort(interruption);
  };
  const unlisten = onInterrupt(() => {
    progress.say(
      `Waiting up to ${GRACE_MS / 1000} s for calls in flight. Press Ctrl-C again to leave at once.`,
    );
    for (const { stopper } of running) stopper.stop(interruption);
    setTimeout(abort, GRACE_MS).unref();
  });

  // A promise that a user's agent drops must not end every episode.
  const warn = (reason: unknown): void =>
    progress.say(`warning: nothing handled this error: ${messageOf(reason)}`);
  process.on("unhandledRejection", warn);

  // One run's fault must not cut short the calls of another.
  const outcomes = await Promise.allSettled(
    running.map(({ run, connection, stopper }) =>
      executeRun(store, run, { connection, concurrency, budget, stopper, onEvent: progress.hear }).finally(
        () => connection?.close(),
      ),
    ),
  );
  unlisten();
  process.off("unhandledRejection", warn);
  progress.close();
  return outcomes.map((outcome) => {
    if (outcome.status === "rejected") throw outcome.reason;
    return outcome.value;
  });
}

/** Hears the first signal only. A second one ends the process, which loses nothing that is committed. */
function onInterrupt(handle: () => void): () => void {
  const signals = ["SIGINT", "SIGTERM"];
  const unlisten = (): void => {
    for (const signal of signals) process.off(signal, listener);
  };
  const listener = (): void => {
    unlisten();
    handle();
  };
  for (const signal of signals) process.on(signal, listener);
  return unlisten;
}
