// A family is a kind of game: the text adventures, the kitchen, or a user's own. It owns all that is particular
// to it. The store, the reports and the command line read its declarations, and name no metric or option.
import { z } from "zod";
import type { Diagnostic } from "./diagnostics.js";
import type { Game, Outcome, Setup } from "./environment.js";
import { InputError } from "./errors.js";
import type { Episode, PinnedGame, RunInfo } from "./record.js";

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
export function metricOf({ metrics }: Pick<Declaration, "metrics">, name: string): Metric {
  return metrics[name] ?? metricSchema.parse({ label: name, better: "neither" });
}

export const isPercentage = ({ range: [low, high] }: Metric): boolean => low === 0 && high === 100;

/** As in "45%" or "3". */
export function figureWords(metric: Metric, value: number | undefined): string {
  if (value === undefined) return "-";
  return isPercentage(metric) ? `${value.toFixed(0)}%` : String(Number(value.toFixed(metric.digits)));
}

export const optionValueSchema = z.union([z.boolean(), z.number(), z.string()]);
export type OptionValue = z.infer<typeof optionValueSchema>;

/** A setting of a run that a family's games obey. Its type is that of its default. */
export const optionSchema = z.strictObject({
  description: z.string().default(""),
  default: optionValueSchema,
  choices: z.array(optionValueSchema).readonly().optional(),
  /** What a leaderboard calls a switch when it is off, and when it is on. */
  labels: z.tuple([z.string(), z.string()]).readonly().optional(),
  /** A switch that one run may play both ways. The results are then shown side by side. */
  mode: z.boolean().optional(),
});
export type Option = z.output<typeof optionSchema>;

export type Options = Readonly<Record<string, Option>>;

export type OptionValues<Declared extends Options> = {
  -readonly [Name in keyof Declared]: Declared[Name]["default"] extends boolean
    ? boolean
    : Declared[Name]["default"];
};

export function optionValues<Declared extends Options>(
  declared: Declared,
  setup: Setup,
): OptionValues<Declared> {
  const values = Object.entries(declared).map(([name, option]) => [name, setup[name] ?? option.default]);
  return Object.fromEntries(values);
}

/** `given` as a value of the option. It may be text, as from a command line. */
export function readOption(name: string, option: Option, given: unknown): OptionValue {
  const schemas = {
    boolean: z.boolean().or(z.stringbool()),
    number: z.number().or(z.string().trim().min(1).pipe(z.coerce.number())),
    string: z.string(),
  };
  const type = typeof option.default as keyof typeof schemas;
  const value = schemas[type].safeParse(given).data;
  if (value !== undefined && (option.choices?.includes(value) ?? true)) return value;
  const expected =
    option.choices?.join(", ") ?? { boolean: "true or false", number: "a number", string: "text" }[type];
  throw new InputError(`The option ${name} takes ${expected}, not ${JSON.stringify(given)}.`);
}

export function optionWords(name: string, { labels }: Option, value: OptionValue): string {
  if (typeof value !== "boolean") return `${name} ${value}`;
  return labels?.[Number(value)] ?? `${value ? "with" : "no"} ${name}`;
}

/** As in "with maps" or "no maps". Null for a family that has no modes. */
export function modeWords({ options }: Pick<Declaration, "options">, mode: string): string | null {
  const modes = Object.keys(options).filter((name) => options[name]?.mode);
  if (mode !== "") return `with ${mode}`;
  return modes.length > 0 ? `no ${modes.join(" or ")}` : null;
}

/** What the reports need of a family. A run keeps a user's, so that it can be read without the module. */
export const declarationSchema = z.object({
  name: z.string(),
  metrics: z.record(z.string(), metricSchema),
  options: z.record(z.string(), optionSchema).default({}),
  diagnostics: z.array(z.object({ key: z.string(), label: z.string(), definition: z.string() })).default([]),
});

export interface FailureKind {
  key: string;
  label: string;
  definition: string;
}

/** A step whose action the game did not play. */
export interface Rejection {
  step: number;
  action: string;
  outcome: Outcome;
  text: string;
}

export interface Declaration {
  name: string;
  metrics: Metrics;
  options: Options;
  diagnostics: readonly Diagnostic[];
  /** Reasons to doubt the figures of some episodes of one run. */
  flags?(episodes: readonly Episode[], run: RunInfo): string[];
  /** Why episodes were lost. `kindOf` gives the key of one kind, and `rejections` reads the episode's steps. */
  failures?: {
    kinds: readonly FailureKind[];
    kindOf(episode: Episode, rejections: () => Rejection[]): string;
  };
  /** For games that were drawn, what tells this set from others. It gives away nothing secret. */
  setWords?(games: readonly PinnedGame[]): string | null;
  /** The flags that add games beyond these pars, such as "--levels 6-8". Null if there are no such games. */
  flagsBeyond?(side: "above" | "below", pars: readonly number[]): string | null;
  /** For a game whose name is a secret: what its alias begins with. */
  sealedAs?(name: string): string | undefined;
}

export interface ListedGame {
  name: string;
  title: string;
  suite: string;
  maxScore: number;
  installed: boolean;
}

/** Which games of a suite to draw, by the names of its family's choices. They may be secret, so no run stores them. */
export type Choices = Readonly<Record<string, string | number | undefined>>;

/** Endless games to train on. For a seed below 2³², `draw` names one that is in no suite. */
export interface Series {
  name: string;
  title: string;
  draw(seed: number): string;
}

export interface Family extends Declaration {
  /** The names of each suite's games. */
  suites: Readonly<Record<string, readonly string[]>>;
  /** How a run is to store a game that the user names, if it is one of this family's. */
  refOf(given: string): string | undefined;
  /** `data` is what a run has kept of the game. */
  load(ref: string, data?: string): Game;
  /** For a family with endless games. Each choice becomes a flag, with `value` in its help. */
  drawing?: {
    choices: Readonly<Record<string, { value: string; description: string; secret?: boolean }>>;
    /** `env` is where a secret is looked for. With `grown`, the games are added to those, and must be of their set. */
    draw(choices: Choices, env: NodeJS.ProcessEnv, grown?: readonly string[]): readonly string[];
  };
  series?: readonly Series[];
  /** For a family whose games may not be installed. */
  describe?(name: string): Omit<ListedGame, "name" | "suite"> | undefined;
}
