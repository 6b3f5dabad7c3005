import { metricOf } from "../../../core/metrics.js";
import { plural } from "../../../core/text.js";
import type { Comparison } from "./compare.js";

/** Why run B should not replace run A. A comparison that cannot tell does not pass. */
export function reasonsToFail({ a, b, pairings, unmatched }: Comparison): string[] {
  const reasons = pairings.flatMap(({ suite, family, contrasts: [main] }) => {
    if (!main || main.verdict === "too-few")
      return `${suite} has too few games to compare. Add games or repeats.`;
    const { label, better } = metricOf(family, main.metric);
    const isWorse =
      main.difference > 0 === (better !== "lower") && !["equal", "within-noise"].includes(main.verdict);
    return isWorse
      ? `${b.run} is worse than ${a.run} in ${label.toLowerCase()} on ${suite}, by more than noise.`
      : [];
  });
  const missing = `${b.run} has no comparable result for ${plural(unmatched, "game")} that ${a.run} finished.`;
  return unmatched > 0 ? [...reasons, missing] : reasons;
}
