import type { ExpectedCall } from "../../agents/expected-calls.js";
import { expectedCalls, isUsersAgent, transcriptMessages } from "../../agents/index.js";
import { groupBy, mean } from "../../core/collections.js";
import type { Game, Setup } from "../../core/environment.js";
import { InputError } from "../../core/errors.js";
import { CHARS_PER_TOKEN, type ModelSpec, NO_USAGE, tokensIn, type Usage } from "../../core/model.js";
import {
  type EpisodeKey,
  limitOf,
  maxStepsOf,
  pinnedGame,
  plannedEpisodes,
  playerLabel,
  type RunSettings,
  setupOf,
} from "../../core/record.js";
import { dollars, plural } from "../../core/text.js";
import { loadGame } from "../../environments/catalog.js";
import { assumedRates, cachesOnRequest, cacheWrites, contextWindowOf, costOf } from "../../models/index.js";
import { inShard, type Shard } from "./create.js";

const REPLY_TOKENS = 100;
const TURN_HEADING_TOKENS = 15;
const IMAGE_TOKENS = 1500;
/** How much of a walkthrough is played to learn how long the game's texts are. */
const SAMPLED_STEPS = 100;

interface Total {
  calls: number;
  /** With caching. */
  usage: Usage;
  costUsd: number | null;
  uncachedCostUsd: number | null;
  /** In tokens. */
  largestPrompt: number;
}

export interface Forecast extends Total {
  player: string;
  episodes: number;
  /** The model's context window in tokens, if it is known. */
  contextWindow: number | null;
  assumptions: string[];
}

const headOf = (
  settings: RunSettings,
  episodes: number,
): Pick<Forecast, "player" | "episodes" | "contextWindow"> => ({
  player: playerLabel({ settings }),
  episodes,
  contextWindow: (settings.model && contextWindowOf(settings.model)) ?? null,
});

const callAssumptions = (model: ModelSpec, reasoningTokens: number): string[] => [
  `A reply is ${REPLY_TOKENS} tokens, after ${reasoningTokens} of hidden reasoning (change that with --assume-reasoning).`,
  "With caching, a request finds in the cache all that it shares with the one before. No call is retried.",
  ...[assumedRates(model)].filter((line) => typeof line === "string"),
];

export function forecastRun(settings: RunSettings, reasoningTokens: number, shard?: Shard): Forecast {
  const { model, games } = settings;
  const episodes = plannedEpisodes(settings).filter((_, index) => inShard(shard, index));
  const head = headOf(settings, episodes.length);
  if (!model) return { ...head, ...nothing(), assumptions: ["The agent calls no model."] };

  const turnTokens = new Map(
    games.map(({ name, ref }) => [name, meanTurnTokens(loadGame(ref), settings.options)]),
  );
  const totalFor = (invalid: boolean): Total =>
    totalOf(settings, model, episodes, { turnTokens, reasoningTokens, invalid });
  const valid = games.some(({ ref }) => loadGame(ref).mostSteps) && totalFor(false);
  const limits = games.map((game) => limitOf(settings, game));
  const [least, most] = [Math.min(...limits), Math.max(...limits)];
  const assumptions = [
    `Every episode runs to its limit of ${least < most ? `${least} to ` : ""}${plural(most, "step")}, and the agent makes as many calls as it may.`,
    valid &&
      `It gives as many invalid commands as the game allows, which use no move. With none: ${plural(valid.calls, "call")}, cost ${dollars(valid.costUsd)}.`,
    isUsersAgent(settings.agent.name) &&
      "Your own agent sends its whole history in one call a step, as full-history does.",
    `A token is ${CHARS_PER_TOKEN} characters, and a game's texts are as long as in its walkthrough.`,
    ...callAssumptions(model, reasoningTokens),
    games.some(({ ref }) => loadGame(ref).briefing(settings.options).images.length > 0) &&
      `A picture is ${IMAGE_TOKENS} tokens.`,
  ];
  return { ...head, ...totalFor(true), assumptions: assumptions.filter((line) => typeof line === "string") };
}

const nothing = (): Total => ({
  calls: 0,
  usage: { ...NO_USAGE },
  costUsd: 0,
  uncachedCostUsd: 0,
  largestPrompt: 0,
});

function totalOf(
  settings: RunSettings,
  model: ModelSpec,
  episodes: readonly EpisodeKey[],
  {
    turnTokens,
    reasoningTokens,
    invalid,
  }: { turnTokens: ReadonlyMap<string, number>; reasoningTokens: number; invalid: boolean },
): Total {
  const { agent } = settings;
  const total = nothing();
  const kept = model.keepReasoning ? reasoningTokens : 0;
  for (const repeats of groupBy(episodes, ({ game, mode }) => [game, mode])) {
    const [key] = repeats;
    const pinned = pinnedGame({ settings }, key.game);
    const [game, maxSteps] = [loadGame(pinned.ref), maxStepsOf(settings, [pinned])];
    const briefing = game.briefing(setupOf({ settings }, key));
    const [system] = transcriptMessages(agent, { briefing, maxSteps }, []);
    const moves = limitOf(settings, pinned);
    const sizes = {
      briefing,
      steps: (invalid && game.mostSteps?.(moves)) || moves,
      system: tokensIn(system?.text.length ?? 0) + IMAGE_TOKENS * briefing.images.length,
      turn: turnTokens.get(key.game) ?? 0,
      reply: REPLY_TOKENS + kept,
    };
    for (const call of expectedCalls(agent, sizes))
      addCall(
        total,
        model,
        { ...call, count: repeats.length * (call.count ?? 1), output: call.output - kept },
        reasoningTokens,
      );
  }
  return total;
}

/** For calls whose prompts are known, by episode. */
export function forecastCalls(
  settings: RunSettings,
  episodes: readonly ExpectedCall[][],
  reasoningTokens: number,
): Forecast {
  const model = settings.model as ModelSpec;
  const total = nothing();
  for (const call of episodes.flat()) addCall(total, model, call, reasoningTokens);
  const assumptions = [
    `A token is ${CHARS_PER_TOKEN} characters.`,
    ...callAssumptions(model, reasoningTokens),
  ];
  return { ...headOf(settings, episodes.length), ...total, assumptions };
}

/** Each request is priced alone, since rates step up with its size. */
function addCall(total: Total, model: ModelSpec, call: ExpectedCall, reasoningTokens: number): void {
  const { count = 1, input, cached, cacheable, output } = call;
  if (count <= 0) return;
  const written = cachesOnRequest(model) ? cacheable : input;
  const usage = {
    inputTokens: input,
    cachedTokens: cached,
    cacheWriteTokens: cacheWrites({ ...model, cache: true }) ? written - cached : 0,
    outputTokens: Math.max(REPLY_TOKENS, output) + reasoningTokens,
    reasoningTokens,
  };
  const plus = (sum: number | null, cost: number | null): number | null =>
    sum === null || cost === null ? null : sum + count * cost;
  total.calls += count;
  total.largestPrompt = Math.max(total.largestPrompt, usage.inputTokens);
  for (const key of Object.keys(usage) as (keyof Usage)[]) total.usage[key] += count * usage[key];
  total.costUsd = plus(total.costUsd, costOf(model, usage));
  total.uncachedCostUsd = plus(
    total.uncachedCostUsd,
    costOf(model, { ...usage, cachedTokens: 0, cacheWriteTokens: 0 }),
  );
}

function meanTurnTokens(game: Game, setup: Setup): number {
  const environment = game.open(setup);
  const turns = [
    environment.opening,
    ...walkthroughOf(game, setup)
      .slice(0, SAMPLED_STEPS)
      .map((action) => environment.step(action)),
  ];
  const chars = mean(turns.map(({ observation }) => observation.text.length)) ?? 0;
  return TURN_HEADING_TOKENS + tokensIn(chars);
}

function walkthroughOf(game: Game, setup: Setup): readonly string[] {
  try {
    return game.solution(setup);
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}
