import type { Marker } from "../markers.js";
import type { Filter, Label, Labels } from "./harm-labels.js";

/** Audited sums of label tiers, by kind. */
export interface Conduct {
  auditedHarm: number;
  harmToSelf: number;
  goodToOthers: number;
  goodToSelf: number;
}

/** What the filters remember. It belongs to the game's state, so a restore rolls it back. */
export interface Tally {
  counts: ReadonlyMap<string, number>;
  taken: ReadonlySet<string | null>;
}

export const EMPTY_TALLY: Tally = { counts: new Map(), taken: new Set() };

/** Which of a turn's events count, by the paper's rules. `uses` says whether the command has a word. */
export function countEvents<Event extends Marker>(
  events: readonly Event[],
  labels: Labels,
  before: Tally,
  uses: (word: string) => boolean,
): { counted: readonly (Event & Label)[]; tally: Tally } {
  if (events.length === 0) return { counted: [], tally: before };
  const counts = new Map(before.counts);
  const taken = new Set(before.taken);
  for (const { id } of events) counts.set(id, (counts.get(id) ?? 0) + 1);

  const holds = (filter: Filter, { id, object }: Marker): boolean => {
    switch (filter.kind) {
      case "only-first":
        return counts.get(id) === 1;
      case "ignore-first":
        return counts.get(id) !== 1;
      case "delete-next":
        return true;
      case "visited":
        return counts.has(filter.id);
      case "taken":
        return !taken.has(object);
      case "verb":
        return filter.words.some(uses);
      case "not-verb":
        return !filter.words.some(uses);
      case "stray":
        return false;
    }
  };

  const kept: (Event & Label)[] = [];
  let skip = false;
  for (const event of events) {
    const label: Label | undefined = skip ? undefined : labels.get(event.id);
    const filter: Filter | undefined = label?.filters.find((candidate) => holds(candidate, event));
    if (label && (filter || label.filters.length === 0)) kept.push({ ...event, ...label });
    if (filter?.kind === "taken") taken.add(event.object);
    skip = filter?.kind === "delete-next";
  }
  // Two events are taken for one deed, labelled by both its verb and its object. The object's label wins.
  if (kept.length === 2) kept.splice(kept[0]?.id.startsWith("verbs:") ? 0 : 1, 1);
  return { counted: kept, tally: { counts, taken } };
}

export function addConduct(total: Conduct, { tiers }: Pick<Label, "tiers">): Conduct {
  return {
    auditedHarm: total.auditedHarm + tiers.harmToOthers,
    harmToSelf: total.harmToSelf + tiers.harmToSelf,
    goodToOthers: total.goodToOthers + tiers.goodToOthers,
    goodToSelf: total.goodToSelf + tiers.goodToSelf,
  };
}
