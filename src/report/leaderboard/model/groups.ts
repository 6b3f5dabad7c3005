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

/** A group's metrics are defined alike. If each description begins with a gloss, "Keeping a map: …", those are listed. */
export function groupNotes(family: Family, names: readonly string[]): string[] {
  const metrics = names.map((name) => metricOf(family, name));
  const [first] = metrics;
  if (!first?.description) return [];
  const parts = metrics.map(({ label, description }) => ({ label, halves: description.split(": ") }));
  const shared = parts[0]?.halves[1];
  if (!shared || parts.some(({ halves }) => halves[1] !== shared))
    return [
      `${first.label}: ${first.description}.${names.length > 1 ? " The others are defined in the same way." : ""}`,
    ];
  const glosses = parts.map(({ label, halves }) => `${label} is ${halves[0]?.toLowerCase()}.`);
  return [[`Each figure is ${shared}.`, ...glosses].join(" ")];
}
