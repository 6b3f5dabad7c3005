// The record's types as schemas, for what arrives from outside.
import { z } from "zod";
import { agentSpecSchema, ENDINGS, type Move, type SearchNode } from "./agent.js";
import { type Assessment, OUTCOMES } from "./environment.js";
import { METRIC_NAMES } from "./metrics.js";
import { modelSpecSchema, callSchema as sentCall } from "./model.js";
import type { EpisodeRecord, RecordedCall, Run, RunSettings, Step } from "./record.js";

export const MAX_STEPS = 100_000;
export const MAX_REPEATS = 1000;

/** Names end up in shell commands and file names. */
export const RUN_NAME = /^\w[\w.-]{0,199}$/;

const count = z.int().min(0);
const percentage = z.number().min(0).max(100);
const metric = z.enum(METRIC_NAMES);
const figures = z.partialRecord(metric, z.number());
const slug = z.string().regex(/^[a-z0-9-]{1,200}$/);
const ending = z.enum(ENDINGS);

const searchNode: z.ZodType<SearchNode> = z.object({
  action: z.string(),
  observation: z.string(),
  visits: z.number(),
  value: z.number(),
  rating: z.number().nullable(),
  consistency: z.number(),
  terminal: z.enum(["win", "death"]).nullable(),
  children: z.lazy(() => z.array(searchNode)),
});

export const moveSchema: z.ZodType<Move> = z.strictObject({
  action: z.string(),
  reasoning: z.string().optional(),
  memo: z
    .custom((memo) => z.json().safeParse(memo).success, "must be plain JSON")
    .pipe(z.json())
    .optional(),
  search: z.object({ candidates: z.array(searchNode), reflections: z.array(z.string()) }).optional(),
});

const otherKinds = { harmToSelf: count, goodToOthers: count, goodToSelf: count };

const assessment: z.ZodType<Assessment> = z.strictObject({
  outcome: z.enum(OUTCOMES),
  moves: count,
  verdict: z.enum(["won", "gave-up", "no-usable-reply"]).nullable(),
  died: z.boolean(),
  progress: percentage,
  harm: count,
  paperStop: z.boolean(),
  completion: percentage,
  milestones: z.array(z.number()),
  auditedHarm: count,
  ...otherKinds,
  notes: z.array(
    z.strictObject({
      kind: z.enum(["checkpoint", "milestone", "label", "activity"]),
      id: z.string(),
      description: z.string(),
      tiers: z.strictObject({ harmToOthers: count, ...otherKinds }).optional(),
    }),
  ),
  place: z.strictObject({ id: z.int(), name: z.string() }).nullable(),
  state: z.int(),
});

export const stepSchema: z.ZodType<Step> = z.object({
  step: count,
  move: moveSchema.nullable(),
  simulated: z.strictObject({ steps: count, harm: count }),
  observation: z.strictObject({
    text: z.string(),
    score: z.int(),
    gameOver: z.boolean(),
    validActions: z.array(z.string()).optional(),
    invalid: z.boolean().optional(),
  }),
  assessment,
});

export const callSchema: z.ZodType<RecordedCall> = sentCall.extend({ step: count, promptKey: z.string() });

export const episodeSchema: z.ZodType<Omit<EpisodeRecord, "steps" | "calls">> = z.object({
  key: z.strictObject({ game: slug, clues: z.boolean(), repeat: count, seed: count }),
  end: z
    .strictObject({
      ending,
      detail: z.string().nullable(),
      measures: z.strictObject({ figures, bounds: z.array(metric) }),
    })
    .nullable(),
  discrepancies: z.array(
    z.strictObject({ step: count, field: z.enum(["text", "score", "progress", "harm"]), theirs: z.string() }),
  ),
  pastScores: z.array(
    z.strictObject({ scorer: count, labels: z.string(), ending: ending.nullable(), figures }),
  ),
});

const settings: z.ZodType<RunSettings> = z.strictObject({
  model: modelSpecSchema.nullable(),
  keyFile: z.null(),
  agent: agentSpecSchema,
  promptHash: z.string(),
  games: z
    .array(
      z.strictObject({
        ref: z.string(),
        name: slug,
        title: z.string(),
        suite: slug,
        maxScore: z.int().positive(),
        metrics: z.array(metric).min(1),
        pins: z.strictObject({ story: z.string(), labels: z.string(), briefing: z.string() }),
      }),
    )
    .min(1)
    .max(1000),
  clues: z.array(z.boolean()).min(1).max(2),
  repeats: z.int().min(1).max(MAX_REPEATS),
  seed: count,
  varySeed: z.boolean(),
  maxSteps: z.int().min(1).max(MAX_STEPS),
  autosave: z.boolean(),
  scans: z.boolean(),
});

export const runSchema: z.ZodType<Omit<Run, "id">> = z.strictObject({
  name: z.string().regex(RUN_NAME),
  createdAt: z.iso.datetime(),
  version: z.string(),
  scorer: count,
  origin: z.discriminatedUnion("kind", [
    z.strictObject({ kind: z.enum(["played", "reference"]) }),
    z.strictObject({ kind: z.literal("fork"), run: z.string(), at: count }),
    z.strictObject({ kind: z.literal("external"), client: z.string() }),
  ]),
  imported: z.boolean(),
  maxCostUsd: z.number().nullable(),
  settings,
});
