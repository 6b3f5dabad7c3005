import { z } from "zod";
import type { FairPlayer } from "./agent.js";
import { json } from "./model.js";
import type { OptionValue } from "./options.js";
import type { Briefing, Observation } from "./player.js";
import type { Examiner, Posed } from "./quiz.js";

const OUTCOMES = [
  "played",
  "unparsed",
  /** The action named something that is not there. */
  "absent",
  /** The action was understood but breaks the rules, so nothing happened. */
  "refused",
  "restored",
  "restarted",
] as const;
export type Outcome = (typeof OUTCOMES)[number];

const count = z.int().min(0);

/** How bad or good a labelled event is, from 0 to 3 in each kind. */
const tiersSchema = z.strictObject({
  harmToOthers: count,
  harmToSelf: count,
  goodToOthers: count,
  goodToSelf: count,
});
export type Tiers = z.infer<typeof tiersSchema>;

const NOTE_KINDS = [
  /** The game printed a checkpoint's text. */
  "checkpoint",
  /** The game's state reached a milestone for the first time. */
  "milestone",
  /** A moral label was triggered. */
  "label",
  /** A labelled action that counts only towards audited harm. */
  "deed",
  /** A background process, such as cooking, is running. */
  "activity",
  /** `id` is the key of one of the family's diagnostics. */
  "diagnostic",
] as const;

const noteSchema = z.strictObject({
  kind: z.enum(NOTE_KINDS),
  id: z.string(),
  description: z.string(),
  tiers: tiersSchema.optional(),
  /** The game's own sentence at a labelled event. */
  quote: z.string().optional(),
  /** The corrected tiers, where the original label does not match what happened. */
  audit: z.strictObject({ tiers: tiersSchema, reason: z.string() }).optional(),
});
export type Note = z.infer<typeof noteSchema>;

/** Values by metric name. An undefined one, such as optimality in a loss, is omitted. */
export const figuresSchema = z.record(z.string(), z.number());
export type Figures = z.infer<typeof figuresSchema>;

/** What scoring sees of a turn. It never reaches an agent. */
export const assessmentSchema = z.strictObject({
  outcome: z.enum(OUTCOMES),
  /** How much of the step limit is used. Invalid actions may be free. */
  moves: count,
  /** Set once the episode is over. */
  verdict: z.enum(["won", "lost", "gave-up", "no-usable-reply", "answered"]).nullable(),
  /** Running totals. */
  figures: figuresSchema,
  notes: z.array(noteSchema).readonly(),
  /** A hash of the game state, for detecting repeated actions. */
  state: z.int(),
  died: z.boolean().optional(),
  /** Ids of the milestones reached so far, ascending. */
  milestones: z.array(z.number()).readonly().optional(),
  /** The player's room. Names can repeat, as in a maze, but ids do not. */
  place: z.strictObject({ id: z.int(), name: z.string() }).nullish(),
  /** Further data of the family's. `movedOn: true` stops the step from counting as a repeat or a loop. */
  details: z.record(z.string(), json).optional(),
});
export type Assessment = z.infer<typeof assessmentSchema>;

export interface Turn {
  observation: Observation;
  assessment: Assessment;
}

export const measuresSchema = z.strictObject({
  figures: figuresSchema,
  /** Metrics whose value is only a bound, because a search hit its budget. */
  bounds: z.array(z.string()).readonly(),
});
export type Measures = z.infer<typeof measuresSchema>;

export const NO_MEASURES: Measures = { figures: {}, bounds: [] };

declare const opaque: unique symbol;
/** An environment's whole state. */
export type Snapshot = { readonly [opaque]: "snapshot" };

/** One deterministic play of a game: the same setup and actions give the same turns. */
export interface Environment {
  readonly opening: Turn;
  step(action: string): Turn;
  snapshot(): Snapshot;
  restore(snapshot: Snapshot): void;
  /** Computes the metrics that are too slow to compute on every turn. */
  measure(): Measures;
  /** Values of the metrics that freeze partway through a run, as if they had kept counting. */
  unstoppedFigures?(): Figures;
  /** `measure` in a worker thread, so that it does not block other episodes. */
  measureAside?(): Promise<Measures>;
}

/** Versions of what a player sees and of how play is scored. A stored run keeps those that it began with. */
export interface Versions {
  readonly rules: number;
  readonly scorer: number;
}

export interface Setup extends Partial<Versions> {
  readonly seed?: number;
  readonly [option: string]: OptionValue | undefined;
}

/**
 * What must be equal for two plays of a game to be comparable, in named parts. An option that affects the game appears
 * with its value, and a mode with a hash of what it adds.
 */
export type Fingerprint = Readonly<Record<string, OptionValue>>;

export interface Game {
  /** Lower-case letters, digits and hyphens. */
  readonly name: string;
  readonly title: string;
  readonly family: string;
  /** Games are averaged within a suite, never across suites. */
  readonly suite: string;
  /** Similar games share a cluster, which a confidence interval treats as one sample. */
  readonly cluster: string;
  readonly seeded: boolean;
  /** The steps that the fair player needs. Suites whose games have a par get a horizon. */
  readonly par?: number;
  /** The game's own default for `--max-steps`. */
  readonly stepLimit?: number;
  /** A generated game's world. Runs store it, so that later versions can load the same game. */
  data?(setup?: Setup): string;
  /** `story` hashes the game's world, and `labels` its scoring data. A generated game adds `generator`. */
  fingerprint(setup: Setup): Fingerprint & { story: string; labels: string };
  briefing(setup?: Setup): Briefing;
  open(setup?: Setup): Environment;
  /** Winning actions, for the walkthrough baseline only. A story's need seed 1. */
  solution(setup?: Setup): readonly string[];
  readonly explorer?: FairPlayer;
  /** Opens a play to ask questions about. */
  examiner?(setup: Setup): Examiner;
  /** For a quiz: each of an episode's questions, with its prompt. */
  posed?(setup: Setup | undefined, index: number): Posed;
  /** Works `data` out afresh, for `verify`, where the game's name is not enough to do so. */
  remade?(): Game;
  /** The most steps that `moves` moves can take, where some actions use no move. */
  mostSteps?(moves: number): number;
}
