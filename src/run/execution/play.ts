// Shared by run, resume, fork and redo: API keys, the budget, and stopping.

import { addAbortListener } from "node:events";
import type { AgentMaker } from "../../agents/definition.js";
import { loadAgent } from "../../agents/index.js";
import type { AgentContext, AgentFactory } from "../../core/agent.js";
import { settleAll } from "../../core/collections.js";
import { InputError, RunStopped } from "../../core/errors.js";
import type { Episode, Run, RunSettings, Stop } from "../../core/record.js";
import {
  assumedRates,
  type Connection,
  connect,
  readModelsFile,
  requestBody,
  withDefaults,
} from "../../models/index.js";
import { type Results, resultsOf, withoutWorlds } from "../../report/results.js";
import { episodesOf } from "../../store/episodes.js";
import { noteRunStop, runStop } from "../../store/runs.js";
import type { Store } from "../../store/store.js";
import { isOutsideAgent } from "../setup/settings.js";
import { Budget, limitUsdOf, requirePrice, Unmetered } from "./budget.js";
import { type EpisodeEvent, type Execution, executeRun } from "./execute.js";
import { Stopper } from "./stopper.js";

/** Emitted after the commit. `episode` is a snapshot from when this process started on it. */
export type RunEvent = EpisodeEvent & { run: Run; episode: Episode };

export interface Hooks {
  /** Called once the run is stored, before it is played. */
  onStart(start: { run: Run; episodes: Episode[]; db: string }): void;
  onEvent(event: RunEvent): void;
  person: AgentFactory;
}

export interface Evaluation extends Results {
  /** Why some episodes are unfinished, or null. */
  stopped: Omit<Stop, "needs"> | null;
  /** Flags that a resume will need. */
  needs?: string;
}

export interface Player {
  agent: AgentMaker;
  connection?: Connection;
}

interface Preparation {
  maxCostUsd?: number | null;
  env?: NodeJS.ProcessEnv;
  agent?: string | AgentFactory;
  person?: AgentFactory;
  onWarning?(message: string): void;
}

/** Throws for settings that the model's API does not support. Needs no key. */
export async function checkRequest({ model, agent: { format } }: RunSettings): Promise<void> {
  if (!model) return;
  const answer = { name: "play", description: "", parameters: {} };
  const output = format === "tool" ? { format, answer, tools: [answer] } : undefined;
  await requestBody(model, { messages: [{ role: "user", text: "" }], purpose: "act", output });
}

/** Loads the agent and finds the key, so that errors show before a run is stored. */
export async function prepare(
  settings: RunSettings,
  { maxCostUsd, env = process.env, agent: code, person, onWarning }: Preparation,
): Promise<Player> {
  const { model, keyFile } = settings;
  await checkRequest(settings);
  const agent = isOutsideAgent(settings.agent)
    ? person && ((context: AgentContext) => person(context))
    : await loadAgent(settings.agent, typeof code === "function" ? code : undefined);
  if (!agent) throw new InputError("This run is played by hand, so it needs the command line.");
  if (!model) return { agent };
  const entry = keyFile && readModelsFile(keyFile.path, env).find(keyFile.alias);
  // Never send the file's key to a different base URL.
  const sameAddress = entry && withDefaults(entry.spec, env).baseUrl === model.baseUrl;
  const connection = await connect(model, {
    env,
    apiKey: sameAddress && !model.keyEnv ? entry.apiKey : undefined,
  });
  if (maxCostUsd) requirePrice(model);
  const assumed = assumedRates(model);
  if (assumed) onWarning?.(assumed);
  return { agent, connection };
}

interface Control extends Partial<Hooks>, Pick<Execution, "concurrency" | "only"> {
  signal?: AbortSignal;
  stopSignal?: AbortSignal;
}

/** Plays the runs concurrently, within one budget. The caller must hold their locks. */
export async function playRuns(
  store: Store,
  jobs: readonly (Player & { run: Run })[],
  control: Control,
): Promise<Evaluation[]> {
  const { concurrency, only, signal, stopSignal, onStart, onEvent } = control;
  const first = jobs[0]?.run;
  const limitUsd = first && limitUsdOf(store, first);
  const budget = limitUsd ? new Budget(store, first.id, limitUsd) : undefined;
  const interruption = new RunStopped("interrupted", "It was interrupted.");

  async function play({ run, agent, connection }: Player & { run: Run }): Promise<Evaluation> {
    const stopper = new Stopper();
    const listeners = [
      signal && addAbortListener(signal, () => stopper.abort(interruption)),
      stopSignal && addAbortListener(stopSignal, () => stopper.stop(interruption)),
    ];
    const shown = withoutWorlds(run);
    // Only `view` and `status` read the note, so a failure to write it must not hide the run's own result.
    const note = (stop: Stop | null): Promise<void> =>
      store.writeWhenFree(() => noteRunStop(store, run, stop), stopper.aborted).catch(() => {});
    try {
      if (runStop(store, run)) await note(null);
      onStart?.({ run: shown, episodes: episodesOf(store, run.id), db: store.path });
      const stop = await executeRun(store, run, {
        agent,
        connection,
        concurrency,
        only,
        budget,
        stopper,
        onEvent: (event) => onEvent?.({ ...event, run: shown }),
      });
      const stopped = stop && { reason: stop.reason, message: stop.message };
      const needs = stop?.reason === "budget" && {
        needs: `--max-cost ${stop instanceof Unmetered ? "none" : "USD"}`,
      };
      if (stopped && stopped.reason !== "storage") await note({ ...stopped, ...needs });
      return { ...resultsOf(store, run), stopped, ...needs };
    } finally {
      for (const listener of listeners) listener?.[Symbol.dispose]();
      await connection?.close();
    }
  }

  // One run's error must not abandon another's calls in flight.
  return settleAll(jobs.map(play));
}
