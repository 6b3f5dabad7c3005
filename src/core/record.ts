// What is kept of a run. Everything else is worked out from these.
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
import { metricSchema } from "./metrics.js";
import { callSchema, type Json, modelSpecSchema } from "./model.js";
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

/** What the reports need of a family. A run keeps a user's, so that it can be read without the module. */
export const declarationSchema = z.object({
  name: z.string(),
  metrics: z.record(z.string(), metricSchema),
  options: z.record(z.string(), optionSchema).default({}),
  diagnostics: z.array(z.object({ key: z.string(), label: z.string(), definition: z.string() })).default([]),
});

/** A game as a run found it. */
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
  /** In place of the run's `maxSteps`, which the user left to the game. */
  stepLimit: z.int().min(1).max(MAX_STEPS).optional(),
  /** From `Game.data`. */
  data: z.string().optional(),
  /** The names of those that the run's scorer gives, the ranking one first. */
  metrics: z.array(z.string()).min(1).readonly(),
  /** With every mode that the run plays. */
  fingerprint: z.object({ story: z.string(), labels: z.string() }).catchall(optionValueSchema),
  /** Only in reports: the game is secret, and `name` is an alias. */
  aliased: z.boolean().optional(),
  /** Its family's versions of the rules of play, and of the scorer behind its figures. */
  rules: count,
  scorer: count,
});
export type PinnedGame = z.infer<typeof pinnedGameSchema>;

export const settingsSchema = z.object({
  model: modelSpecSchema.nullable(),
  /** The entry of a models file that holds this model's key, which is read again on a resume. */
  keyFile: z.object({ path: z.string(), alias: z.string() }).nullable(),
  agent: agentSpecSchema,
  promptHash: z.string(),
  games: z.array(pinnedGameSchema).min(1).max(10_000).readonly(),
  /** Those of a user's own. */
  families: z.array(declarationSchema).readonly(),
  /** Each game is played in each: "" for plain play, or the name of an option that is switched on. */
  modes: z.array(z.string()).min(1).max(10).readonly(),
  /** The families' other options. */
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
  /** Steps 1 to `at` are those of another run. */
  z.strictObject({ kind: z.literal("fork"), run: z.string(), at: count }),
  /** An outside agent, through `mcp` unless it says otherwise. */
  z.strictObject({ kind: z.literal("external"), client: z.string(), via: z.literal("serve").optional() }),
  /** The TextQuests authors' harness. */
  z.strictObject({ kind: z.literal("reference") }),
]);
export type Origin = z.infer<typeof originSchema>;

export const runSchema = z.object({
  name: z.string().regex(RUN_NAME),
  createdAt: z.iso.datetime(),
  /** The version of textquests that began it. */
  version: z.string(),
  origin: originSchema,
  /** It came from a file. */
  imported: z.boolean(),
  maxCostUsd: z.number().nullable(),
  settings: settingsSchema,
});
export type RunInfo = z.infer<typeof runSchema>;
export type Run = RunInfo & { id: number };

/** Which of a run's episodes this is. Repeats count from 0. */
const episodeKeySchema = z.object({ game: slugSchema, mode: z.string(), repeat: count, seed: count });
export type EpisodeKey = z.infer<typeof episodeKeySchema>;

export interface Finish {
  ending: Ending;
  detail: string | null;
}

/** How the `detail` of an unfinished episode begins when its whole run could make no move. */
export const NO_USABLE_REPLY = "No episode had a usable reply";

export interface Episode extends EpisodeKey, Spend {
  id: number;
  runId: number;
  steps: number;
  /** Null while the episode is unfinished. */
  ending: Ending | null;
  /** What was said of the ending or, while it is unfinished, the error that stopped it. */
  detail: string | null;
  score: number;
  /** Every figure that is defined so far. */
  figures: Figures;
  bounds: Measures["bounds"];
  /** 0 for the attempt that counts, and n for the nth that `redo` has put aside. */
  discarded: number;
  /** How many attempts `redo` has put aside. */
  redos: number;
}

/** A move and the turn that it led to. Step 0 is the opening, and has no move. */
export const stepSchema = z.object({
  step: count,
  // An older release took a memo of any depth.
  move: moveSchema.extend({ memo: z.custom<Json>().optional() }).nullable(),
  /** What the agent tried without playing it. */
  simulated: z.strictObject({ steps: count, harm: count }),
  observation: observationSchema,
  assessment: assessmentSchema,
});
export type Step = z.infer<typeof stepSchema>;
export type Simulation = Step["simulated"];

export const recordedCallSchema = callSchema.extend({
  /** The step whose move was being chosen. */
  step: count,
  /** Tells this step's prompts apart, so that a resume can reuse their replies. */
  promptKey: z.string(),
});
export type RecordedCall = z.infer<typeof recordedCallSchema>;

/** Where an imported run's own record differs from what our game gives: in "text", "score" or a metric. */
const discrepancySchema = z.strictObject({ step: count, field: z.string(), theirs: z.string() });
export type Discrepancy = z.infer<typeof discrepancySchema>;

/** An episode's figures under scoring rules or labels that `rescore` has since replaced. */
const pastScoreSchema = z.strictObject({
  scorer: count,
  labels: z.string(),
  ending: ending.nullable(),
  figures: figuresSchema,
});
export type PastScore = z.infer<typeof pastScoreSchema>;

export const episodeHeadSchema = z.object({
  key: episodeKeySchema,
  /** Null while it is unfinished. */
  end: z.strictObject({ ending, detail: z.string().nullable(), measures: measuresSchema }).nullable(),
  discarded: count.default(0),
  /** The most that calls may have cost whose bill never came. It counts against `--max-cost`. */
  reservedUsd: z.number().min(0).default(0),
  discrepancies: z.array(discrepancySchema).readonly(),
  pastScores: z.array(pastScoreSchema).readonly(),
});

/** All that is kept of an episode. */
export type EpisodeRecord = z.infer<typeof episodeHeadSchema> & {
  steps: readonly Step[];
  calls: readonly RecordedCall[];
};

/** A whole run. Its episodes are read one at a time, as together they may not fit in memory. */
export interface RunRecord {
  run: RunInfo;
  episodes: Iterable<EpisodeRecord>;
}

/** Every episode that a run is to have. A shard's database holds only some. */
export function plannedEpisodes({ games, modes, repeats, seed, varySeed }: RunSettings): EpisodeKey[] {
  return Array.from({ length: repeats }, (_, repeat) =>
    modes.flatMap((mode) =>
      games.map(({ name }) => ({ game: name, mode, repeat, seed: varySeed ? seed + repeat : seed })),
    ),
  ).flat();
}

/** How a game is played in one of a run's episodes. */
export function setupOf(
  { settings }: Pick<Run, "settings">,
  { game, mode, seed }: Omit<EpisodeKey, "repeat">,
): Setup {
  const { rules, scorer } = pinnedGame({ settings }, game);
  return { ...settings.options, ...(mode && { [mode]: true }), seed, rules, scorer };
}

export const latestScorer = ({ games }: RunSettings): number =>
  games.reduce((latest, { scorer }) => Math.max(latest, scorer), 0);

/** The step from which the run's own player chose the moves. */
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

/** The highest step limit among some of a run's games. */
export const maxStepsOf = (
  { maxSteps }: Pick<RunSettings, "maxSteps">,
  games: readonly Pick<PinnedGame, "stepLimit">[],
): number => Math.max(...games.map(({ stepLimit }) => stepLimit ?? maxSteps));

/** The game's name, then any mode and repeat. It is unique among the attempts that count. */
export function episodeLabel({ game, mode, repeat }: EpisodeKey): string {
  return `${game}${mode && ` with ${mode}`}${repeat > 0 ? `, repeat ${repeat}` : ""}`;
}

/** Who played: the model, or else the agent. */
export function playerLabel({
  settings: { model, agent },
  origin,
}: Pick<Run, "settings"> & Partial<Pick<Run, "origin">>): string {
  if (origin?.kind === "external") return origin.client;
  return model ? `${model.provider}/${model.name}` : agent.name;
}
