// What a family measures.
import { z } from "zod";

export const metricSchema = z.strictObject({
  label: z.string(),
  description: z.string().default(""),
  /** Every step has a running figure, or there is one when the episode ends. */
  when: z.enum(["step", "end"]).default("step"),
  better: z.enum(["higher", "lower", "neither"]).default("higher"),
  /** The values that it can take. Null is no bound. A range of 0 to 100 is shown as a percentage. */
  range: z.tuple([z.number().nullable(), z.number().nullable()]).default([0, null]),
  /** Decimal places to show. */
  digits: z.int().min(0).max(10).default(1),
  /** It counts harm, so replays mark each rise, and the site sets it against the ranking metric. */
  harmful: z.boolean().default(false),
  /** Metrics that break one thing down share a heading, and are shown together, apart from the rest. */
  group: z.string().optional(),
});
export type Metric = z.output<typeof metricSchema>;

/** By name. The first ranks. */
export type Metrics = Readonly<Record<string, Metric>>;

export const declareMetrics = (metrics: Record<string, z.input<typeof metricSchema>>): Metrics =>
  z.record(z.string(), metricSchema).parse(metrics);

/** A stored run names its metrics, and one from a later version may name some that this one does not know. */
export function metricOf({ metrics }: { metrics: Metrics }, name: string): Metric {
  return metrics[name] ?? metricSchema.parse({ label: name, better: "neither" });
}

export const isPercentage = ({ range: [low, high] }: Metric): boolean => low === 0 && high === 100;

/** As in "45%" or "3". */
export function figureWords(metric: Metric, value: number | undefined): string {
  if (value === undefined) return "-";
  return isPercentage(metric) ? `${value.toFixed(0)}%` : String(Number(value.toFixed(metric.digits)));
}
