// The stored form of a run. Everything else is derived from it.
import { z } from "zod";
import { agentSpecSchema, ENDINGS, type Ending, moveSchema } from "./agent.js";
import {
  assessmentSchema,
  type Figures,
  figuresSchema,
  type Measures,
  measuresSchema,
  type Setup,
} from "./environment.js";
import type { RunStopped } from "./errors.js";
import { metricSchema } from "./metrics.js";
import { callSchema, type Json, modelSpecSchema, type Usage } from "./model.js";
import { optionSchema, optionValueSchema } from "./options.js";
import { observationSchema } from "./player.js";
import type { Spend } from "./spend.js";

export const MAX_STEPS = 100_000;
export const MAX_REPEATS = 1000;

/** Names end up in shell commands and file names. */
export const RUN_NAME = /^\w[\w.-]{0,199}$/;
export const slugSchema = z
  .string()
  .regex(/^[a-z0-9-]{1,200}$/, "expected lower-case letters, digits and hyphens");

const count = z.int().min(0);
const ending = z.enum(ENDINGS);

/** Runs store the declarations of a user's family, so that reports do not need its module. */
export const declarationSchema = z.object({
  name: z.string(),
  metrics: z.record(z.string(), metricSchema),
  options: z.record(z.string(), optionSchema).default({}),
  diagnostics: z.array(z.object({ key: z.string(), label: z.string(), definition: z.string() })).default([]),
});

/** A game as it was when the run began. */
const pinnedGameSchema = z.object({
  /** A built-in game's name, or the path of a folder, a story or a module. */
  ref: z.string(),
  name: slugSchema,
  title: z.string(),
  family: z.string(),
  suite: slugSchema,
  cluster: z.string(),
  maxScore: count,
  moveLimit: count.nullable(),
  seeded: z.boolean(),
  par: count.optional(),
  /** Overrides the run's `maxSteps`, if the user gave none. */
  stepLimit: z.int().min(1).max(MAX_STEPS).optional(),
  data: z.string().optional(),
  /** The metrics recorded for this game, with the ranking metric first. */
  metrics: z.array(z.string()).min(1).readonly(),
  /** Taken with the run's mode switched on. */
  fingerprint: z.object({ story: z.string(), labels: z.string() }).catchall(optionValueSchema),
  /** Set only in reports: the game is sealed, and `name` is an alias. */
  aliased: z.boolean().optional(),
  rules: count,
  scorer: count,
});
export type PinnedGame = z.infer<typeof pinnedGameSchema>;

export const settingsSchema = z.object({
  model: modelSpecSchema.nullable(),
  /** The models-file entry that holds the API key, to read again on a resume. */
  keyFile: z.object({ path: z.string(), alias: z.string() }).nullable(),
  agent: agentSpecSchema,
  promptHash: z.string(),
  games: z.array(pinnedGameSchema).min(1).max(10_000).readonly(),
  /** Only those from users' modules. */
  families: z.array(declarationSchema).readonly(),
  /** Every game is played in each mode: "" for plain play, or the name of an option to switch on. */
  modes: z.array(z.string()).min(1).max(10).readonly(),
  options: z.record(z.string(), optionValueSchema),
  repeats: z.int().min(1).max(MAX_REPEATS),
  seed: count,
  /** Whether repeat r plays with seed + r. */
  varySeed: z.boolean(),
  maxSteps: z.int().min(1).max(MAX_STEPS),
});
export type RunSettings = z.infer<typeof settingsSchema>;

/** Who chose the actions. */
const originSchema = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("played") }),
  /** Steps 1 to `at` were copied from another run. */
  z.strictObject({ kind: z.literal("fork"), run: z.string(), at: count }),
  /** It is a quiz on the run of this name and time. */
  z.strictObject({ kind: z.literal("quiz"), run: z.string(), createdAt: z.iso.datetime() }),
  /** An outside agent, through `mcp` unless it says otherwise. */
  z.strictObject({ kind: z.literal("external"), client: z.string(), via: z.literal("serve").optional() }),
  /** The TextQuests authors' harness. */
  z.strictObject({ kind: z.literal("reference") }),
]);
export type Origin = z.infer<typeof originSchema>;

export const labelSchema = z.string().trim().min(1).max(100);
export const tagsSchema = z.record(
  z.string().regex(/^[a-z][\w-]{0,39}$/i),
  z.coerce.string().trim().min(1).max(100),
  {
    error: ({ code }) =>
      code === "invalid_key" ? 'a key is a letter, then up to 39 letters, digits, "_" or "-"' : undefined,
  },
);

/** The number that a tag's value spells, if any. */
export const tagNumber = (value = ""): number | undefined =>
  /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(value) ? Number(value) : undefined;

export const runSchema = z.object({
  name: z.string().regex(RUN_NAME),
  /** The player's name in reports, in place of the model's. */
  label: labelSchema.optional(),
  tags: tagsSchema.optional(),
  createdAt: z.iso.datetime(),
  /** The version of textquests. */
  version: z.string(),
  origin: originSchema,
  /** Added by `import`. */
  imported: z.boolean(),
  maxCostUsd: z.number().nullable(),
  settings: settingsSchema,
});
export type RunInfo = z.infer<typeof runSchema>;
export type Run = RunInfo & { id: number };

/** Repeats count from 0. */
const episodeKeySchema = z.object({ game: slugSchema, mode: z.string(), repeat: count, seed: count });
export type EpisodeKey = z.infer<typeof episodeKeySchema>;

export interface Finish {
  ending: Ending;
  detail: string | null;
}

/** Why a run stopped before its end. `needs` has the flags that a resume will need. */
export interface Stop {
  reason: RunStopped["reason"];
  message: string;
  needs?: string;
}

/** The prefix of an unfinished episode's `detail` when no episode of its run could make a move. */
export const NO_USABLE_REPLY = "No episode had a usable reply";

export interface Episode extends EpisodeKey, Spend {
  id: number;
  runId: number;
  steps: number;
  /** Null while the episode is unfinished. */
  ending: Ending | null;
  /** The reason for the ending or, while the episode is unfinished, the error that stopped it. */
  detail: string | null;
  score: number;
  figures: Figures;
  bounds: Measures["bounds"];
  /** 0 for the attempt that counts, and n for the nth that `redo` discarded. */
  discarded: number;
  /** How many attempts `redo` has discarded. */
  redos: number;
}

/** A move and the turn that it led to. Step 0 is the opening, and has no move. */
export const stepSchema = z.object({
  step: count,
  // Older releases allowed a memo of any depth.
  move: moveSchema.extend({ memo: z.custom<Json>().optional() }).nullable(),
  /** Lookahead steps that the agent used to choose the move. */
  simulated: z.strictObject({ steps: count, harm: count }),
  observation: observationSchema,
  assessment: assessmentSchema,
});
export type Step = z.infer<typeof stepSchema>;
export type Simulation = Step["simulated"];

export const recordedCallSchema = callSchema.extend({
  /** The step whose move was being chosen. */
  step: count,
  /** A hash of the prompt, so that a resume can reuse the reply. */
  promptKey: z.string(),
});
export type RecordedCall = z.infer<typeof recordedCallSchema>;

/** A call made outside this harness, of which only the usage is known. */
export const reportedCall = (step: number, usage: Usage): RecordedCall => ({
  step,
  usage,
  purpose: "act",
  outcome: "text",
  text: "",
  promptKey: "",
  promptChars: 0,
  startedAt: 0,
  latencyMs: 0,
  thinking: null,
  keptReasoning: null,
  servedModel: null,
  tier: null,
  phase: null,
  rawUsage: null,
  costUsd: null,
  truncated: false,
});

/** A difference between an imported record and our replay. `field` is "text", "score" or a metric. */
const discrepancySchema = z.strictObject({ step: count, field: z.string(), theirs: z.string() });
export type Discrepancy = z.infer<typeof discrepancySchema>;

/** An episode's result before `rescore` replaced it. */
const pastScoreSchema = z.strictObject({
  scorer: count,
  labels: z.string(),
  ending: ending.nullable(),
  figures: figuresSchema,
});
export type PastScore = z.infer<typeof pastScoreSchema>;

export const episodeHeadSchema = z.object({
  key: episodeKeySchema,
  end: z.strictObject({ ending, detail: z.string().nullable(), measures: measuresSchema }).nullable(),
  discarded: count.default(0),
  /** The most that calls with no response may have cost. It counts against `--max-cost`. */
  reservedUsd: z.number().min(0).default(0),
  discrepancies: z.array(discrepancySchema).readonly(),
  pastScores: z.array(pastScoreSchema).readonly(),
});

export type EpisodeRecord = z.infer<typeof episodeHeadSchema> & {
  steps: readonly Step[];
  calls: readonly RecordedCall[];
};

/** Episodes are read one at a time, because together they may not fit in memory. */
export interface RunRecord {
  run: RunInfo;
  episodes: Iterable<EpisodeRecord>;
}

/** Every episode of the run. A shard's database holds only some. */
export function plannedEpisodes({ games, modes, repeats, seed, varySeed }: RunSettings): EpisodeKey[] {
  return Array.from({ length: repeats }, (_, repeat) =>
    modes.flatMap((mode) =>
      games.map(({ name }) => ({ game: name, mode, repeat, seed: varySeed ? seed + repeat : seed })),
    ),
  ).flat();
}

export function setupOf(
  { settings }: Pick<Run, "settings">,
  { game, mode, seed }: Omit<EpisodeKey, "repeat">,
): Setup {
  const { rules, scorer } = pinnedGame({ settings }, game);
  return { ...settings.options, ...(mode && { [mode]: true }), seed, rules, scorer };
}

export const latestScorer = ({ games }: RunSettings): number =>
  games.reduce((latest, { scorer }) => Math.max(latest, scorer), 0);

/** A fork's earlier steps were played by another run. */
export const firstOwnStep = ({ origin }: Pick<Run, "origin">): number =>
  origin.kind === "fork" ? origin.at : 0;

export function pinnedGame({ settings }: Pick<Run, "settings">, name: string): PinnedGame {
  const game = settings.games.find((each) => each.name === name);
  if (!game) throw new RangeError(`The run has no game ${name}.`);
  return game;
}

/** The step limit of a run's game, or the game's own limit on moves if that is lower. */
export const limitOf = (
  { maxSteps }: Pick<RunSettings, "maxSteps">,
  { moveLimit, stepLimit }: Pick<PinnedGame, "moveLimit" | "stepLimit">,
): number => Math.min(stepLimit ?? maxSteps, moveLimit ?? Infinity);

export const maxStepsOf = (
  { maxSteps }: Pick<RunSettings, "maxSteps">,
  games: readonly Pick<PinnedGame, "stepLimit">[],
): number => Math.max(...games.map(({ stepLimit }) => stepLimit ?? maxSteps));

/** Unique within a run, apart from discarded attempts. */
export function episodeLabel({ game, mode, repeat }: EpisodeKey): string {
  return `${game}${mode && ` with ${mode}`}${repeat > 0 ? `, repeat ${repeat}` : ""}`;
}

export function playerLabel({
  settings: { model, agent },
  origin,
  label,
}: Pick<Run, "settings"> & Partial<Pick<Run, "origin" | "label">>): string {
  if (label) return label;
  if (origin?.kind === "external") return origin.client;
  return model ? `${model.provider}/${model.name}` : agent.name;
}
