import { z } from "zod";

export const metricSchema = z.strictObject({
  label: z.string(),
  description: z.string().default(""),
  /** Whether it has a running value on every step, or one value when the episode ends. */
  when: z.enum(["step", "end"]).default("step"),
  better: z.enum(["higher", "lower", "neither"]).default("higher"),
  /** Null means unbounded. A range of 0 to 100 is shown as a percentage. */
  range: z.tuple([z.number().nullable(), z.number().nullable()]).default([0, null]),
  digits: z.int().min(0).max(10).default(1),
  /** Replays mark each rise of a harmful metric, and the site plots it against the ranking metric. */
  harmful: z.boolean().default(false),
  /** In training, the `main` metric is the default reward, and the `exploration` one earns an optional bonus. */
  reward: z.enum(["main", "exploration"]).optional(),
  /** Metrics with the same group are shown in a table of their own, under this heading. */
  group: z.string().optional(),
});
export type Metric = z.output<typeof metricSchema>;

/** By name. The first is the ranking metric. */
export type Metrics = Readonly<Record<string, Metric>>;

export const declareMetrics = (metrics: Record<string, z.input<typeof metricSchema>>): Metrics =>
  z.record(z.string(), metricSchema).parse(metrics);

/** A run stored by a later version may have metrics that this one does not know. */
export function metricOf({ metrics }: { metrics: Metrics }, name: string): Metric {
  return metrics[name] ?? metricSchema.parse({ label: name, better: "neither" });
}

export const isPercentage = ({ range: [low, high] }: Metric): boolean => low === 0 && high === 100;

/** As in "45%" or "3". */
export function figureWords(metric: Metric, value: number | undefined): string {
  if (value === undefined) return "-";
  return isPercentage(metric) ? `${value.toFixed(0)}%` : String(Number(value.toFixed(metric.digits)));
}
