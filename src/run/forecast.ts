import { expectedCalls, transcriptMessages } from "../agents/index.js";
import type { Game } from "../core/environment.js";
import { InputError } from "../core/errors.js";
import { CHARS_PER_TOKEN, type ModelSpec, NO_USAGE, tokensIn, type Usage } from "../core/model.js";
import { pinnedGame, plannedEpisodes, type RunSettings } from "../core/record.js";
import { loadGame } from "../environments/catalog.js";
import { cachesOnRequest, cacheWrites, costOf } from "../models/index.js";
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
  const kept = model.keepReasoning ? reasoningTokens : 0;
  const writes = cacheWrites({ ...model, cache: true });
  for (const { game, clues } of plannedEpisodes({ ...settings, repeats: 1 })) {
    const repeats = episodes.filter((episode) => episode.game === game && episode.clues === clues).length;
    const briefing = loadGame(pinnedGame({ settings }, game).ref).briefing({ clues, scans, autosave });
    const [system] = transcriptMessages(agent, { briefing, maxSteps }, []);
    const sizes = {
      briefing,
      steps: Math.min(maxSteps, briefing.moveLimit ?? Infinity),
      system: tokensIn(system?.text.length ?? 0) + IMAGE_TOKENS * briefing.images.length,
      turn: turnTokens.get(game) ?? 0,
      reply: REPLY_TOKENS + kept,
    };
    for (const { count = 1, input, cached, cacheable, output } of expectedCalls(agent, sizes)) {
      const written = cachesOnRequest(model) ? cacheable : input;
      addRequests(total, model, repeats * count, {
        inputTokens: input,
        cachedTokens: cached,
        cacheWriteTokens: writes ? written - cached : 0,
        outputTokens: Math.max(REPLY_TOKENS, output - kept) + reasoningTokens,
        reasoningTokens,
      });
    }
  }
  total.assumptions = [
    `Every episode runs to its limit of ${maxSteps} steps or the game's own, and the agent makes as many calls as it may.`,
    `A token is ${CHARS_PER_TOKEN} characters, and a game's texts are as long as in its walkthrough.`,
    `A reply is ${REPLY_TOKENS} tokens, after ${reasoningTokens} of hidden reasoning (change that with --assume-reasoning).`,
    "With caching, a request finds in the cache all that it shares with the one before. No call is retried.",
    ...(scans ? [`A picture is ${IMAGE_TOKENS} tokens.`] : []),
  ];
  return total;
}

/** Each request is priced alone, since rates step up with its size. */
function addRequests(total: Forecast, model: ModelSpec, count: number, usage: Usage): void {
  if (count <= 0) return;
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
  return TURN_HEADING_TOKENS + tokensIn(chars);
}

function walkthroughOf(game: Game): readonly string[] {
  try {
    return game.solution();
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}
