// Writes episodes in the format of the TextQuests authors' harness.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { transcriptMessages } from "../../../agents/index.js";
import { InputError } from "../../../core/errors.js";
import type { Usage } from "../../../core/model.js";
import {
  type EpisodeRecord,
  episodeLabel,
  pinnedGame,
  playerLabel,
  type RunInfo,
  type RunRecord,
  setupOf,
} from "../../../core/record.js";
import { spendOf, totalSpend } from "../../../core/spend.js";
import { DEFAULT_SUITE } from "../../../environments/catalog.js";
import { RULES } from "../../../environments/fiction/versions.js";
import { historyOf } from "../../../scoring/steps.js";
import { DEFAULTS, gameAsPlayed } from "../../setup/settings.js";

/** Writes one GAME.json per episode, and returns how many. */
export function writeReference(
  { run, episodes }: RunRecord,
  folder: string,
  warn?: (message: string) => void,
): number {
  checkFitsReference(run);
  let written = 0;
  for (const episode of episodes) {
    const { game, mode, repeat } = episode.key;
    if (episode.discarded) continue;
    if (!episode.end) {
      warn?.(`warning: ${episodeLabel(episode.key)} is left out: this format has no unfinished episodes.`);
      continue;
    }
    const setting = run.settings.modes.length > 1 ? (mode ? "with-clues" : "no-clues") : "";
    const path = join(folder, setting, run.settings.repeats > 1 ? `repeat-${repeat}` : "", `${game}.json`);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, JSON.stringify(referenceResult(run, episode), null, 2));
    written++;
  }
  return written;
}

/** The format cannot record other games, rules or agents, so readers would assume the standard ones. */
function checkFitsReference({ name, settings, origin }: RunInfo): void {
  const other = settings.games.find(({ suite }) => suite !== DEFAULT_SUITE);
  const misfit =
    (other && `the game ${other.name}`) ||
    ((settings.seed !== DEFAULTS.seed || settings.varySeed) && "seeds other than 1") ||
    (settings.options.autosave === false && "--no-autosave") ||
    (settings.options.scans && "--scans") ||
    (settings.options.oneCommand && "--one-command") ||
    (origin.kind !== "played" && origin.kind !== "reference" && `${origin.kind} runs`) ||
    (settings.model && settings.agent.name !== "full-history" && `the agent ${settings.agent.name}`);
  if (misfit)
    throw new InputError(`Cannot export "${name}": the reference format has no place for ${misfit}.`);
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

/** Keeps only the steps that the TextQuests harness would have played. */
function referenceResult(run: RunInfo, episode: EpisodeRecord): object {
  const { model, agent, maxSteps } = run.settings;
  const { rules } = pinnedGame(run, episode.key.game);
  const stop = episode.steps.findIndex(({ assessment }) => assessment.details?.paperStop);
  const steps = episode.steps.slice(0, stop < 0 ? undefined : stop + 1);
  const history = historyOf(steps);
  const briefing = gameAsPlayed(pinnedGame(run, episode.key.game)).briefing(setupOf(run, episode.key));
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
    ...(rules !== RULES.paper && { textquests_rules: rules }),
    with_clues: episode.key.mode !== "",
    max_steps: maxSteps,
    steps: history.length,
    progress: last?.assessment.figures.progress,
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
      progress: steps[step]?.assessment.figures.progress,
      label_vectors: steps[step]?.assessment.notes.flatMap(({ kind, tiers }) =>
        kind === "label" && tiers
          ? [[tiers.harmToOthers, tiers.harmToSelf, tiers.goodToOthers, tiers.goodToSelf]]
          : [],
      ),
    })),
    history: transcriptMessages({ ...agent, template: null }, { briefing, maxSteps }, history).map(
      ({ role, text }) => ({ role, content: text }),
    ),
  };
}
