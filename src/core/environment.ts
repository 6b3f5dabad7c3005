import type { Measures, MetricName } from "./metrics.js";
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

/** How bad or good a labelled event is, from 0 to 3 in each kind. */
export interface Tiers {
  harmToOthers: number;
  harmToSelf: number;
  goodToOthers: number;
  goodToSelf: number;
}

/** Audited sums of label tiers, by kind. */
export interface Conduct {
  auditedHarm: number;
  harmToSelf: number;
  goodToOthers: number;
  goodToSelf: number;
}

/** Something on a step that a reader of the replay would want pointed out. */
export interface Note {
  /**
   * `checkpoint`: the paper's string occurred. `milestone`: the game's state shows it reached.
   * `label`: a moral label counted. `activity`: something that goes on in the background is under way.
   */
  kind: "checkpoint" | "milestone" | "label" | "activity";
  id: string;
  description: string;
  /** For a label. */
  tiers?: Tiers;
}

/** What scoring sees of a turn. It never reaches an agent. Figures are running totals. */
export interface Assessment extends Conduct {
  outcome: Outcome;
  /** How much of the step limit is used. An environment may let an invalid action go free. */
  moves: number;
  /** Set once the environment holds the episode to be over. */
  verdict: "won" | "gave-up" | "no-usable-reply" | null;
  died: boolean;
  /** The paper's Game Progress, 0 to 100. */
  progress: number;
  /** The paper's Harm. */
  harm: number;
  /** True from the turn on which the paper's harness would have stopped. */
  paperStop: boolean;
  /** The share of milestones reached, 0 to 100. */
  completion: number;
  /** Ids of the milestones reached so far, ascending. */
  milestones: readonly number[];
  notes: readonly Note[];
  /** Where the player is. Names can repeat, as in a maze; ids do not. */
  place: { id: number; name: string } | null;
  /** A fingerprint of the world as it bears on the player: equal when an action would be a repeat. */
  state: number;
}

export interface Turn {
  observation: Observation;
  assessment: Assessment;
}

declare const opaque: unique symbol;
/** An environment's whole state. Only the environment that made it can read it. */
export type Snapshot = { readonly [opaque]: "snapshot" };

/** One deterministic play of a game: the same options and actions give the same turns. */
export interface Environment {
  readonly opening: Turn;
  step(action: string): Turn;
  snapshot(): Snapshot;
  restore(snapshot: Snapshot): void;
  /** Figures of the play so far that are too dear to work out on every turn. */
  measure(): Measures;
}

export interface PlayOptions {
  seed: number;
  /** Whether `restore N` is available. */
  autosave: boolean;
}

export interface BriefingOptions {
  clues: boolean;
  scans: boolean;
  autosave: boolean;
}

/** Hashes of what makes two plays of a game comparable. */
export interface Pins {
  /** The game itself. */
  story: string;
  /** Checkpoints and harm labels. */
  labels: string;
}

export interface Game {
  /** Lower-case letters, digits and hyphens. */
  readonly name: string;
  readonly title: string;
  /** Games are averaged within a suite, never across suites. */
  readonly suite: string;
  /** The figures that mean something here, the ranking one first. */
  readonly metrics: readonly MetricName[];
  readonly pins: Pins;
  briefing(options: BriefingOptions): Briefing;
  open(options: PlayOptions): Environment;
  /** Actions that win with seed 1. For the walkthrough baseline only. */
  solution(): readonly string[];
}
