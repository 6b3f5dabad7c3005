// The library's two ways in.
import { z } from "zod";
import { agentSpec, loadAgent } from "../agents/index.js";
import type { Environment, PlayOptions } from "../core/environment.js";
import { RunStopped } from "../core/errors.js";
import { validate } from "../core/files.js";
import type { ModelSpec } from "../core/model.js";
import type { Episode, Run } from "../core/record.js";
import { DEFAULT_SUITE, loadGame, suiteGames } from "../environments/catalog.js";
import { checkSpec, parseModel } from "../models/index.js";
import { episodesOf } from "../store/episodes.js";
import { lockRun } from "../store/lock.js";
import { DEFAULT_DB, Store } from "../store/store.js";
import { Brake } from "./brake.js";
import { Budget, requirePrice } from "./budget.js";
import { connectionFor } from "./connection.js";
import { createRun } from "./create.js";
import { executeRun, type RunEvent } from "./execute.js";
import { CLUES, DEFAULTS, settle } from "./settings.js";

/** A game to step through, by its name or folder. Nothing is recorded. */
export function openGame(name: string, options: Partial<PlayOptions> = {}): Environment {
  const { seed = DEFAULTS.seed, autosave = DEFAULTS.autosave } = options;
  return loadGame(name).open({ seed, autosave });
}

/** These mean what the flags of `textquests run` mean, and have the same defaults. */
export interface EvaluationOptions {
  /** "provider/name", or that with settings. */
  model?: string | ModelSpec;
  /** A built-in agent's name, or the path of a module. */
  agent?: string;
  agentOptions?: Record<string, string | number | boolean>;
  games?: readonly string[];
  clues?: keyof typeof CLUES;
  maxSteps?: number;
  repeats?: number;
  seed?: number;
  autosave?: boolean;
  concurrency?: number;
  maxCostUsd?: number;
  name?: string;
  db?: string;
  /** Stops the run, resumable. */
  signal?: AbortSignal;
  onEvent?(event: RunEvent): void;
}

export interface Evaluation {
  run: Run;
  episodes: Episode[];
  /** Why some episodes are unfinished, or null if none is. */
  stopped: { reason: RunStopped["reason"]; message: string } | null;
}

const count = z.int().positive().optional();
const limitsSchema = z.object({
  clues: z.enum(["no", "yes", "both"]).default("no"),
  maxSteps: count,
  repeats: count,
  seed: z.int32().min(0).optional(),
  autosave: z.boolean().optional(),
  concurrency: count,
  maxCostUsd: z.number().positive().optional(),
});

/** Plays and stores a run. Keys come from `process.env`. */
export async function evaluate(options: EvaluationOptions): Promise<Evaluation> {
  const { clues, concurrency, maxCostUsd, ...conditions } = validate(limitsSchema, options, "evaluate()");
  const { games = suiteGames(DEFAULT_SUITE), name, db = DEFAULT_DB, signal, onEvent } = options;
  const model = typeof options.model === "string" ? parseModel(options.model) : options.model;
  if (model) checkSpec(model);
  if (model && maxCostUsd) requirePrice(model);
  const typed = Object.entries(options.agentOptions ?? {}).map(([key, value]) => [key, String(value)]);
  const spec = agentSpec(options.agent ?? "full-history", { options: Object.fromEntries(typed) });
  const settings = settle({ ...conditions, clues: CLUES[clues], games, model, agent: spec });
  const agent = await loadAgent(spec);

  const brake = new Brake();
  const interrupt = (): void => brake.abort(new RunStopped("interrupted", "It was interrupted."));
  const budget = maxCostUsd ? new Budget(maxCostUsd, 0) : undefined;
  const connection = await connectionFor(settings, process.env);
  const store = Store.open(db, { create: true });
  let unlock: (() => void) | undefined;
  try {
    const run = createRun(store, settings, { name, maxCostUsd });
    unlock = lockRun(store, run);
    signal?.addEventListener("abort", interrupt);
    if (signal?.aborted) interrupt();
    const stop = await executeRun(store, run, { connection, agent, concurrency, budget, brake, onEvent });
    return {
      run,
      episodes: episodesOf(store, run.id),
      stopped: stop && { reason: stop.reason, message: stop.message },
    };
  } finally {
    signal?.removeEventListener("abort", interrupt);
    unlock?.();
    store.close();
    await connection?.close();
  }
}
