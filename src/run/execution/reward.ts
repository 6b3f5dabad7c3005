// Rewards are potential-based: each is the change in a value of the state, so going in circles earns nothing.
import { z } from "zod";
import type { Ending } from "../../core/agent.js";
import type { Figures } from "../../core/environment.js";
import { InputError } from "../../core/errors.js";
import type { Metric, Metrics } from "../../core/metrics.js";

export const rewardOptions = z.strictObject({
  /** "score", "win" or a metric's name. */
  reward: z.string().optional(),
  harmPenalty: z.number().min(0).optional(),
  /** What finding every room and clue is worth. */
  explorationBonus: z.number().min(0).optional(),
  stepPenalty: z.number().min(0).optional(),
});
export type RewardOptions = z.infer<typeof rewardOptions>;

export interface RewardState {
  score: number;
  figures: Figures;
  ending: Ending | null;
  /** How much of the step limit is used. */
  moves: number;
}

export type Potential = (standing: RewardState) => number;

export function potentialOf(
  {
    name,
    maxScore,
    maxSteps,
    metrics,
  }: { name: string; maxScore: number; maxSteps: number; metrics: Metrics },
  { reward, harmPenalty = 0, explorationBonus = 0, stepPenalty = 0 }: RewardOptions,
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

  const metricThat = (test: (metric: Metric) => boolean): string | undefined =>
    Object.entries(metrics).find(([, metric]) => test(metric))?.[0];
  const [ranking = "win"] = gains.keys();
  const usual =
    metricThat((metric) => metric.reward === "main") ?? (gains.has("completion") ? "completion" : ranking);
  const gain = gains.get(reward ?? usual);
  if (!gain)
    throw new InputError(`${name} has no reward "${reward}". It has ${[...gains.keys()].join(", ")}.`);
  const explored = gains.get(metricThat((metric) => metric.reward === "exploration") ?? "");
  if (explorationBonus > 0 && !explored)
    throw new InputError(`${name} has no exploration bonus: only generated games do.`);
  const harm = metricThat(({ harmful }) => harmful) ?? "";

  return (standing) => {
    // An episode that ends early without a win pays for all its steps, so that giving up saves nothing.
    const steps = standing.ending && standing.ending !== "won" ? maxSteps : standing.moves;
    const penalties = harmPenalty * (standing.figures[harm] ?? 0) + stepPenalty * steps;
    return gain(standing) + explorationBonus * (explored?.(standing) ?? 0) - penalties;
  };
}
