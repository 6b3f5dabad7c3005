// A leaderboard as plain data.
import type { FailureKind } from "../../../core/family.js";
import type { Conditions } from "./conditions.js";
import type { FamilyData } from "./entries.js";
import type { MetricGroup } from "./groups.js";
import type { Player } from "./players.js";
import type { Ranking } from "./ranking.js";

/** What one source gives for one model in one mode. */
export interface Quoted {
  player: string;
  /** Null if the file does not say. */
  mode: string | null;
  figures: Record<string, number>;
  source: string;
  date: string;
}

/** A board's figures, from which its words are made. */
export interface Standings {
  family: FamilyData;
  conditions: Conditions;
  /** What keeps it apart from its suite's first board. */
  differences: string[];
  modes: string[];
  /** The first ranks. If there is none, the share of games won does. */
  metrics: string[];
  /** The metrics that are shown apart, under headings. */
  groups: MetricGroup[];
  /** End-of-episode metrics that a lower step limit has lost. */
  unavailable: string[];
  /** The kinds that its results' `failures` count. */
  failureKinds: readonly FailureKind[];
  /** How many clusters its games make. */
  clusters: number;
  /** The benchmark's protocol first, and the baselines last. */
  rankings: Ranking[];
}

export interface Board extends Standings {
  /** No other board has it. */
  title: string;
  /** Who leads, whether that is noise, and who gives most for the money. */
  answer: string[];
  /** What it is, its rules, and why it is apart. */
  about: string[];
  /** A paragraph for a paper, with the settings, versions and citations. */
  methods: string;
  /** Published results, on their suite's first board. They are in no ranking. */
  quoted: Quoted[];
}

export interface Unranked {
  run: string;
  player: Player;
  suite: string;
  mode: string;
  reason: string;
}

export interface Leaderboard {
  atStep: number | null;
  boards: Board[];
  unranked: Unranked[];
}
