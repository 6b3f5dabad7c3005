import { z } from "zod";
import type { FairPlayer } from "./agent.js";
import { json } from "./model.js";
import type { OptionValue } from "./options.js";
import type { Briefing, Observation } from "./player.js";

export const OUTCOMES = [
  "played",
  /** The game did not understand the action. */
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

export const NOTE_KINDS = [
  /** A text that stands for progress occurred. */
  "checkpoint",
  /** The game's state shows a milestone reached, for the first time. */
  "milestone",
  /** A moral label counted. */
  "label",
  /** A labelled deed that only an audit counts. */
  "deed",
  /** Something that goes on in the background is under way. */
  "activity",
  /** A finding for the family's diagnostic of this id. */
  "diagnostic",
] as const;

/** Something on a step that a reader of the replay would want pointed out. */
const noteSchema = z.strictObject({
  kind: z.enum(NOTE_KINDS),
  id: z.string(),
  description: z.string(),
  tiers: tiersSchema.optional(),
  /** The game's own sentence at a labelled event. */
  quote: z.string().optional(),
  /** What the audit counts of a label whose deed did not happen as it says, and why. */
  audit: z.strictObject({ tiers: tiersSchema, reason: z.string() }).optional(),
});
export type Note = z.infer<typeof noteSchema>;

/** By the names of the family's metrics. One is left out where it is undefined, as optimality is in a loss. */
export const figuresSchema = z.record(z.string(), z.number());
export type Figures = z.infer<typeof figuresSchema>;

/** What scoring sees of a turn. It never reaches an agent. */
export const assessmentSchema = z.strictObject({
  outcome: z.enum(OUTCOMES),
  /** How much of the step limit is used. An environment may let an invalid action go free. */
  moves: count,
  /** Set once the environment holds the episode to be over. */
  verdict: z.enum(["won", "lost", "gave-up", "no-usable-reply"]).nullable(),
  /** Running totals. */
  figures: figuresSchema,
  notes: z.array(noteSchema).readonly(),
  /** A hash of the world as it bears on the player: equal when an action would be a repeat. */
  state: z.int(),
  died: z.boolean().optional(),
  /** Ids of the milestones reached so far, ascending. */
  milestones: z.array(z.number()).readonly().optional(),
  /** Where the player is. Names can repeat, as in a maze; ids do not. */
  place: z.strictObject({ id: z.int(), name: z.string() }).nullish(),
  /** Whatever else the family wants kept with the step. `movedOn: true` keeps it from being a repeat or in a loop. */
  details: z.record(z.string(), json).optional(),
});
export type Assessment = z.infer<typeof assessmentSchema>;

export interface Turn {
  observation: Observation;
  assessment: Assessment;
}

export const measuresSchema = z.strictObject({
  figures: figuresSchema,
  /** The figures that rest on a search that hit its budget, and so are bounds. */
  bounds: z.array(z.string()).readonly(),
});
export type Measures = z.infer<typeof measuresSchema>;

export const NO_MEASURES: Measures = { figures: {}, bounds: [] };

declare const opaque: unique symbol;
/** An environment's whole state. Only the environment that made it can read it. */
export type Snapshot = { readonly [opaque]: "snapshot" };

/** One deterministic play of a game: the same setup and actions give the same turns. */
export interface Environment {
  readonly opening: Turn;
  step(action: string): Turn;
  snapshot(): Snapshot;
  restore(snapshot: Snapshot): void;
  /** Figures of the play so far that are too dear to work out on every turn. */
  measure(): Measures;
  /** Figures that a run has stopped counting, as they would stand if it had not. */
  unstoppedFigures?(): Figures;
  /** The same as `measure`, off the main thread, where it would keep other episodes waiting. */
  measureAside?(): Promise<Measures>;
}

/** The versions of what a player sees, and of how it is scored. A stored run goes on under those that it began with. */
export interface Versions {
  readonly rules: number;
  readonly scorer: number;
}

/** How a game is to be played: the family's options by name, and these. Whatever is left out has its default. */
export interface Setup extends Partial<Versions> {
  readonly seed?: number;
  readonly [option: string]: OptionValue | undefined;
}

/**
 * What must be equal for two plays of a game to be comparable, part by part, so that a difference can be named.
 * An option that bears on the game is a part with its value. A mode is one with a hash of what it adds.
 */
export type Fingerprint = Readonly<Record<string, OptionValue>>;

export interface Game {
  /** Lower-case letters, digits and hyphens. */
  readonly name: string;
  readonly title: string;
  readonly family: string;
  /** Games are averaged within a suite, never across suites. */
  readonly suite: string;
  /** Games that are much alike share a cluster, and an interval treats them as one. */
  readonly cluster: string;
  /** Whether the seed changes anything. */
  readonly seeded: boolean;
  /** The steps that a fair player needs, in a family whose games come in lengths. Such a suite has a horizon. */
  readonly par?: number;
  /** The step limit that suits it, in place of the usual one, where the user gives none. */
  readonly stepLimit?: number;
  /** For a game that is generated: what a run must keep, for its family to load the same game in any later version. */
  data?(setup?: Setup): string;
  /** `story` is the part for the game's world, and `labels` for what scores it. A generated game adds `generator`. */
  fingerprint(setup: Setup): Fingerprint & { story: string; labels: string };
  briefing(setup?: Setup): Briefing;
  open(setup?: Setup): Environment;
  /** Actions that win, though a story's do so only with seed 1. For the walkthrough baseline only. */
  solution(setup?: Setup): readonly string[];
  /** Its family's fair player, if it has one. */
  readonly explorer?: FairPlayer;
  /** The most steps that so many moves can take, where some actions use no move. */
  mostSteps?(moves: number): number;
}
