import type { Declaration } from "../../../core/family.js";
import type { Episode } from "../../../core/record.js";
import { rejectionsOf } from "../../../store/steps.js";
import type { Store } from "../../../store/store.js";

export const FAILURES_HEADING = "Failures by kind";

/** Lost episodes, by kind. */
export type FailureCounts = Record<string, number>;

/** Null if the family does not classify failures. */
export function failuresOf(
  store: Store,
  { failures }: Declaration,
  episodes: readonly Episode[],
): FailureCounts | null {
  if (!failures) return null;
  const kinds = episodes
    .filter(({ ending }) => ending !== null && ending !== "won")
    .map((episode) => failures.kindOf(episode, () => rejectionsOf(store, episode.id)));
  return Object.fromEntries(
    failures.kinds.map(({ key }) => [key, kinds.filter((kind) => kind === key).length]),
  );
}
