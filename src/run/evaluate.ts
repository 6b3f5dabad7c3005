// The library's two ways in.
import { z } from "zod";
import { agentSpec } from "../agents/index.js";
import { FORMATS, type Format } from "../core/agent.js";
import type { Environment, PlayOptions } from "../core/environment.js";
import { RunStopped } from "../core/errors.js";
import { validate } from "../core/files.js";
import type { ModelSpec } from "../core/model.js";
import type { Episode, Run } from "../core/record.js";
import { MAX_REPEATS, MAX_STEPS } from "../core/record-schema.js";
import { DEFAULT_SUITE, loadGame, suiteGames } from "../environments/catalog.js";
import { parseModel } from "../models/index.js";
import { episodesOf } from "../store/episodes.js";
import { lockRun } from "../store/lock.js";
import { DEFAULT_DB, Store } from "../store/store.js";
import { Budget } from "./budget.js";
import { createRun } from "./create.js";
import { executeRun, type RunEvent } from "./execute.js";
import { prepare } from "./prepare.js";
import { CLUES, DEFAULTS, resolveSettings } from "./settings.js";
import { Stopper } from "./stopper.js";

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
  format?: Format;
  games?: readonly string[];
  clues?: keyof typeof CLUES;
  maxSteps?: number;
  repeats?: number;
  seed?: number;
  varySeed?: boolean;
  autosave?: boolean;
  scans?: boolean;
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

const count = (max: number): z.ZodOptional<z.ZodInt> => z.int().min(1).max(max).optional();

// Strict, because a misspelt limit would be no limit.
const optionsSchema = z.strictObject({
  model: z
    .union([z.string(), z.custom<ModelSpec>((spec) => typeof spec === "object" && spec !== null)])
    .optional(),
  agent: z.string().default("full-history"),
  agentOptions: z.record(z.string(), z.coerce.string()).optional(),
  format: z.enum(FORMATS).optional(),
  games: z.array(z.string()).optional(),
  clues: z.enum(["no", "yes", "both"]).default("no"),
  maxSteps: count(MAX_STEPS),
  repeats: count(MAX_REPEATS),
  seed: z.int32().min(0).optional(),
  varySeed: z.boolean().optional(),
  autosave: z.boolean().optional(),
  scans: z.boolean().optional(),
  concurrency: count(10_000),
  maxCostUsd: z.number().positive().optional(),
  name: z.string().optional(),
  db: z.string().default(DEFAULT_DB),
  signal: z.instanceof(AbortSignal).optional(),
  onEvent: z.custom<EvaluationOptions["onEvent"]>((listener) => typeof listener === "function").optional(),
});

/** Plays and stores a run. Keys come from `process.env`. */
export async function evaluate(options: EvaluationOptions): Promise<Evaluation> {
  const { concurrency, maxCostUsd, name, db, signal, onEvent, ...request } = validate(
    optionsSchema,
    options,
    "evaluate()",
  );
  const { agentOptions, format, games = suiteGames(DEFAULT_SUITE), clues, ...conditions } = request;
  const model = typeof request.model === "string" ? parseModel(request.model) : request.model;
  const agent = agentSpec(request.agent, { format, options: agentOptions });
  const settings = resolveSettings({ ...conditions, clues: CLUES[clues], games, model, agent });

  const stopper = new Stopper();
  const interrupt = (): void => stopper.abort(new RunStopped("interrupted", "It was interrupted."));
  const budget = maxCostUsd ? new Budget(maxCostUsd) : undefined;
  const connection = await prepare(settings, maxCostUsd, process.env);
  const store = Store.open(db, { create: true });
  let unlock: (() => void) | undefined;
  try {
    const run = createRun(store, settings, { name, maxCostUsd });
    unlock = lockRun(store, run);
    signal?.addEventListener("abort", interrupt);
    if (signal?.aborted) interrupt();
    const stop = await executeRun(store, run, { connection, concurrency, budget, stopper, onEvent });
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
