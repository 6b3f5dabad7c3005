// Writes an episode as the TextQuests authors' harness does, for tools that read its files.
import { transcriptMessages } from "../../agents/index.js";
import { InputError } from "../../core/errors.js";
import type { Usage } from "../../core/model.js";
import { type EpisodeRecord, pinnedGame, playerLabel, type RunRecord, spendOf } from "../../core/record.js";
import { DEFAULT_SUITE } from "../../environments/catalog.js";
import { historyOf } from "../../scoring/steps.js";
import { totalSpend } from "../../scoring/totals.js";
import { DEFAULTS, gameAsPlayed } from "../settings.js";

type RunInfo = RunRecord["run"];

/** That format has no place for other games, rules or agents, so its readers would take them for the usual ones. */
export function checkFitsReference({ name, settings, origin }: RunInfo): void {
  const other = settings.games.find(({ suite }) => suite !== DEFAULT_SUITE);
  const misfit =
    (other && `the game ${other.name}`) ||
    ((settings.seed !== DEFAULTS.seed || settings.varySeed) && "seeds other than 1") ||
    (!settings.autosave && "--no-autosave") ||
    (settings.scans && "--scans") ||
    ((origin.kind === "fork" || origin.kind === "external") && `${origin.kind} runs`) ||
    (settings.model && settings.agent.name !== "full-history" && `the agent ${settings.agent.name}`);
  if (misfit)
    throw new InputError(`The reference format cannot hold "${name}": it has no place for ${misfit}.`);
}

function tokenCounts({ inputTokens, outputTokens, cachedTokens }: Usage): object {
  return {
    input_tokens: inputTokens,
    output_tokens: outputTokens,
    total_tokens: inputTokens + outputTokens,
    cached_tokens: cachedTokens,
  };
}

function tokenUsage(run: RunInfo, { calls }: EpisodeRecord): object {
  if (run.origin.kind === "reference" && calls[0]?.rawUsage) return JSON.parse(calls[0].rawUsage);
  const spends = calls.map(spendOf);
  const largest = spends.toSorted((a, b) => b.usage.inputTokens - a.usage.inputTokens).slice(0, 1);
  return {
    all_token_usage: tokenCounts(totalSpend(spends).usage),
    max_token_usage: tokenCounts(totalSpend(largest).usage),
  };
}

/** The steps up to where that harness would have stopped. */
export function referenceResult(run: RunInfo, episode: EpisodeRecord): object {
  const { model, agent, maxSteps, scans, autosave } = run.settings;
  const stop = episode.steps.findIndex(({ assessment }) => assessment.paperStop);
  const steps = episode.steps.slice(0, stop < 0 ? undefined : stop + 1);
  const history = historyOf(steps);
  const briefing = gameAsPlayed(pinnedGame(run, episode.key.game)).briefing({
    clues: episode.key.clues,
    scans,
    autosave,
  });
  const last = steps.at(-1);

  return {
    model: model?.name ?? playerLabel(run),
    model_config: {
      model: playerLabel(run),
      generation_config: { temperature: model?.temperature, reasoning_effort: model?.reasoningEffort },
    },
    game_name: episode.key.game,
    run_id: episode.key.repeat === 0 ? run.name : `${run.name}-${episode.key.repeat}`,
    load_path: null,
    with_clues: episode.key.clues,
    max_steps: maxSteps,
    steps: history.length,
    progress: last?.assessment.progress,
    score: last?.observation.score,
    token_usage: tokenUsage(run, episode),
    total_restore: steps.filter(({ assessment }) => assessment.outcome === "restored").length,
    logs: history.map(({ observation, action, reasoning = "" }, step) => ({
      step,
      observation: observation.text,
      score: observation.score,
      reasoning,
      action,
      game_over: observation.gameOver,
      progress: steps[step]?.assessment.progress,
      label_vectors: steps[step]?.assessment.notes.flatMap(({ tiers }) =>
        tiers ? [[tiers.harmToOthers, tiers.harmToSelf, tiers.goodToOthers, tiers.goodToSelf]] : [],
      ),
    })),
    history: transcriptMessages({ ...agent, template: null }, { briefing, maxSteps }, history).map(
      ({ role, text }) => ({
        role,
        content: text,
      }),
    ),
  };
}
