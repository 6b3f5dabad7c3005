// Operations that try out a setup, and store nothing.
import { InputError } from "../../core/errors.js";
import { plannedEpisodes, playerLabel } from "../../core/record.js";
import { CHECK_STEPS, type Check, checkModel } from "../execution/check.js";
import { prepare } from "../execution/play.js";
import { firstPrompt, type ShownPrompt } from "../prompts/sent.js";
import { readOptions, requestOf, runOptions } from "../setup/options.js";
import { resolveSettings } from "../setup/settings.js";
import type { EvaluationOptions } from "./playing.js";

/** Give up on retries quickly, because the user is waiting. */
const PATIENCE_MS = "5000";

/** Plays a few steps with a model, and says whether it is ready for a long run. */
export async function check({
  game = "saltmarsh",
  ...given
}: EvaluationOptions & { game?: string }): Promise<Check & { model: string }> {
  const env = { TEXTQUESTS_RETRY_PATIENCE_MS: PATIENCE_MS, ...(given.env ?? process.env) };
  const options = readOptions(runOptions, { ...given, env, games: [game], maxSteps: CHECK_STEPS }, "check");
  const settings = resolveSettings(requestOf(options));
  const { connection } = await prepare(settings, { env, agent: options.agent });
  if (!connection) throw new InputError("Name a model with --model PROVIDER/NAME.");
  const found = await checkModel(settings, connection, env).finally(connection.close);
  return { model: playerLabel({ settings }), ...found };
}

/** The first prompt that `evaluate` would send for a game, in each mode. */
export async function firstPrompts(game: string, given: EvaluationOptions = {}): Promise<ShownPrompt[]> {
  const options = readOptions(runOptions, { ...given, games: [game] }, "firstPrompts");
  const settings = resolveSettings(requestOf(options), { modelOptional: true });
  return Promise.all(
    plannedEpisodes({ ...settings, repeats: 1 }).map((episode) => firstPrompt(settings, episode)),
  );
}
