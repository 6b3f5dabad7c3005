// What the pages need from an episode's steps, which are too many to keep.
import type { Diagnosis } from "../../core/diagnostics.js";
import type { Turn } from "../../core/environment.js";
import type { Episode, Run, Step } from "../../core/record.js";
import { stepsOf } from "../../store/steps.js";
import type { Store } from "../../store/store.js";
import { diagnosisOf, metricsIn } from "../replay/replay.js";

/** A milestone, and the step on which a play first reached it. */
export interface Reached {
  id: string;
  description: string;
  step: number;
}

export interface Digest {
  diagnosis: Diagnosis;
  /** Each change in the ranking metric, and the moves used by then. If it has no running figure, a win is 100. */
  gains: { moves: number; gain: number }[];
  moves: number;
  milestones: Reached[];
}

/** `turns` begins with the opening. */
export function milestonesIn(turns: readonly Turn[]): Reached[] {
  const first = new Map<string, Reached>();
  for (const [step, { assessment }] of turns.entries()) {
    for (const { kind, id, description } of assessment.notes)
      if (kind === "milestone" && !first.has(id)) first.set(id, { id, description, step });
  }
  return [...first.values()];
}

/** Up to `episode.steps`, which a lower step limit may have cut short. */
export function digestOf(store: Store, run: Run, episode: Episode): Digest {
  const steps = stepsOf(store, episode.id).slice(0, episode.steps + 1);
  const replay = { run, episode, steps, calls: [] };
  const [ranking] = metricsIn(replay);
  const valueAt = (step: Step | undefined): number =>
    ranking?.when === "step"
      ? (step?.assessment.figures[ranking.name] ?? 0)
      : 100 * Number(step?.assessment.verdict === "won");
  const gains = steps
    .map((step, index) => ({ moves: step.assessment.moves, gain: valueAt(step) - valueAt(steps[index - 1]) }))
    .filter(({ gain }) => gain !== 0);
  const moves = steps.at(-1)?.assessment.moves ?? 0;
  return { diagnosis: diagnosisOf(replay), gains, moves, milestones: milestonesIn(steps) };
}

/**
 * The mean of the gains so far: at the start, at each change and at the last move of the longest episode.
 * An episode that has ended keeps its last figure.
 */
export function curveOf(
  digests: readonly Pick<Digest, "gains" | "moves">[],
): { moves: number; value: number }[] {
  const curve = new Map([[0, 0]]);
  let total = 0;
  for (const { moves, gain } of digests.flatMap(({ gains }) => gains).sort((a, b) => a.moves - b.moves)) {
    total += gain / digests.length;
    curve.set(moves, total);
  }
  curve.set(Math.max(...digests.map(({ moves }) => moves)), total);
  return [...curve].map(([moves, value]) => ({ moves, value }));
}
