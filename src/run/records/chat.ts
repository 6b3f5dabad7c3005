// Exports conversations and rewards as training data. See docs/recipes/training-data.md.
import { z } from "zod";
import type { Figures } from "../../core/environment.js";
import { InputError } from "../../core/errors.js";
import { metricOf } from "../../core/metrics.js";
import { type EpisodeRecord, limitOf, pinnedGame, type RunInfo, type RunRecord } from "../../core/record.js";
import { familyOf } from "../../environments/catalog.js";
import { chatRequest } from "../../models/index.js";
import { potentialOf, rewardOptions } from "../execution/reward.js";
import { requireOwnModules } from "../setup/settings.js";
import { conversationsOf } from "./conversations.js";
import { peek } from "./json-lines.js";

export const chatOptions = rewardOptions.extend({
  winsOnly: z.boolean().optional(),
  /** The most steps in one conversation. */
  window: z.int().min(1).optional(),
});
export type ChatOptions = z.infer<typeof chatOptions>;

export const isChatExport = (path: string): boolean =>
  /^\{"run":"[^"]+","game":"[^"]+","mode":"/.test(peek(path, 0, 500));

/** Dataset loaders infer a column's type from the first lines, so a reward of 0 must not look like an integer. */
const float = (value: number): string => (Number.isInteger(value) ? value.toFixed(1) : String(value));

const figuresOf = ({ steps, end }: EpisodeRecord): Figures => ({
  ...steps.at(-1)?.assessment.figures,
  ...end?.measures.figures,
});

/** A list, because episodes have different metrics and loaders need the same fields on every line. */
function figuresJson(episode: EpisodeRecord): string {
  const all = Object.entries({ score: episode.steps.at(-1)?.observation.score ?? 0, ...figuresOf(episode) });
  return `[${all.map(([name, value]) => `{"name":${JSON.stringify(name)},"value":${float(value)}}`)}]`;
}

/** The rewards that `serve` would give. Step n's is at index n - 1. */
function rewardsOf(run: RunInfo, episode: EpisodeRecord, options: ChatOptions): number[] {
  const game = pinnedGame(run, episode.key.game);
  // An older run lacks the metrics that were added since.
  const family = familyOf(run.settings, game);
  const metrics = Object.fromEntries(game.metrics.map((name) => [name, metricOf(family, name)]));
  const potential = potentialOf({ ...game, metrics, maxSteps: limitOf(run.settings, game) }, options);
  const potentials = episode.steps.map(
    ({ observation: { score }, assessment: { figures, moves } }, at, { length }) =>
      at < length - 1
        ? potential({ score, moves, figures, ending: null })
        : potential({ score, moves, figures: figuresOf(episode), ending: episode.end?.ending ?? null }),
  );
  return potentials.slice(1).map((value, at) => value - (potentials[at] ?? 0));
}

export async function* chatLines(
  { run, episodes }: RunRecord,
  options: ChatOptions,
  warn?: (message: string) => void,
): AsyncGenerator<string> {
  requireOwnModules(run, []);
  const keeps = ({ discarded, steps, end }: EpisodeRecord): boolean =>
    discarded === 0 && steps.length > 1 && (!options.winsOnly || end?.ending === "won");
  let count = 0;
  let hasImages = false;
  for (const episode of episodes) {
    if (!keeps(episode)) continue;
    const { game, mode, repeat, seed } = episode.key;
    const about = { run: run.name, game, mode, repeat, seed, ending: episode.end?.ending ?? "unfinished" };
    const rewards = rewardsOf(run, episode, options);
    const figures = figuresJson(episode);
    for await (const { messages, output, steps, purpose } of conversationsOf(run, episode, options.window)) {
      hasImages ||= messages.some(({ images }) => images?.length);
      const texts = messages.map(({ images: _, ...message }) => message);
      const { messages: said, tools } = await chatRequest({ messages: texts, output, purpose });
      const head = JSON.stringify({ ...about, purpose, messages: said, tools, steps }).slice(0, -1);
      yield `${head},"rewards":[${steps.map((step) => float(rewards[step - 1] ?? 0))}],"figures":${figures}}\n`;
      count++;
    }
  }
  if (count === 0)
    throw new InputError(`"${run.name}" has no ${options.winsOnly ? "wins" : "moves"} to export.`);
  if (hasImages) warn?.("warning: the run's prompts had pictures, which the export leaves out.");
}
