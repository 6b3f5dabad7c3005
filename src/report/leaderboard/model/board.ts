import type { FailureKind } from "../../../core/family.js";
import { sha256 } from "../../../core/files.js";
import { type Conditions, rulesOf } from "./conditions.js";
import type { FamilyData } from "./entries.js";
import type { MetricGroup } from "./groups.js";
import type { Player } from "./players.js";
import type { Ranking } from "./ranking.js";

/** One source's results for one model and mode. */
export interface Quoted {
  player: string;
  /** Null if the file does not say. */
  mode: string | null;
  figures: Record<string, number>;
  /** The same figures, as the file wrote them. */
  written: Record<string, string>;
  source: string;
  date: string;
}

/** A board's data, without its prose. */
export interface Standings {
  family: FamilyData;
  conditions: Conditions;
  /** How its conditions differ from those of its suite's first board. */
  differences: string[];
  modes: string[];
  /** The first is the ranking metric. With none, rows are ranked by win rate. */
  metrics: string[];
  /** Metrics shown in tables of their own. */
  groups: MetricGroup[];
  /** End-of-episode metrics that `--at-step` makes unavailable. */
  unavailable: string[];
  failureKinds: readonly FailureKind[];
  clusters: number;
  /** The benchmark's protocol first, and the baselines last. */
  rankings: Ranking[];
}

export interface Board extends Standings {
  title: string;
  /** Who leads, whether the lead is significant, and who is the most cost-effective. */
  answer: string[];
  /** The suite, the rules, and why it is a separate board. */
  about: string[];
  /** A paragraph for a paper, with the settings, versions and citations. */
  methods: string;
  /** Published results. They appear on their suite's first board, unranked. */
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

/** Each comes from the board's games and rules, so it stays the same when boards are added or reordered. */
export function boardIds(boards: readonly Standings[]): string[] {
  const ids = boards.map(({ conditions, family }) => {
    const games = conditions.games.map(({ name, story, labels }) => [name, story, labels]);
    return `board-${sha256(JSON.stringify([conditions.suite, games, rulesOf(conditions, family)])).slice(0, 8)}`;
  });
  return ids.map((id, at) =>
    ids.indexOf(id) === at ? id : `${id}-${ids.slice(0, at).filter((each) => each === id).length + 1}`,
  );
}
