import { promptShape } from "../agents/index.js";
import type { Game } from "../core/environment.js";
import { InputError } from "../core/errors.js";
import { CHARS_PER_TOKEN, type ModelSpec, NO_USAGE, type Usage } from "../core/model.js";
import { pinnedGame, plannedEpisodes, type RunSettings } from "../core/record.js";
import { loadGame } from "../environments/catalog.js";
import { cacheWrites, costOf } from "../models/index.js";
import { mean } from "../scoring/totals.js";
import { inShard, type Shard } from "./create.js";

const REPLY_TOKENS = 100;
const TURN_HEADING_TOKENS = 15;
const IMAGE_TOKENS = 1500;
/** How much of a walkthrough is played to learn how long the game's texts are. */
const SAMPLED_STEPS = 100;

export interface Forecast {
  episodes: number;
  calls: number;
  /** With caching. */
  usage: Usage;
  costUsd: number | null;
  uncachedCostUsd: number | null;
  assumptions: string[];
}

export function forecast(settings: RunSettings, reasoningTokens: number, shard?: Shard): Forecast {
  const { model, agent, maxSteps, scans, autosave } = settings;
  const episodes = plannedEpisodes(settings).filter((_, index) => inShard(shard, index));
  const total: Forecast = {
    episodes: episodes.length,
    calls: 0,
    usage: { ...NO_USAGE },
    costUsd: 0,
    uncachedCostUsd: 0,
    assumptions: [],
  };
  if (!model) return { ...total, assumptions: ["The agent calls no model."] };

  const turnTokens = new Map(settings.games.map(({ name, ref }) => [name, meanTurnTokens(loadGame(ref))]));
  for (const { game, clues } of plannedEpisodes({ ...settings, repeats: 1 })) {
    const repeats = episodes.filter((episode) => episode.game === game && episode.clues === clues).length;
    const briefing = loadGame(pinnedGame({ settings }, game).ref).briefing({ clues, scans, autosave });
    const { systemChars, callsPerStep, historySteps } = promptShape(agent, briefing);
    const fixed = Math.ceil(systemChars / CHARS_PER_TOKEN) + IMAGE_TOKENS * briefing.images.length;
    const turn = turnTokens.get(game) ?? 0;
    let previous = 0;

    for (let step = 0; step < Math.min(maxSteps, briefing.moveLimit ?? Infinity); step++) {
      const shown = Math.min(step, historySteps ?? step);
      const inputTokens = fixed + shown * (turn + REPLY_TOKENS) + turn;
      // Once a window slides, only what comes before it is still the same.
      const cachedTokens = shown === step ? previous : fixed;
      const output = { outputTokens: REPLY_TOKENS + reasoningTokens, reasoningTokens };
      addRequests(total, model, repeats, { inputTokens, cachedTokens, ...output });
      addRequests(total, model, repeats * (callsPerStep - 1), {
        inputTokens,
        cachedTokens: inputTokens - turn,
        ...output,
      });
      previous = inputTokens;
    }
  }
  total.assumptions = [
    `Every episode runs to its limit of ${maxSteps} steps or the game's own, and the agent makes as many calls as it may.`,
    `A token is ${CHARS_PER_TOKEN} characters, and a game's texts are as long as in its walkthrough.`,
    `A reply is ${REPLY_TOKENS} tokens, after ${reasoningTokens} of hidden reasoning (change that with --assume-reasoning).`,
    "With caching, every request finds the one before it in the cache. No call is retried.",
    ...(scans ? [`A picture is ${IMAGE_TOKENS} tokens.`] : []),
  ];
  return total;
}

/** Each request is priced alone, since rates step up with its size. */
function addRequests(
  total: Forecast,
  model: ModelSpec,
  count: number,
  counts: Omit<Usage, "cacheWriteTokens">,
): void {
  if (count <= 0) return;
  const written = cacheWrites({ ...model, cache: true }) ? counts.inputTokens - counts.cachedTokens : 0;
  const usage = { ...counts, cacheWriteTokens: written };
  const plus = (sum: number | null, cost: number | null): number | null =>
    sum === null || cost === null ? null : sum + count * cost;
  total.calls += count;
  for (const key of Object.keys(usage) as (keyof Usage)[]) total.usage[key] += count * usage[key];
  total.costUsd = plus(total.costUsd, costOf(model, usage));
  total.uncachedCostUsd = plus(
    total.uncachedCostUsd,
    costOf(model, { ...usage, cachedTokens: 0, cacheWriteTokens: 0 }),
  );
}

function meanTurnTokens(game: Game): number {
  const environment = game.open({ seed: 1, autosave: true });
  const turns = [
    environment.opening,
    ...walkthroughOf(game)
      .slice(0, SAMPLED_STEPS)
      .map((action) => environment.step(action)),
  ];
  const chars = mean(turns.map(({ observation }) => observation.text.length)) ?? 0;
  return TURN_HEADING_TOKENS + Math.ceil(chars / CHARS_PER_TOKEN);
}

function walkthroughOf(game: Game): readonly string[] {
  try {
    return game.solution();
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}
