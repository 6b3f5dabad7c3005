// Imports the TextQuests harness's result files by replaying their actions.

import { basename } from "node:path";
import { z } from "zod";
import { agentSpec } from "../../../agents/index.js";
import { groupBy } from "../../../core/collections.js";
import { InputError } from "../../../core/errors.js";
import { readJson, validate } from "../../../core/files.js";
import { type ModelSpec, NO_USAGE } from "../../../core/model.js";
import {
  type EpisodeRecord,
  type Finish,
  type RecordedCall,
  type RunRecord,
  reportedCall,
  type Step,
} from "../../../core/record.js";
import { VERSION } from "../../../core/version.js";
import { loadGame } from "../../../environments/catalog.js";
import { DATASET_GAMES } from "../../../environments/fiction/dataset.js";
import { RULES } from "../../../environments/fiction/versions.js";
import { withoutNotices } from "../../../environments/fiction/wording.js";
import { endingDue } from "../../../scoring/steps.js";
import { replay } from "../../execution/replay.js";
import { playerSlug } from "../../setup/create.js";
import { DEFAULTS, resolveSettings } from "../../setup/settings.js";
import { peek } from "../json-lines.js";
import { discrepancies } from "./habits.js";

import { type Result, resultSchema } from "./result-file.js";

const MAX_FILE_MB = 256;

/** One run for each model, run id and step limit among the files. */
export function readReferenceResults(paths: readonly string[]): RunRecord[] {
  const results = paths.map((path) => ({ ...readResult(path), path }));
  const runs = groupBy(results, (result) => [modelOf(result), result.run_id, result.max_steps]);
  const games = runs.flatMap((run) => groupBy(run, ({ game_name, with_clues }) => [game_name, with_clues]));
  for (const [first, twin] of games) {
    if (twin)
      throw new InputError(
        `${first.path} and ${twin.path} are the same game of the same run. Import them one at a time.`,
      );
  }
  return runs.map((run, index) => toRun(run, runs.length > 1 ? `-${index + 1}` : ""));
}

/** Also true of a broken result file, so that it is rejected and not skipped. */
export function isReferenceResult(path: string): boolean {
  const named = DATASET_GAMES.includes(basename(path, ".json").toLowerCase());
  try {
    const value = readJson(path, z.unknown(), MAX_FILE_MB);
    return named || (typeof value === "object" && value !== null && "game_name" in value && "logs" in value);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return named || /"game_name"[\s\S]*"logs"/.test(peek(path, 0, 10_000));
  }
}

function readResult(path: string): z.infer<typeof resultSchema> {
  const value = readJson(path, z.unknown(), MAX_FILE_MB);
  if (typeof value === "object" && value !== null && "game_name" in value)
    return validate(resultSchema, value, path);
  throw new InputError(`${path} is neither a textquests export nor a result file of the TextQuests harness.`);
}

function modelOf({ model, model_name, model_config: config }: Result): ModelSpec {
  const named = config?.model || config?.model_name || model || model_name || "unknown";
  const [, provider = "unknown", name = named] = named.match(/^([^/]+)\/(.+)$/) ?? [];
  const { temperature, reasoning_effort: reasoningEffort } = config?.generation_config ?? {};
  return {
    provider,
    name,
    temperature: temperature ?? undefined,
    reasoningEffort: reasoningEffort ?? undefined,
  };
}

/** Files from our first release have no `textquests_rules`, but can be told by its notices. */
function rulesOf({ textquests_rules, logs }: Result): number {
  return (
    textquests_rules ??
    (logs.some(({ observation }) => withoutNotices(observation) !== observation.trim())
      ? RULES.first
      : RULES.paper)
  );
}

function toRun(results: readonly Result[], suffix: string): RunRecord {
  const [first] = results as [Result];
  const settled = resolveSettings(
    {
      agent: agentSpec("full-history"),
      games: results.map(({ game_name }) => game_name).sort(),
      options: {
        clues: results.every(({ with_clues }) => with_clues === first.with_clues) ? first.with_clues : "both",
      },
      rules: Math.max(...results.map(rulesOf)),
      maxSteps: first.max_steps,
    },
    { modelOptional: true },
  );
  // The model is never called, so its provider need not be one that we know.
  const settings = { ...settled, model: JSON.parse(JSON.stringify(modelOf(first))), promptHash: "reference" };
  return {
    run: {
      name: `${playerSlug(settings)}-reference${suffix}`,
      createdAt: new Date().toISOString(),
      version: VERSION,
      origin: { kind: "reference" },
      imported: true,
      maxCostUsd: null,
      settings,
    },
    episodes: results.map((result) => toEpisode(result, rulesOf(result))),
  };
}

function toEpisode(result: Result, rules: number): EpisodeRecord {
  const key = {
    game: result.game_name,
    mode: result.with_clues ? "clues" : "",
    repeat: 0,
    seed: DEFAULTS.seed,
  };
  const unanswered = result.logs.findIndex(({ action }) => action === null || action === undefined);
  const moves = result.logs
    .slice(0, unanswered < 0 ? undefined : unanswered)
    .map(({ action, reasoning }) => ({ move: { action: action ?? "", ...(reasoning && { reasoning }) } }));
  if (moves.length > result.max_steps)
    throw new InputError(`${result.path} has more steps than its max_steps.`);
  const { environment, steps, last } = replay(loadGame(key.game), { seed: key.seed, rules }, moves);
  const finish = finishOf(last, result.max_steps);
  return {
    key,
    end: finish && { ...finish, measures: environment.measure() },
    steps,
    calls: totalAsCall(result, moves.length),
    discrepancies: discrepancies(result, steps),
    discarded: 0,
    reservedUsd: 0,
    pastScores: [],
  };
}

/** The TextQuests harness records a crashed game as complete. Here it is unfinished. */
function finishOf(last: Step, maxSteps: number): Finish | null {
  const falseWin: Finish = {
    ending: "gave-up",
    detail: "The other harness stopped here, taking it for a win.",
  };
  return endingDue(last, maxSteps) ?? (last.assessment.details?.paperStop ? falseWin : null);
}

/** The files give only an episode's total usage. */
function totalAsCall({ token_usage: usage }: Result, step: number): RecordedCall[] {
  if (!usage) return [];
  const { input_tokens, output_tokens, cached_tokens } = usage.all_token_usage;
  const total = {
    ...NO_USAGE,
    inputTokens: input_tokens ?? 0,
    cachedTokens: cached_tokens ?? 0,
    outputTokens: output_tokens ?? 0,
  };
  const text = "(the total of every call in the episode)";
  return [{ ...reportedCall(step, total), text, rawUsage: JSON.stringify(usage) }];
}
