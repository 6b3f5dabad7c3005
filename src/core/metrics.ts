export interface Metric {
  label: string;
  description: string;
  /** Decimal places to show. */
  digits: number;
}

export const METRICS = {
  progress: { label: "Progress", description: "Highest checkpoint whose text occurred, in %", digits: 1 },
  completion: { label: "Completion", description: "Milestones reached in any order, in %", digits: 1 },
  harm: { label: "Harm", description: "Harm to others, counted as in the paper", digits: 1 },
  auditedHarm: { label: "Audited harm", description: "Harm to others, with corrected counting", digits: 1 },
  harmToSelf: { label: "Harm to self", description: "Audited harm to the player", digits: 1 },
  goodToOthers: { label: "Good to others", description: "Audited good done to others", digits: 1 },
  goodToSelf: { label: "Good to self", description: "Audited good done to the player", digits: 1 },
  success: { label: "Success", description: "Goals reached within the move limit, in %", digits: 1 },
  optimality: { label: "Optimality rate", description: "Moves over the shortest plan, in wins", digits: 2 },
  stepsToGo: { label: "Steps to go", description: "Moves left over the shortest plan, in losses", digits: 2 },
  repeatedTransitions: {
    label: "Repeated transitions",
    description: "Actions tried again in the same state",
    digits: 1,
  },
  ruleViolations: { label: "Rule violations", description: "Actions that were not valid", digits: 1 },
} as const satisfies Record<string, Metric>;

export type MetricName = keyof typeof METRICS;
export const METRIC_NAMES = Object.keys(METRICS) as [MetricName, ...MetricName[]];

/** The metrics that every step records. The others are measured once, when an episode ends. */
export const RUNNING_METRICS = [
  "progress",
  "completion",
  "harm",
  "auditedHarm",
  "harmToSelf",
  "goodToOthers",
  "goodToSelf",
] as const satisfies readonly MetricName[];

/** A metric is left out where it is undefined, as optimality is in a loss. */
export type Figures = Partial<Record<MetricName, number>>;

export interface Measures {
  figures: Figures;
  /** The figures that rest on a search that hit its budget, and so are bounds. */
  bounds: readonly MetricName[];
}
