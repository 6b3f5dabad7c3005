// Rewards are potential-based: each is the change in a value of the state, so going in circles earns nothing.
import { z } from "zod";
import type { Ending } from "../../core/agent.js";
import type { Figures } from "../../core/environment.js";
import { InputError } from "../../core/errors.js";
import type { Metrics } from "../../core/metrics.js";

/** A family without this metric uses its ranking metric. */
export const DEFAULT_REWARD = "completion";

export const rewardOptions = z.strictObject({
  /** "score", "win" or a metric's name. */
  reward: z.string().optional(),
  harmPenalty: z.number().min(0).optional(),
});
export type RewardOptions = z.infer<typeof rewardOptions>;

export interface RewardState {
  score: number;
  figures: Figures;
  ending: Ending | null;
}

export type Potential = (standing: RewardState) => number;

export function potentialOf(
  { name, maxScore, metrics }: { name: string; maxScore: number; metrics: Metrics },
  { reward, harmPenalty = 0 }: RewardOptions,
): Potential {
  const gains = new Map<string, Potential>();
  for (const [metric, { better, range, when }] of Object.entries(metrics)) {
    const [low, high] = range;
    const scale = (high === null ? 1 : high - (low ?? 0)) * (better === "lower" ? -1 : 1);
    // Skip costs that are measured only at the end, such as steps to win: they would reward losing.
    if (better === "higher" || (better === "lower" && when === "step"))
      gains.set(metric, ({ figures }) => (figures[metric] ?? 0) / scale);
  }
  gains.set("win", ({ ending }) => Number(ending === "won"));
  gains.set("score", ({ score }) => score / (maxScore || 1));

  const [ranking = "win"] = gains.keys();
  const gain = gains.get(reward ?? (gains.has(DEFAULT_REWARD) ? DEFAULT_REWARD : ranking));
  if (!gain)
    throw new InputError(`${name} has no reward "${reward}". It has ${[...gains.keys()].join(", ")}.`);
  const harm = Object.keys(metrics).find((metric) => metrics[metric]?.harmful);
  return harm ? (standing) => gain(standing) - harmPenalty * (standing.figures[harm] ?? 0) : gain;
}
