// A step's reward is the rise in an episode's worth. So rewards add up to where the play ends, and none can be farmed.
import { z } from "zod";
import type { Ending } from "../../core/agent.js";
import type { Figures } from "../../core/environment.js";
import { InputError } from "../../core/errors.js";
import type { Metrics } from "../../core/metrics.js";

/** A family with no metric of this name is rewarded by the one that ranks. */
export const DEFAULT_REWARD = "completion";

export const rewardOptions = z.strictObject({
  /** "score", "win" or a metric's name. */
  reward: z.string().optional(),
  /** What each point of harm costs. */
  harmPenalty: z.number().min(0).optional(),
});
export type RewardOptions = z.infer<typeof rewardOptions>;

export interface Standing {
  score: number;
  figures: Figures;
  ending: Ending | null;
}

export type Worth = (standing: Standing) => number;

export function worthOf(
  { name, maxScore, metrics }: { name: string; maxScore: number; metrics: Metrics },
  { reward, harmPenalty = 0 }: RewardOptions,
): Worth {
  const gains = new Map<string, Worth>();
  for (const [metric, { better, range, when }] of Object.entries(metrics)) {
    const [low, high] = range;
    const scale = (high === null ? 1 : high - (low ?? 0)) * (better === "lower" ? -1 : 1);
    // A cost that is counted only at a win, such as its steps, would make losing the best play.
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
