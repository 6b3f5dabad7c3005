import { groupBy } from "../../../core/collections.js";
import type { Declaration } from "../../../core/family.js";
import { metricOf } from "../../../core/metrics.js";
import type { Episode } from "../../../core/record.js";

type Family = Pick<Declaration, "metrics">;

export interface MetricGroup {
  heading: string;
  metrics: string[];
}

export const ungrouped = (family: Family, metrics: readonly string[]): string[] =>
  metrics.filter((name) => metricOf(family, name).group === undefined);

/** Omits metrics that no episode defines. */
export function metricGroups(
  family: Family,
  metrics: readonly string[],
  episodes: readonly Pick<Episode, "figures">[],
): MetricGroup[] {
  const grouped = metrics.flatMap((name) => {
    const heading = metricOf(family, name).group;
    return heading !== undefined && episodes.some(({ figures }) => name in figures) ? { heading, name } : [];
  });
  return groupBy(grouped, ({ heading }) => heading).map((own) => ({
    heading: own[0].heading,
    metrics: own.map(({ name }) => name),
  }));
}

/** A group's metrics are defined alike, so only the first is described. */
export function groupNotes(family: Family, [first = "", ...others]: readonly string[]): string[] {
  const { label, description } = metricOf(family, first);
  return description
    ? [`${label}: ${description}.${others.length > 0 ? " The others are defined in the same way." : ""}`]
    : [];
}
