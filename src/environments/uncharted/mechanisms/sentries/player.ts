import { type CrossingRules, crossingSolver, defineCrossing } from "../shared/crossing/player.js";
import { learnRounds } from "../shared/cycles/player.js";

export const rules: CrossingRules<{ sentries: string; blindAt: string }> = {
  shown: defineCrossing(
    "sentries",
    (lock, { sentries, blindAt }) =>
      `The ${lock} is guarded by the ${sentries}. Each walks a round of their own, moving on to the next stop on every beat and calling at none twice in a round. Only one who is at the ${blindAt} cannot see you, and to be seen is the end of you.`,
  ),
  safeAt: ({ blindAt }) => blindAt,
};

export const solver = crossingSolver(rules, learnRounds);
