import { isDeepStrictEqual } from "node:util";
import type { z } from "zod";
import { showsStepLimit } from "../../agents/index.js";
import type { AgentFactory } from "../../core/agent.js";
import { withoutUndefined } from "../../core/collections.js";
import { InputError } from "../../core/errors.js";
import type { ModelSpec } from "../../core/model.js";
import {
  episodeLabel,
  firstOwnStep,
  limitOf,
  maxStepsOf,
  pinnedGame,
  plannedEpisodes,
  type Run,
  type RunSettings,
  settingsSchema,
} from "../../core/record.js";
import { gameRefs } from "../../environments/catalog.js";
import { shareBudget } from "../../store/budget.js";
import { outputsOf } from "../../store/calls.js";
import { addEpisode, episodesOf, reopenAtStepLimit } from "../../store/episodes.js";
import { updateRun } from "../../store/runs.js";
import type { Store } from "../../store/store.js";
import { experimentOf, openingOf } from "./create.js";
import { connectionOf, type runOptions } from "./options.js";
import { checkUnchanged, todaysScorer, withGames, withStepLimit } from "./settings.js";

/** What a resume may change. None of it affects a reply already given. */
interface Amendments {
  maxSteps?: number;
  /** Null lifts the limit. */
  maxCostUsd?: number | null;
  model?: Partial<
    Pick<ModelSpec, "baseUrl" | "keyEnv" | "price" | "timeoutMs" | "overflowPattern" | "maxOutputTokens">
  >;
  addGames?: readonly string[];
  repeats?: number;
  agentCode?: AgentFactory;
}

/** Validates the amendments and returns the amended run, without storing it. */
export function amend(store: Store, run: Run, amendments: Amendments): Run {
  const { name, settings } = run;
  const { maxSteps, repeats = settings.repeats, maxCostUsd = run.maxCostUsd, addGames = [] } = amendments;
  const changes = withoutUndefined(amendments.model ?? {});
  const refuse = (message: string): never => {
    throw new InputError(message);
  };
  // An imported file must not choose which module runs, or where a key is sent.
  if (run.imported || run.origin.kind === "reference")
    refuse(`"${name}" was imported, so it cannot be resumed. Use \`textquests fork\` instead.`);
  if (run.origin.kind === "external")
    refuse(
      `"${name}" is played by an outside agent. Continue it with ${run.origin.via ? `\`textquests serve --record ${name}\`, or Python's \`evaluate\`` : "the resume_game tool of `textquests mcp`"}.`,
    );
  const longest = maxStepsOf(settings, settings.games);
  if (maxSteps !== undefined && maxSteps < longest)
    refuse(`--max-steps can only rise from ${longest}. For less, use \`leaderboard --at-step\`.`);
  if (extended(settings, withStepLimit(settings, maxSteps)).length > 0 && showsStepLimit(settings.agent))
    refuse(`The template of "${name}" tells the model its step limit, so that cannot change.`);
  if (repeats < settings.repeats)
    refuse(`--repeats is the total, and can only rise from ${settings.repeats}.`);
  if (run.origin.kind === "fork" && (repeats > 1 || addGames.length > 0))
    refuse(`"${name}" is a fork, which has one episode.`);
  const grows = repeats > settings.repeats || addGames.length > 0;
  if (run.origin.kind === "quiz" && (grows || maxSteps !== undefined))
    refuse(
      `"${name}" is a quiz, whose questions are fixed. For more, begin another with \`textquests quiz\`.`,
    );
  if (grows && episodesOf(store, run.id).length < plannedEpisodes(settings).length)
    refuse(`This is only a shard of "${name}". Merge the shards before adding games or repeats.`);
  if (addGames.length > 0 && settings.games.some((game) => game.scorer !== todaysScorer(game)))
    refuse(`Run \`textquests rescore ${name}\` before adding games to it.`);
  if (Object.keys(changes).length > 0 && !settings.model)
    refuse(`"${name}" uses no model, so model options do not apply.`);
  const cap = changes.maxOutputTokens;
  if (cap && cap !== settings.model?.maxOutputTokens) checkCap(store, run, cap);
  checkUnchanged(run, amendments.agentCode);
  const model = settings.model && { ...settings.model, ...changes };
  const ownLimits = settings.games.some(({ stepLimit }) => stepLimit !== undefined);
  const grown = withGames(settings, addGames.flatMap(gameRefs), { ownLimits });
  return { ...run, maxCostUsd, settings: { ...withStepLimit(grown, maxSteps), repeats, model } };
}

/** A stored run that the same command has asked for again. Only how it is reached, billed and named may differ. */
export function again(
  store: Store,
  stored: Run,
  settings: RunSettings,
  options: z.output<typeof runOptions>,
): Run {
  const limitsOf = (each: RunSettings): string => each.games.map((game) => limitOf(each, game)).join();
  if (
    experimentOf(stored.settings) !== experimentOf(settingsSchema.parse(settings)) ||
    limitsOf(stored.settings) !== limitsOf(settings)
  )
    throw new InputError(
      `"${stored.name}" was begun with other settings. Repeat them, or choose another --name.`,
    );
  const amended = amend(store, stored, {
    maxCostUsd: options.maxCostUsd,
    model: connectionOf(options),
    agentCode: typeof options.agent === "function" ? options.agent : undefined,
  });
  return { ...amended, label: options.label ?? stored.label, tags: { ...stored.tags, ...options.tags } };
}

function extended(before: RunSettings, after: RunSettings): string[] {
  const limit = (settings: RunSettings, name: string): number =>
    maxStepsOf(settings, [pinnedGame({ settings }, name)]);
  return before.games.map(({ name }) => name).filter((name) => limit(after, name) > limit(before, name));
}

/** The output cap may change only if no reply so far would have differed. */
function checkCap(store: Store, run: Run, cap: number): void {
  // If no episode has moved, every reply will be requested again anyway.
  if (episodesOf(store, run.id).every(({ steps, ending }) => !ending && steps <= firstOwnStep(run))) return;
  const { longest, cutOff } = outputsOf(store, run.id);
  if (longest > cap)
    throw new InputError(
      `"${run.name}" has a reply of ${longest} tokens, so --max-output-tokens cannot be lower.`,
    );
  if (cutOff > 0)
    throw new InputError(
      `--max-output-tokens has already cut replies off in "${run.name}", so it cannot change. Begin a new run.`,
    );
}

export function storeAmended(store: Store, before: Run, after: Run): void {
  if (isDeepStrictEqual(before, after)) return;
  const planned = new Set(plannedEpisodes(before.settings).map(episodeLabel));
  const added = plannedEpisodes(after.settings)
    .filter((key) => !planned.has(episodeLabel(key)))
    .map((key) => ({ key, opening: openingOf(after, key) }));
  store.write(() => {
    updateRun(store, after);
    // A new limit applies to this run alone, even if it began in a sweep.
    if (after.maxCostUsd !== before.maxCostUsd) shareBudget(store, [after.id]);
    for (const game of extended(before.settings, after.settings)) reopenAtStepLimit(store, after.id, game);
    for (const { key, opening } of added) addEpisode(store, after.id, key, [opening]);
  });
}
